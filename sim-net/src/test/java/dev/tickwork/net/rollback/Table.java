package dev.tickwork.net.rollback;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Transport;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Command;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Peers around a simulated network, in a game whose state depends on the tick and order of every command. */
final class Table {
    static final long FRAME = 1_000_000_000L / 60;
    static final Conditions BAD = Conditions.PERFECT.withDelay(0.1f).withLoss(0.1f);

    /** Command: stirs a number into the pot. */
    record Stir(long amount) implements Command {}

    /** Event: the pot after a stir, or after a tenth tick. */
    record Pot(long tick, long value) {}

    /** Event: a command as it was applied. */
    record Stirred(long tick, long amount) {}

    final MemoryNetwork network = new MemoryNetwork();
    final List<Seat> seats = new ArrayList<>();
    final Transport door;
    final Conditions conditions;
    long now;

    static final class Seat {
        final Simulation sim;
        final Session session;
        final List<Object> events = new ArrayList<>();
        boolean isAway;
        double clockRate = 1;

        Seat(Simulation sim, Session session) {
            this.sim = sim;
            this.session = session;
            sim.on(Object.class, events::add);
        }

        <E> List<E> heard(Class<E> type) {
            return events.stream().filter(type::isInstance).map(type::cast).toList();
        }
    }

    Table(Conditions conditions) {
        this.conditions = conditions;
        this.door = network.open();
    }

    static Table of(int players, Scenario game, Conditions conditions) {
        Table table = new Table(conditions);
        table.host(game.start(1), players, SessionSettings.DEFAULT);
        for (int i = 1; i < players; i++) {
            table.join(game.start(1), SessionSettings.DEFAULT);
        }
        return table;
    }

    static Scenario.Builder game() {
        return Scenario.builder().json("{\"prefabs\": {\"rock\": {}}}").use(setup -> {
            World world = setup.world();
            LongColumn pot = world.store().global("pot").longs("value");
            world.commands().declare("stir", Stir.class, Codec.LONG.as(Stir::new, Stir::amount), stir -> {
                checkArgument(stir.amount != Long.MIN_VALUE, "the spoon broke");
                pot.set(Entity.WORLD, 31 * pot.get(Entity.WORLD) + stir.amount * world.tick());
                world.events().emit(new Stirred(world.tick(), stir.amount));
                return null;
            });
            setup.system("report", Phase.MINDS, () -> {
                if (world.tick() % 10 == 0) {
                    world.events().emit(new Pot(world.tick(), pot.get(Entity.WORLD)));
                }
            });
        });
    }

    Seat host(Simulation sim, int players, SessionSettings settings) {
        return seat(sim, Session.host(sim, door, players, settings));
    }

    Seat join(Simulation sim, SessionSettings settings) {
        return seat(sim, Session.join(sim, plug(), door.address(), settings));
    }

    /** A guest's link, which delays and loses in both directions. */
    Transport plug() {
        return new SimulatedLink(network.open(), conditions, seats.size());
    }

    private Seat seat(Simulation sim, Session session) {
        seats.add(new Seat(sim, session));
        return seats.get(seats.size() - 1);
    }

    void run(double seconds) {
        run(seconds, seat -> {});
    }

    void run(double seconds, Consumer<Seat> eachFrame) {
        for (long frame = 0; frame < Math.round(seconds * 60); frame++) {
            now += FRAME;
            for (Seat seat : seats) {
                if (!seat.isAway) {
                    if (seat.session.state() == Session.State.RUNNING) {
                        eachFrame.accept(seat);
                    }
                    seat.session.update((long) (now * seat.clockRate));
                }
            }
        }
    }

    void close() {
        seats.forEach(seat -> seat.session.close(now));
    }
}
