package dev.tickwork.bt.btcpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.Trees;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Leaf;
import dev.tickwork.logic.Status;
import dev.tickwork.state.Entity;
import java.io.ByteArrayInputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a tree at a tick a second, with leaves that give set answers, and tells what happened. */
final class DryRun {
    private final List<String> log = new ArrayList<>();
    private final Map<String, Deque<Status>> answers = new LinkedHashMap<>();
    private Status last;
    final Simulation sim;
    final int slot;

    /** A script such as {@code A=RRS} gives a status a call, the last of which repeats. Other leaves succeed. */
    DryRun(Tree tree, String scripts) {
        for (String script : Splitter.on(' ').omitEmptyStrings().split(scripts)) {
            Deque<Status> statuses = new ArrayDeque<>();
            script.substring(script.indexOf('=') + 1)
                    .chars()
                    .forEach(letter -> statuses.add(
                            letter == 'S' ? Status.SUCCESS : letter == 'F' ? Status.FAILURE : Status.RUNNING));
            answers.put(script.substring(0, script.indexOf('=')), statuses);
        }
        sim = Scenario.builder()
                .use(new BehaviorTrees((node, isKnown) -> leaf(node.name())))
                .set("tickRate", 1)
                .set("prefabs.agent.mind", "tree")
                .set("trees.tree", tree)
                .build()
                .start(1);
        slot = Entity.slot(sim.spawn("agent", 0, 0));
        sim.get(Trees.class).trace((agent, node, status) -> last = status);
    }

    static ContentSource files(Map<String, String> files) {
        return name -> {
            if (!files.containsKey(name)) {
                throw new NoSuchFileException(name);
            }
            return new ByteArrayInputStream(files.get(name).getBytes(UTF_8));
        };
    }

    static Tree read(Map<String, String> files, String name, String tree) {
        return BtCppReader.read(ContentFile.of(files(files), name), tree);
    }

    static Tree file(String trees) {
        return read(Map.of("t.xml", "<root BTCPP_format=\"4\">" + trees + "</root>"), "t.xml", null);
    }

    static Tree tree(String nodes) {
        return file("<BehaviorTree ID=\"Main\">" + nodes + "</BehaviorTree>");
    }

    /** For each tick, the first letter of the root's status (K if skipped) and the leaves, a halted one with ~. */
    String ticks(int count) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            log.clear();
            sim.step();
            log.add(0, last == Status.SKIPPED ? "K" : last.name().substring(0, 1));
            lines.add(String.join(" ", log));
        }
        return String.join(", ", lines);
    }

    Blackboard blackboard() {
        return sim.get(Blackboard.class);
    }

    /** One that never lasts is a condition, which displaces nothing. */
    private Leaf leaf(String name) {
        Deque<Status> statuses = answers.computeIfAbsent(name, unnamed -> new ArrayDeque<>(List.of(Status.SUCCESS)));
        Action action = new Action() {
            @Override
            public boolean canStart(int agent) {
                return true;
            }

            @Override
            public Status tick(int agent) {
                log.add(name);
                return statuses.size() > 1 ? statuses.remove() : statuses.element();
            }

            @Override
            public void halt(int agent) {
                log.add("~" + name);
            }
        };
        Condition condition = agent -> action.tick(agent) == Status.SUCCESS;
        return statuses.contains(Status.RUNNING) ? action : condition;
    }
}
