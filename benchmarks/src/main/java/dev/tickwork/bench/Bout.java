package dev.tickwork.bench;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.examples.arena.Match;
import dev.tickwork.examples.arena.ThrowGrenade;
import dev.tickwork.grid.Grid;
import dev.tickwork.net.Client;
import dev.tickwork.net.Player;
import dev.tickwork.net.SnapshotFigures;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Mix;
import java.util.List;
import java.util.function.ToLongFunction;

/** A match in the arena, with real clients 100 ms from the server and back, measured once all have settled in. */
final class Bout {
    enum Play {
        REST,
        RUN,
        SHOOT,
        BRAWL,
        BOTS
    }

    /**
     * @param kbitPerSecond to the client that is sent most, with IP and UDP headers
     * @param speed the players' mean, in cells a second
     * @param serverMillis the server's mean for a tick
     */
    record Figures(
            double bitsPerSnapshot,
            double bitsPerMover,
            double moversPerSnapshot,
            long largestSnapshotBytes,
            double kbitPerSecond,
            double speed,
            long kills,
            double serverMillis) {}

    private static final int SECONDS_TO_SETTLE = 4;
    private static final int TICKS_PER_GRENADE = 7 * Arena.TICK_RATE / 2;

    private final Match match;
    private final Simulation sim;
    private final List<Player> players;
    private long kills;

    Bout(Play play, int count) {
        match = new Match(
                play == Play.BOTS ? walledArena() : Sprinter.openArena(),
                count,
                Conditions.PERFECT.withDelay(0.05f),
                1);
        sim = match.room().simulation();
        for (int i = 0; i < count; i++) {
            match.bots().get(i).play(play == Play.BOTS);
            if (play != Play.REST && play != Play.BOTS) {
                sprint(match.bots().get(i).client(), i, play);
            }
        }
        for (int tick = 0; tick < SECONDS_TO_SETTLE * Arena.TICK_RATE; tick++) {
            match.tick();
        }
        players = match.room().players();
        checkState(players.size() == count, "only %s of %s players have joined", players.size(), count);
        sim.on(Died.class, died -> kills++);
    }

    /** Call it once. */
    Figures measure(int seconds) {
        List<SnapshotFigures> before = players.stream().map(Player::snapshots).toList();
        long[] sentBefore = each(player -> player.traffic().sentBytes());
        long serverNanos = 0;
        long largestBits = 0;
        double walked = 0;
        int ticks = seconds * Arena.TICK_RATE;
        for (int tick = 0; tick < ticks; tick++) {
            long[] bits = each(player -> player.snapshots().bits());
            long start = System.nanoTime();
            match.tickServer();
            serverNanos += System.nanoTime() - start;
            match.tickClients();
            largestBits = Math.max(
                    largestBits, largestRise(bits, player -> player.snapshots().bits()));
            walked += players.stream()
                    .mapToDouble(player -> stride(player.entity()))
                    .sum();
        }
        double snapshots = rise(before, SnapshotFigures::snapshots);
        double movers = rise(before, SnapshotFigures::movingEntities);
        return new Figures(
                rise(before, SnapshotFigures::bits) / snapshots,
                rise(before, SnapshotFigures::movingBits) / movers,
                movers / snapshots,
                (largestBits + Byte.SIZE - 1) / Byte.SIZE,
                largestRise(sentBefore, player -> player.traffic().sentBytes()) * 8e-3 / seconds,
                walked / seconds / players.size(),
                kills,
                serverNanos / 1e6 / ticks);
    }

    /** A block of 4x4 in every square of 16x16. */
    private static Scenario walledArena() {
        return Arena.builder()
                .map(new Grid(Sprinter.SIDE, Sprinter.SIDE, (x, y) -> x % 16 >= 4 || y % 16 >= 4))
                .build();
    }

    private void sprint(Client client, int number, Play play) {
        Sprinter sprinter = new Sprinter(Mix.of(1, number), play != Play.RUN);
        Simulation view = client.simulation();
        client.beforeTick(() -> {
            long self = client.entity();
            if (self != Entity.NONE) {
                sprinter.tick(view.x(self), view.y(self), (name, value) -> client.input(name, (float) value));
                if (play == Play.BRAWL && (sim.tick() + 3L * number) % TICKS_PER_GRENADE == 0) {
                    client.send(new ThrowGrenade(self, (float) sprinter.aim()));
                }
            }
        });
    }

    private double stride(long entity) {
        return Math.hypot(sim.x(entity) - sim.x(entity, 0), sim.y(entity) - sim.y(entity, 0));
    }

    private long[] each(ToLongFunction<Player> figure) {
        return players.stream().mapToLong(figure).toArray();
    }

    private long largestRise(long[] before, ToLongFunction<Player> figure) {
        long largest = 0;
        for (int i = 0; i < before.length; i++) {
            largest = Math.max(largest, figure.applyAsLong(players.get(i)) - before[i]);
        }
        return largest;
    }

    private double rise(List<SnapshotFigures> before, ToLongFunction<SnapshotFigures> figure) {
        return players.stream()
                        .map(Player::snapshots)
                        .mapToDouble(figure::applyAsLong)
                        .sum()
                - before.stream().mapToDouble(figure::applyAsLong).sum();
    }
}
