package dev.tickwork.bench;

import static dev.tickwork.bench.Comparison.rounded;

import com.google.common.math.Quantiles;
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

    static double millisOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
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
        return new Spike(Arrays.stream(timeASecond()).max().orElseThrow(), median);
    }

    private double[] timeASecond() {
        double[] millis = new double[town.ticksPerSecond];
        Arrays.setAll(millis, tick -> millisOf(sim::step));
        return millis;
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
