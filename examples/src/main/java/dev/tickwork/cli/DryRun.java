package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.Trees;
import dev.tickwork.content.Names;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Leaf;
import dev.tickwork.logic.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Stands in for every leaf with a list of statuses, and tells what each tick called. */
final class DryRun implements BehaviorTrees.StandIns {
    /** The statuses of one name, which all the leaves of that name take from in turn. */
    private static final class Script {
        private final List<Status> statuses;
        private int next;

        Script(List<Status> statuses) {
            this.statuses = statuses;
        }

        Status peek() {
            return statuses.get(next);
        }

        Status take() {
            Status status = peek();
            next = Math.min(next + 1, statuses.size() - 1);
            return status;
        }
    }

    private final Map<String, Script> scripts = new LinkedHashMap<>();
    private final Set<Tree> replaced = new LinkedHashSet<>();
    private final List<String> calls = new ArrayList<>();
    private Status lastStatus = Status.SUCCESS;

    /** False if the name has a script already. */
    boolean script(String name, List<Status> statuses) {
        return scripts.put(Names.fold(name), new Script(statuses)) == null;
    }

    @Override
    public Leaf replace(Tree node, boolean isKnown) {
        replaced.add(node);
        String label = scripts.containsKey(Names.fold(node.name())) ? node.name() : node.type();
        return new Scripted(label, scripts.getOrDefault(Names.fold(label), new Script(List.of(Status.SUCCESS))));
    }

    /** The classes and names of the leaves of an expanded tree, once a scenario has been built. */
    Set<String> leafNames(Tree node) {
        Set<String> names = new LinkedHashSet<>();
        if (node.children().isEmpty() && replaced.contains(node)) {
            names.add(node.type());
            names.add(node.name());
        }
        node.children().forEach(child -> names.addAll(leafNames(child)));
        return names;
    }

    /** Runs a simulation in which one agent thinks. */
    void run(Simulation sim, long ticks, Consumer<String> lines) {
        // The root is the last to be heard of.
        sim.get(Trees.class).trace((slot, node, status) -> lastStatus = status);
        for (long tick = 0; tick < ticks; tick++) {
            calls.clear();
            sim.step();
            calls.add(0, lastStatus.name());
            lines.accept(String.join(" ", calls));
        }
    }

    /** Only a leaf that is about to be running starts; any other answers when asked, and so displaces nothing. */
    private final class Scripted implements Action {
        private final String label;
        private final Script script;

        Scripted(String label, Script script) {
            this.label = label;
            this.script = script;
        }

        @Override
        public boolean isDone(int slot) {
            return answersAtOnce(slot, Status.SUCCESS);
        }

        @Override
        public boolean canStart(int slot) {
            return !answersAtOnce(slot, Status.FAILURE);
        }

        @Override
        public Status tick(int slot) {
            calls.add(label);
            return script.take();
        }

        @Override
        public void halt(int slot) {
            calls.add("~" + label);
        }

        private boolean answersAtOnce(int slot, Status answer) {
            return script.peek() == answer && tick(slot) == answer;
        }
    }
}
