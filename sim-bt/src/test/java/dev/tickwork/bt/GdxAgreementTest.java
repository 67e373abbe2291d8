package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeLibraryManager;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import dev.tickwork.Simulation;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Plugin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Gives the same text to gdx-ai and to us, and compares the root's status, the leaves called and those cut off. */
public class GdxAgreementTest {
    private static final String IMPORTS = "import act:\"" + Scripted.class.getName() + "\"\n";

    /** What the leaves answer. A leaf whose id starts with g is a guard, and never runs on. */
    static final class Answers {
        final Random random;
        final List<String> calls = new ArrayList<>();
        final List<String> halts = new ArrayList<>();

        Answers(long seed) {
            random = new Random(seed);
        }

        int next(String id) {
            calls.add(id);
            // An endless loop in gdx-ai only ends its tick when a leaf is running.
            return id.startsWith("g") ? random.nextInt(3) / 2 : calls.size() > 60 ? 2 : random.nextInt(7) % 3;
        }

        String take() {
            Collections.sort(halts);
            String line = calls + " halted " + halts;
            calls.clear();
            halts.clear();
            return line;
        }
    }

    public static final class Scripted extends LeafTask<Answers> {
        @TaskAttribute
        public String id;

        @Override
        public Task.Status execute() {
            return List.of(Task.Status.SUCCEEDED, Task.Status.FAILED, Task.Status.RUNNING)
                    .get(getObject().next(id));
        }

        @Override
        public void end() {
            if (getStatus() == Task.Status.CANCELLED) {
                getObject().halts.add(id);
            }
        }

        @Override
        protected Task<Answers> copyTo(Task<Answers> task) {
            ((Scripted) task).id = id;
            return task;
        }
    }

