package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Status;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomTreesTest {
    private static final int LEAF_NAMES = 12;

    private static Tree grow(Random random, int depth, boolean withDraws) {
        Supplier<Tree> child = () -> grow(random, depth - 1, withDraws);
        Tree[] several = depth == 0
                ? null
                : Stream.generate(child).limit(random.nextInt(3) == 0 ? 3 : 2).toArray(Tree[]::new);
        int small = 1 + random.nextInt(3);
        return switch (depth == 0 ? random.nextInt(7) - 7 : random.nextInt(withDraws ? 28 : 24)) {
            case -1 -> Tree.node("Wait").with("seconds", small);
            case -2, -3, -4 -> Tree.leaf("Is" + random.nextInt(LEAF_NAMES));
            case 0, 1 -> Tree.sequence(several);
            case 2, 3, 4 -> Tree.selector(several);
            case 5, 6 -> Tree.memorySequence(several);
            case 7 -> Tree.memorySelector(several);
            case 8 -> Tree.node("IfElse", several);
            case 9, 10 -> {
                Tree parallel = Tree.parallel(several)
                        .with("success", 1 + random.nextInt(several.length))
                        .with("failure", 1 + random.nextInt(several.length));
                yield random.nextBoolean() ? parallel.with("restart", true) : parallel;
            }
            case 11 -> Tree.node(List.of("Invert", "Succeed", "Fail").get(random.nextInt(3)), several[0]);
            case 12 ->
                Tree.node(random.nextBoolean() ? "Repeat" : "Retry", several[0]).with("times", small);
            case 13 -> Tree.node(random.nextBoolean() ? "Repeat" : "Retry", several[0]);
            case 14 -> Tree.node("Until", several[0]).with("status", "failure");
            case 15 -> Tree.node("Timeout", several[0]).with("seconds", small);
            case 16 -> Tree.node("Delay", several[0]).with("seconds", small);
            case 17 -> Tree.node("Cooldown", several[0]).with("seconds", small);
            case 18 ->
                random.nextBoolean()
                        ? Tree.node("RunOnce", several[0])
                        : Tree.node("RunOnce", several[0]).with("skip", true);
            case 19 -> Tree.guard("time % " + (small + 2) + " != 0", several[0]);
            case 20 -> Tree.node("Skip", several[0]).with("if", "time % " + (small + 1) + " != 0");
            case 21 -> Tree.node("Limit", several[0]).with("pool", "only");
            case 24 -> Tree.node("RandomSequence", several);
            case 25 -> Tree.node("RandomSelector", several);
            case 26 -> Tree.node("RandomChoice", several);
            case 27 ->
                Tree.node(
                                "Utility",
                                Stream.of(several)
                                        .map(one -> one.with("score", "random(0, 1)"))
                                        .toArray(Tree[]::new))
                        .with("loyalty", 0.5);
            default -> Tree.leaf("Act" + random.nextInt(LEAF_NAMES));
        };
    }

    private static Simulation start(Tree tree, PlainInterpreter.Script script, List<String> log) {
        Plugin leaves = setup -> IntStream.range(0, LEAF_NAMES).forEach(i -> {
            World world = setup.world();
            setup.condition("Is" + i, slot -> log.add("Is" + i) && script.holds("Is" + i, world.tick()));
            setup.action("Act" + i, new Action() {
                @Override
                public boolean canStart(int slot) {
                    return script.canStart("Act" + i, world.tick());
                }

                @Override
                public void start(int slot) {
                    log.add("+Act" + i);
                }

                @Override
                public Status tick(int slot) {
                    log.add("Act" + i);
                    return script.result("Act" + i, world.tick());
                }

                @Override
                public void halt(int slot) {
                    log.add("~Act" + i);
                }
            });
        });
        Simulation sim = Scenario.builder()
                .use(new BehaviorTrees(), leaves)
                .set("tickRate", 1)
                .set("prefabs.agent.mind", "tree")
                .set("trees.tree", tree)
                .build()
                .start(1);
        sim.spawn("agent", 0, 0);
        return sim;
    }

    @Property(seed = "1", tries = 1500)
    void agreeTickForTickWithAPlainInterpreter(@ForAll long seed) {
        Tree tree = grow(new Random(seed), 4, false);
        PlainInterpreter.Script script = new PlainInterpreter.Script(seed);
        PlainInterpreter plain = new PlainInterpreter(tree, script);
        List<String> log = new ArrayList<>();
        Simulation sim = start(tree, script, log);
        Status[] last = {null};
        sim.get(Trees.class).trace((slot, node, status) -> last[0] = status);
        for (int tick = 1; tick <= 40; tick++) {
            sim.step();
            Status expected = plain.tick(tick);
            assertThat(log + " " + last[0])
                    .as(() -> tree.asContent().toString())
                    .isEqualTo(plain.log + " " + expected);
            log.clear();
            plain.log.clear();
        }
    }

    @Property(seed = "1", tries = 200)
    void goOnAlikeFromASnapshotTakenAtAnyTickAndHaltAllThatTheyStart(@ForAll long seed) {
        Tree tree = grow(new Random(seed), 4, true);
        PlainInterpreter.Script script = new PlainInterpreter.Script(seed);
        List<String> log = new ArrayList<>();
        Simulation sim = start(tree, script, log);
        Simulation other = sim.scenario().start(2);
        for (int round = 0; round < 30; round++) {
            other.restore(sim.snapshot());
            log.clear();
            other.step();
            List<String> replayed = List.copyOf(log);
            log.clear();
            sim.step();
            assertThat(log).isEqualTo(replayed);
            assertThat(other.hash()).isEqualTo(sim.hash());
        }
        sim.send(new SuspendMind(sim.entities("agent")[0]));
        sim.step();
        assertThat(sim.get(World.class).store().components())
                .filteredOn(component -> component.name().startsWith("limit:"))
                .allMatch(pool -> pool.size() == 0);
    }
}
