package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.net.Server;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.UdpTransport;
import dev.tickwork.tools.inspector.Inspector;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code tickwork arena server}. */
@Command(name = "server", description = "Runs an arena on real time, for clients over UDP.", sortOptions = false)
final class ArenaServerCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private SocketOptions sockets;

    @Mixin
    private ArenaOptions arena;

    @Override
    public Integer call() {
        arena.check();
        sockets.check("client", "--client-port", "--prediction");
        Simulation sim = arena.builder().build().start(arena.seed);
        ArenaNews news = arena.news(sim);
        try (UdpTransport socket = UdpTransport.open(sockets.server());
                Frames frames = new Frames(sockets.seconds);
                SimulatedLink link = arena.link(socket)) {
            Server server = new Server(link, ArenaCommand.MOST_PLAYERS);
            Arena.open(server, sim).snapshotInterval(arena.secondsPerSnapshot());
            (arena.json ? spec.commandLine().getErr() : spec.commandLine().getOut())
                    .println("Listening on " + SocketOptions.describe(socket.address()));
            try (@SuppressWarnings("unused")
                            Inspector inspector = arena.view.attach(sim);
                    Film film = arena.view.film(sim, () -> sockets.seconds * Arena.TICK_RATE)) {
                while (frames.next()) {
                    server.update(Frames.now());
                    film.afterTick();
                }
            }
            server.close(Frames.now());
            arena.view.drawLastTick(sim);

            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("tick", sim.tick());
            fields.put("hash", RunOptions.hash(sim));
            fields.put("port", socket.address().getPort());
            news.describe(fields);
            arena.report(fields, "Stopped at tick " + sim.tick() + ". " + news.summary());
        }
        return Tickwork.DONE;
    }
}
