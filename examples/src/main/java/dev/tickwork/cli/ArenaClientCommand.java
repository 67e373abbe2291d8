package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.examples.arena.Bot;
import dev.tickwork.net.Client;
import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Traffic;
import dev.tickwork.net.link.UdpTransport;
import dev.tickwork.state.Mix;
import dev.tickwork.tools.inspector.Inspector;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwork arena client}. */
@Command(
        name = "client",
        description = "Joins an arena over UDP, and plays as a bot; with --view, you play.",
        sortOptions = false)
final class ArenaClientCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "The player's name; 'bot' or 'player' and its port by default.")
    private @Nullable String name;

    @Mixin
    private SocketOptions sockets;

    @Mixin
    private ArenaOptions arena;

    @Override
    public Integer call() {
        arena.check();
        sockets.check("server", "--snapshot-interval");
        Scenario game = arena.builder().build();
        InetSocketAddress server = sockets.server();
        Bounds.require(spec, server.getPort() != 0, "--port must be the one that the server printed, not 0");
        // The server judges the name. This only keeps it short enough to be sent there.
        Bounds.require(spec, name == null || name.length() <= 256, "--name is too long; keep it to 32 characters");
        try (UdpTransport socket = UdpTransport.open(sockets.client(server));
                Frames frames = new Frames(sockets.seconds);
                SimulatedLink link = arena.link(socket)) {
            String ticket = name == null
                    ? (arena.view.isOn ? "player " : "bot ") + socket.address().getPort()
                    : name;
            Client client = new Client(game, link, server, ticket, Frames.now());
            client.predict(arena.predicts());

            ArenaNews news = arena.news(client.simulation());

            try (Inspector inspector = arena.view.attach(client.simulation());
                    Film film = arena.view.film(client.simulation(), () -> sockets.seconds * Arena.TICK_RATE)) {
                if (inspector == null) {
                    // With the name in the seed, two clients that are started alike do not play alike.
                    new Bot(client, Mix.of(arena.seed, Mix.of(ticket))).play(true);
                } else {
                    new ArenaSeat(client, link).offer(inspector);
                }
                while (client.state() != Connection.State.CLOSED && frames.next()) {
                    client.update(Frames.now());
                    film.afterTick();
                    if (inspector != null) {
                        inspector.update();
                    }
                }
            }
            return leave(client, news, SocketOptions.describe(server));
        }
    }

    private int leave(Client client, ArenaNews news, String server) {
        boolean hasJoined = client.serverTick() > 0;
        String reason = client.state() == Connection.State.CLOSED ? client.reason() : "";
        client.close(Frames.now());

        PrintWriter err = spec.commandLine().getErr();
        if (!hasJoined) {
            err.println("Cannot join " + server + ": " + explain(reason) + ".");
            return Tickwork.BAD_INPUT;
        }
        if (!reason.isEmpty()) {
            err.println("The connection has ended (" + reason + ").");
        }
        arena.view.drawLastTick(client.simulation());
        Traffic traffic = client.traffic();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("tick", client.simulation().tick());
        news.describe(fields);
        fields.put("corrections", client.corrections());
        fields.put("roundTripMs", Math.round(1000 * traffic.roundTrip()));
        fields.put("sentBytes", traffic.sentBytes());
        fields.put("receivedBytes", traffic.receivedBytes());
        arena.report(
                fields,
                news.summary() + " Corrections: " + client.corrections() + ". Round trip: " + fields.get("roundTripMs")
                        + " ms.");
        return reason.isEmpty() || reason.startsWith("left") ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private static String explain(String reason) {
        return switch (reason) {
            case "", "timed out" -> "no answer; start 'tickwork arena server' there, or check --host and --port";
            case "other content" -> "it plays other content; give both ends the same --map and --set";
            default -> reason;
        };
    }
}
