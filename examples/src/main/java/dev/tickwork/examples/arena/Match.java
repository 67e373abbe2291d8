package dev.tickwork.examples.arena;

import static java.util.Objects.requireNonNull;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.net.Client;
import dev.tickwork.net.Server;
import dev.tickwork.net.ServerRoom;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Transport;
import dev.tickwork.state.Mix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A server and its bots on simulated time, each bot behind a link of its own. The same arguments give the same match. */
public final class Match {
    /** Rounded up, so that every call brings one tick. */
    private static final long NANOS_PER_TICK = 1_000_000_000L / Arena.TICK_RATE + 1;

    private final Server server;
    private final ServerRoom room;
    private final List<Bot> bots = new ArrayList<>();
    private long now;

    /** The bots dial at once, and join during the first ticks. */
    public Match(Scenario game, int botCount, Conditions conditions, long seed) {
        MemoryNetwork network = new MemoryNetwork();
        Transport socket = network.open();
        Simulation sim = game.start(seed);
        Pathfinder paths = new Pathfinder(requireNonNull(sim.get(Space.class).grid()));
        server = new Server(socket, botCount);
        room = Arena.open(server, sim);
        for (int i = 0; i < botCount; i++) {
            long own = Mix.of(seed, i);
            Transport link = new SimulatedLink(network.open(), conditions, own);
            bots.add(new Bot(new Client(game, link, socket.address(), nameOf(i), now), paths, own));
        }
    }

    /** The ticket of the bot with this index. */
    static String nameOf(int bot) {
        return "bot " + (bot + 1);
    }

    /** The server's side: its simulation, players and settings. */
    public ServerRoom room() {
        return room;
    }

    public List<Bot> bots() {
        return Collections.unmodifiableList(bots);
    }

    /** Lets a sixtieth of a second pass at both ends. */
    public void tick() {
        tickServer();
        tickClients();
    }

    /** The first half of {@link #tick}, which moves the clock. It is apart so that it can be timed. */
    public void tickServer() {
        now += NANOS_PER_TICK;
        server.update(now);
    }

    /** The second half of {@link #tick}. */
    public void tickClients() {
        for (Bot bot : bots) {
            bot.client().update(now);
        }
    }
}
