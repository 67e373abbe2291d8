package dev.tickwork.bench;

import static dev.tickwork.bench.Comparison.rounded;

import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.motion.Motion;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.nav.Navigation;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Rejected;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the ticks that cost more than most, each against the ordinary ticks of the same run. */
final class TickCosts {
    private static final int RUNS = 5;
    private static final double MOST_MEDIANS = 3;
    private static final int REPLAYED_TICKS = 8;
    private static final double MOST_TICKS_FOR_REPLAY = 10;

    private final Township town;
    private final Simulation sim;

    /** The slowest tick of the second after some event, and the median of the second before, in milliseconds. */
    private record Spike(double slowest, double median) {}

    TickCosts(Township town) {
        this.town = town;
        this.sim = town.sim;
    }

    private static double millisOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /**
     * The slowest tick of a village's first day over the median. Each run starts afresh, as a restored world would find
     * its arrays grown already. A tick does the same work in every run, so its quickest time counts.
     */
    static Comparison day(String name, Scenario scenario, int runs) {
        double[] millis = timeADay(scenario.start(1));
        for (int run = 1; run < runs; run++) {
            double[] again = timeADay(scenario.start(1));
            Arrays.setAll(millis, tick -> Math.min(millis[tick], again[tick]));
        }
        double median = Quantiles.median().compute(millis);
        int slowestLater = IntStream.range(1, millis.length)
                .boxed()
                .max(Comparator.comparingDouble(tick -> millis[tick]))
                .orElseThrow();
        return Comparison.ofLimit(name, Doubles.max(millis) / median, MOST_MEDIANS, "medians")
                .with("medianMillis", rounded(median))
                .with("firstMillis", rounded(millis[0]))
                .with("slowestLaterMillis", rounded(millis[slowestLater]))
                .with("slowestLaterTick", slowestLater + 1);
    }

    private static double[] timeADay(Simulation sim) {
        return timeTicks(sim, sim.get(Calendar.class).ticksPerDay());
    }

    private static double[] timeTicks(Simulation sim, int count) {
        double[] millis = new double[count];
        Arrays.setAll(millis, tick -> millisOf(sim::step));
        return millis;
    }

    Comparison nightfall(String name) {
        return bestOfRuns(name, () -> {
                    town.goToDusk();
                    return spikeAfter(() -> {});
                })
                .require(sim.get(Calendar.class).isNight(), "night did not fall");
    }

    Comparison orders(String name, int count) {
        List<MoveTo> orders = ordersAcrossTheMap(count);
        return bestOfRuns(name, () -> {
            town.goToAfternoon();
            return spikeAfter(() -> orders.forEach(sim::send));
        });
    }

    /** The ticks until the last of the same orders has had its route, against the ticks of a second. */
    Comparison settingOff(String name, int count) {
        List<MoveTo> orders = ordersAcrossTheMap(count);
        town.goToAfternoon();
        sim.step(town.ticksPerSecond);
        return Comparison.ofLimit(name, ticksToSetOff(orders), town.ticksPerSecond, "ticks");
    }

    /** With {@code recorded}, each replayed tick is also copied, as a game must if it is to go back again. */
    Comparison rollback(String name, boolean recorded, int rounds) {
        town.goToAfternoon();
        Snapshot from = new Snapshot();
        Snapshot[] copies = Stream.generate(Snapshot::new).limit(REPLAYED_TICKS).toArray(Snapshot[]::new);
        double[] costs = new double[rounds];
        boolean same = true;
        for (int round = 0; round < rounds; round++) {
            sim.snapshot(from);
            double tick = millisOf(() -> sim.step(REPLAYED_TICKS)) / REPLAYED_TICKS;
            long hash = sim.hash();
            double replay = millisOf(() -> {
                sim.restore(from);
                for (Snapshot copy : copies) {
                    sim.step();
                    if (recorded) {
                        sim.snapshot(copy);
                    }
                }
            });
            costs[round] = replay / tick;
            same &= sim.hash() == hash;
        }
        return Comparison.ofLimit(name, Quantiles.median().compute(costs), MOST_TICKS_FOR_REPLAY, "ticks")
                .require(same, "a replay ended in another state");
    }

    private static Comparison bestOfRuns(String name, Supplier<Spike> run) {
        Spike best =
                Collections.min(Stream.generate(run).limit(RUNS).toList(), Comparator.comparingDouble(Spike::slowest));
        return Comparison.ofLimit(name, best.slowest / best.median, MOST_MEDIANS, "medians")
                .with("slowestMillis", rounded(best.slowest))
                .with("medianMillis", rounded(best.median));
    }

    private Spike spikeAfter(Runnable event) {
        double median = Quantiles.median().compute(timeASecond());
        event.run();
        return new Spike(Doubles.max(timeASecond()), median);
    }

    private double[] timeASecond() {
        return timeTicks(sim, town.ticksPerSecond);
    }

    /** For each of the first mages, a seeded goal anywhere on the map that he can reach. */
    private List<MoveTo> ordersAcrossTheMap(int count) {
        town.goToAfternoon();
        Random random = new Random(1);
        Motion motion = sim.get(Motion.class);
        List<MoveTo> orders = new ArrayList<>();
        long[] mages = sim.entities("mage");
        while (orders.size() < count) {
            MoveTo order = new MoveTo(
                    mages[orders.size()], random.nextInt(Township.SIDE) + 0.5f, random.nextInt(Township.SIDE) + 0.5f);
            if (motion.canReach(Entity.slot(order.entity()), order.x(), order.y())) {
                orders.add(order);
            }
        }
        return orders;
    }

    /** Gives the orders, and counts the ticks until the last of them has had its route. */
    private int ticksToSetOff(List<MoveTo> orders) {
        Runnable stopListening = sim.on(Rejected.class, rejected -> {
            throw new IllegalStateException("an order was refused: " + rejected);
        });
        Navigation navigation = sim.get(Navigation.class);
        List<MoveTo> waiting = new ArrayList<>(orders);
        orders.forEach(sim::send);
        int ticks = 0;
        for (; !waiting.isEmpty(); ticks++) {
            sim.step();
            waiting.removeIf(order -> !navigation.isWaiting(Entity.slot(order.entity())));
        }
        stopListening.run();
        return ticks;
    }
}
