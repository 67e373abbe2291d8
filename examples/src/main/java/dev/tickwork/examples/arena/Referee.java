package dev.tickwork.examples.arena;

import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.combat.Exploded;
import dev.tickwork.net.Client;
import dev.tickwork.net.Delivery;
import dev.tickwork.net.Player;
import dev.tickwork.net.link.Connection;
import dev.tickwork.world.Rejected;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** Plays a {@link Match} while watching both ends, and then judges how the network did. */
public final class Referee {
    private static final int QUIET_TICKS = 3 * Arena.TICK_RATE;
    private static final int MOST_TICKS_TO_SETTLE = 60 * Arena.TICK_RATE;

    /**
     * What a match came to. Bandwidth is for one client during play, headers included.
     *
     * @param reliableInOrder whether every reliable message that arrived was the next one sent on its channel
     * @param converged whether every client had all the server's shared values, to the step, after play stopped
     * @param largestDrawnStep in cells, between two frames, for a player other than the viewer's own
     */
    public record Result(
            long kills,
            long reliableSent,
            long reliableDelivered,
            boolean reliableInOrder,
            boolean converged,
            double bitsPerMovingEntity,
            double kbitPerSecondDown,
            double kbitPerSecondUp,
            long corrections,
            float largestDrawnStep) {
        public boolean passed() {
            return converged && reliableInOrder && reliableSent == reliableDelivered;
        }
    }

    private record Way(String bot, String channel) {}

    private final Match match;
    private final Simulation sim;
    private final List<Client> clients;
    private final Map<Way, Receipts> receipts = new LinkedHashMap<>();
    private final List<DrawnSteps> steps;
    private long kills;
    private long ticksPlayed;

    /** The match must not have begun. */
    public Referee(Match match) {
        this.match = match;
        sim = match.room().simulation();
        clients = match.bots().stream().map(Bot::client).toList();
        steps = clients.stream().map(DrawnSteps::new).toList();
        sim.on(Died.class, died -> kills++);
        follow(Arena.Joined.class, Arena.ROSTER);
        follow(Arena.Left.class, Arena.ROSTER);
        follow(Died.class, Arena.FIGHT);
        follow(Exploded.class, Arena.FIGHT);
        followGrenades();
    }

    /** Plays for so many simulated seconds, stops the bots, and waits up to a minute for all to come to rest. */
    public Result play(long seconds) {
        for (long left = seconds * Arena.TICK_RATE; left > 0; left--) {
            tick();
        }
        return judge();
    }

    /** Plays one tick. */
    public void tick() {
        ticksPlayed++;
        match.tick();
        steps.forEach(DrawnSteps::afterFrame);
    }

    /** Ends the play, of at least one tick, as {@link #play} does. */
    public Result judge() {
        double seconds = (double) ticksPlayed / Arena.TICK_RATE;
        double bits = (double) total(player -> player.snapshots().movingBits())
                / total(player -> player.snapshots().movingEntities());
        double kbitPerByte = 8e-3 / seconds / clients.size();
        double down = kbitPerByte * total(player -> player.traffic().sentBytes());
        double up = kbitPerByte
                * clients.stream()
                        .mapToLong(client -> client.traffic().sentBytes())
                        .sum();
        settle();
        return new Result(
                kills,
                count(Receipts::sent),
                count(Receipts::delivered),
                receipts.values().stream().allMatch(Receipts::isInOrder),
                isConverged(),
                bits,
                down,
                up,
                clients.stream().mapToLong(Client::corrections).sum(),
                steps.stream().map(DrawnSteps::largest).reduce(0f, Math::max));
    }

    private void settle() {
        match.bots().forEach(bot -> bot.play(false));
        for (int ticks = 0, quiet = 0; quiet < QUIET_TICKS && ticks < MOST_TICKS_TO_SETTLE; ticks++) {
            tick();
            boolean isQuiet = sim.entities("dead").length + sim.entities("grenade").length == 0
                    && count(Receipts::sent) == count(Receipts::delivered)
                    && isConverged();
            quiet = isQuiet ? quiet + 1 : 0;
        }
    }

    private boolean isConverged() {
        return clients.stream()
                .allMatch(client ->
                        client.state() == Connection.State.OPEN && Convergence.holds(sim, client.simulation()));
    }

    /** An event is sent to each who is in the room as the server raises it, and delivered as a client raises it. */
    private void follow(Class<?> type, Delivery delivery) {
        sim.on(
                type,
                event -> match.room()
                        .players()
                        .forEach(player -> receipts(player.ticket(), delivery).send(event)));
        for (int i = 0; i < clients.size(); i++) {
            clients.get(i).simulation().on(type, receipts(Match.nameOf(i), delivery)::deliver);
        }
    }

    /** A command is delivered once the server's game has carried it out or turned it down. */
    private void followGrenades() {
        for (int i = 0; i < clients.size(); i++) {
            match.bots().get(i).onThrow(receipts(Match.nameOf(i), Grenades.DELIVERY)::send);
        }
        Consumer<ThrowGrenade> arrival = command -> match.room().players().stream()
                .filter(player -> player.entity() == command.entity())
                .forEach(player -> receipts(player.ticket(), Grenades.DELIVERY).deliver(command));
        sim.on(Grenades.Thrown.class, thrown -> arrival.accept(thrown.command()));
        sim.on(Rejected.class, rejected -> {
            if (rejected.command() instanceof ThrowGrenade command) {
                arrival.accept(command);
            }
        });
    }

    private Receipts receipts(String bot, Delivery delivery) {
        return receipts.computeIfAbsent(new Way(bot, delivery.name()), way -> new Receipts());
    }

    private long count(ToLongFunction<Receipts> figure) {
        return receipts.values().stream().mapToLong(figure).sum();
    }

    private long total(ToLongFunction<Player> figure) {
        return match.room().players().stream().mapToLong(figure).sum();
    }
}
