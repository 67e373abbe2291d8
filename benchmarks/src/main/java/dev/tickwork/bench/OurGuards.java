package dev.tickwork.bench;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentSource;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The guards as a game would write them on Tickwork: stats in columns, and whole ticks of a simulation. */
final class OurGuards implements Guards {
    private record Stats(List<FloatColumn> columns) {}

    private final Simulation sim;

    OurGuards(int count) {
        sim = Scenario.builder()
                .use(new BehaviorTrees(), OurGuards::install)
                .load(ContentSource.beside(OurGuards.class), "guards.json")
                .build()
                .start(1);
        for (int agent = 0; agent < count; agent++) {
            int slot = Entity.slot(sim.spawn("guard", 0, 0));
            for (int stat = 0; stat < STATS; stat++) {
                sim.get(Stats.class).columns.get(stat).set(slot, Guards.startingValue(agent, stat));
            }
        }
    }

    private static void install(Setup setup) {
        Component guards = setup.tag("guard");
        List<FloatColumn> stats = IntStream.range(0, STATS)
                .mapToObj(stat -> guards.floats("stat" + stat, 0))
                .toList();
        setup.provide(Stats.class, new Stats(stats));
        BiConsumer<String, BiFunction<FloatColumn, Float, Condition>> instant = (name, maker) -> setup.leaf(
                name,
                use -> maker.apply(
                        stats.get(use.get("stat").integer(0, STATS - 1)),
                        use.get("amount").number()));
        instant.accept("Below", OurGuards::below);
        instant.accept("Above", OurGuards::above);
        instant.accept("Change", OurGuards::change);
        setup.leaf(
                "Work",
                use -> new Work(
                        stats.get(use.get("stat").integer(0, STATS - 1)),
                        use.get("amount").number(),
                        use.get("ticks").integer(1, 100),
                        use.intField()));
    }

    private static Condition below(FloatColumn stat, float amount) {
        return slot -> stat.get(slot) < amount;
    }

    private static Condition above(FloatColumn stat, float amount) {
        return slot -> stat.get(slot) > amount;
    }

    private static Condition change(FloatColumn stat, float amount) {
        return slot -> {
            stat.add(slot, amount);
            return true;
        };
    }

    private record Work(FloatColumn stat, float amount, int ticks, IntColumn done) implements Action {
        @Override
        public boolean canStart(int slot) {
            return true;
        }

        @Override
        public void start(int slot) {
            done.set(slot, 0);
        }

        @Override
        public Status tick(int slot) {
            done.add(slot, 1);
            if (done.get(slot) < ticks) {
                return Status.RUNNING;
            }
            stat.add(slot, amount);
            return Status.SUCCESS;
        }
    }

    @Override
    public void tick() {
        sim.step();
    }

    @Override
    public float stat(int agent, int stat) {
        return sim.get(Stats.class).columns.get(stat).get(agent + 1);
    }
}
