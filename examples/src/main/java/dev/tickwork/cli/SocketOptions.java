package dev.tickwork.cli;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code arena server} and {@code arena client} that say where they meet, and for how long. */
final class SocketOptions {
    private static final int LAST_PORT = 65_535;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--host",
            paramLabel = "NAME",
            description = "The server's address; loopback by default. Traffic is not encrypted.")
    private @Nullable String host;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The server's port; 7777 by default. With 0, a server picks one.")
    private int port = 7777;

    @Option(names = "--client-port", paramLabel = "N", description = "The client's own port; any free one by default.")
    private int clientPort;

    @Option(names = "--seconds", paramLabel = "N", description = "Leave after this long; by default, at Ctrl-C.")
    long seconds = Frames.MOST_SECONDS;

    /** Both ends take the same options, so that one line serves both. This names those that do nothing at this end. */
    void check(String otherEnd, String... itsOptions) {
        if (!spec.parent().commandLine().getParseResult().matchedArgs().isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Put the options after '" + spec.name() + "'.");
        }
        Bounds.upTo(LAST_PORT, spec, "--port", port);
        Bounds.upTo(LAST_PORT, spec, "--client-port", clientPort);
        Bounds.upTo(Frames.MOST_SECONDS, spec, "--seconds", seconds);
        if (Bounds.isGiven(spec, "--gif") && seconds == Frames.MOST_SECONDS) {
            throw new ParameterException(spec.commandLine(), "--gif must know how long the run is; give --seconds");
        }
        for (String option : itsOptions) {
            if (Bounds.isGiven(spec, option)) {
                spec.commandLine().getErr().println(option + " is for the " + otherEnd + ", and does nothing here.");
            }
        }
    }

    InetSocketAddress server() {
        try {
            return new InetSocketAddress(
                    host == null ? InetAddress.getLoopbackAddress() : InetAddress.getByName(host.strip()), port);
        } catch (UnknownHostException e) {
            throw new ParameterException(spec.commandLine(), "--host: cannot find " + host, e);
        }
    }

    /** A client of a server on loopback stays on loopback too. */
    InetSocketAddress client(InetSocketAddress server) {
        return server.getAddress().isLoopbackAddress()
                ? new InetSocketAddress(server.getAddress(), clientPort)
                : new InetSocketAddress(clientPort);
    }

    static String describe(InetSocketAddress address) {
        return address.getHostString() + " port " + address.getPort();
    }
}