    private static Plugin scripted(Answers answers) {
        return setup -> setup.leaf("act", use -> {
            String id = use.get("id").text();
            if (id.startsWith("g")) {
                return (Condition) slot -> answers.next(id) == 0;
            }
            return new Action() {
                @Override
                public boolean canStart(int slot) {
                    return true;
                }

                @Override
                public Status tick(int slot) {
                    return List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING)
                            .get(answers.next(id));
                }

                @Override
                public void halt(int slot) {
                    answers.halts.add(id);
                }
            };
        });
    }

    private static final class Writer {
        final Random random;
        final StringBuilder text = new StringBuilder(IMPORTS);
        final List<String> references = new ArrayList<>();
        int ids;

        Writer(Random random) {
            this.random = random;
        }

        String leaf(String kind) {
            return "act id:\"" + kind + ids++ + "\"";
        }

        String pick(String... options) {
            return options[random.nextInt(options.length)];
        }

        void line(int indent, String line) {
            text.append("  ".repeat(indent)).append(line).append('\n');
        }

        void task(int indent, int levels, boolean mayGuard) {
            String guards = "";
            while (mayGuard && random.nextInt(3) == 0) {
                guards += "(" + (random.nextInt(5) == 0 ? "$check" : leaf("g")) + ") ";
            }
            switch (levels == 0 ? random.nextInt(3) : random.nextInt(2, 10)) {
                case 0, 1 -> line(indent, guards + leaf("a"));
                case 2 ->
                    line(
                            indent,
                            guards
                                    + (references.isEmpty() || !mayGuard || random.nextBoolean()
                                            ? pick(
                                                    "success",
                                                    "failure",
                                                    "wait seconds:0",
                                                    "wait seconds:0.5",
                                                    "wait seconds:\"constant,0.25\"")
                                            : references.get(random.nextInt(references.size()))));
                case 3, 4 -> {
                    line(
                            indent,
                            guards + pick("invert", "alwaysFail", "alwaysSucceed", "repeat times:1", "repeat times:3"));
                    task(indent + 1, levels - 1, true);
                }
                case 5 -> {
                    line(indent, guards + pick("repeat", "untilFail", "untilSuccess"));
                    line(indent + 1, pick("sequence", "selector"));
                    line(indent + 2, leaf("a"));
                    task(indent + 2, levels - 1, true);
                }
                default -> {
                    line(
                            indent,
                            guards
                                    + pick(
                                            "sequence",
                                            "selector",
                                            "dynamicGuardSelector",
                                            "parallel",
                                            "parallel policy:\"selector\""));
                    for (int children = random.nextInt(1, 4); children > 0; children--) {
                        task(indent + 1, levels - 1, true);
                    }
                }
            }
        }

        String file(int levels) {
            line(0, "subtree name:\"check\"\n  invert\n    " + leaf("g"));
            line(0, "subtree name:\"part\"");
            task(1, 2, false);
            references.add("$part");
            line(0, "root # the tree itself");
            task(1, levels, false);
            return text.toString();
        }
    }

    /** From then on gdx-ai holds stale state, as {@link #aCancelledDynamicSelectorStartsAfreshOnlyHere} shows. */
    private static final class SelectorCancelled implements BehaviorTree.Listener<Answers> {
        boolean happened;

        @Override
        public void statusUpdated(Task<Answers> task, Task.Status previous) {
            happened |= task instanceof DynamicGuardSelector && task.getStatus() == Task.Status.CANCELLED;
        }

        @Override
        public void childAdded(Task<Answers> task, int index) {}
    }

    @Test
    void aCancelledDynamicSelectorStartsAfreshOnlyHere() {
        String text = IMPORTS + """
                parallel
                  dynamicGuardSelector
                    sequence
                      alwaysSucceed
                        act id:"g"
                      wait seconds:100
                  failure""";
        Answers theirs = new Answers(1);
        Answers ours = new Answers(1);
        BehaviorTree<Answers> peer = new BehaviorTreeParser<Answers>().parse(text, theirs);
        peer.step();
        peer.step();
        TreeFiles.start(Map.of("a.tree", text), "a.tree", scripted(ours)).step(2);
        assertThat(theirs.calls).containsExactly("g");
        assertThat(ours.calls).containsExactly("g", "g");
    }

    private static void compare(String text, String included, long seed, boolean toFirstEnd) {
        Answers theirs = new Answers(seed);
        Answers ours = new Answers(seed);
        BehaviorTreeLibraryManager.getInstance()
                .getLibrary()
                .registerArchetypeTree("other.tree", new BehaviorTreeParser<Answers>().parse(included, null));
        BehaviorTree<Answers> peer = new BehaviorTreeParser<Answers>().parse(text, theirs);
        Simulation sim = TreeFiles.start(Map.of("a.tree", text, "other.tree", included), "a.tree", scripted(ours));
        SelectorCancelled cancelled = new SelectorCancelled();
        peer.addListener(cancelled);
        for (int tick = 0; tick < 40; tick++) {
            GdxAI.getTimepiece().update(0.25f);
            peer.step();
            if (cancelled.happened) {
                return;
            }
            String status = peer.getStatus().name().substring(0, 4);
            assertThat(TreeFiles.step(sim).name().substring(0, 4) + ours.take())
                    .as("tick %d of%n%s%nwith other.tree%n%s", tick, text, included)
                    .isEqualTo(status + theirs.take());
            if (toFirstEnd && peer.getStatus() != Task.Status.RUNNING) {
                return;
            }
        }
    }

    @Property(seed = "1", tries = 1000, shrinking = ShrinkingMode.OFF)
    void randomTreesAgreeTickForTick(@ForAll long seed) {
        Random random = new Random(seed);
        Writer main = new Writer(random);
        main.references.add("include subtree:\"other.tree\" lazy:true");
        compare(main.file(4), new Writer(random).file(2), seed, false);
    }

    /** Beyond these shapes, and after its first end, gdx-ai's joining parallel has faults that we do not copy. */
    @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
    void aJoiningParallelOfTwoAgreesUntilItEnds(@ForAll long seed) {
        Writer writer = new Writer(new Random(seed));
        writer.line(0, "subtree name:\"check\"\n  success\nroot\n  parallel orchestrator:\"join\"");
        writer.task(2, 2, true);
        writer.task(2, 2, true);
        compare(writer.text.toString(), "success", seed, true);
    }
}
