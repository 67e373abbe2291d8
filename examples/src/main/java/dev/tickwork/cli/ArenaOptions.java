package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.content.Decimals;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Transport;
import dev.tickwork.tools.JsonLine;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that the arena's three commands share: the game, the link, and the form of the result. */
final class ArenaOptions {
    private static final int LONGEST_DELAY = 2000;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--seed", paramLabel = "N", description = "The seed; 1 by default.")
    long seed = 1;

    @Option(names = "--map", paramLabel = "FILE", description = "Up to 256 cells a side. " + MapOptions.FORMATS)
    private @Nullable Path map;

    @Mixin
    private MapOptions mapOptions;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Override a content value, as in gun.damage=50.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    @Option(names = "--delay", paramLabel = "MS", description = "Delay each datagram, each way; 0 to 2000.")
    private int delay;

    @Option(
            names = "--jitter",
            paramLabel = "MS",
            description = "The most that a datagram is early or late; up to the delay.")
    private int jitter;

    @Option(names = "--loss", paramLabel = "PERCENT", description = "Lose this share of datagrams, each way.")
    private float loss;

    @Option(
            names = "--snapshot-interval",
            paramLabel = "MS",
            description = "Between the server's snapshots; 1 to 1000, and 50 by default.")
    private int snapshotInterval = 50;

    @Option(
            names = "--prediction",
            paramLabel = "on|off",
            arity = "0..1",
            fallbackValue = "on",
            description = "Whether a client predicts its own player; on by default.")
    private String prediction = "on";

    @Option(names = "--json", description = "Print the result as one JSON object, and nothing else.")
    boolean json;

    @Mixin
    ViewOptions view;

    /** Stops at a value that is out of range, before anything is opened. */
    void check() {
        view.check();
        Bounds.upTo(LONGEST_DELAY, spec, "--delay", delay);
        Bounds.require(
                spec,
                jitter >= 0 && jitter <= delay,
                "--jitter must be from 0 to the --delay of " + delay + ", got " + jitter);
        Bounds.require(
                spec, loss >= 0 && loss <= 100, "--loss is a percentage from 0 to 100, got " + Decimals.format(loss));
        Bounds.require(
                spec,
                snapshotInterval >= 1 && snapshotInterval <= 1000,
                "--snapshot-interval must be from 1 to 1000, got " + snapshotInterval);
        Bounds.require(
                spec,
                predicts() || isPredictionOneOf("off", "false"),
                "--prediction is on, off, true or false, got '" + prediction + "'");
    }

    Scenario.Builder builder() {
        Scenario.Builder builder = Arena.builder();
        if (map == null) {
            mapOptions.refuse("give one with --map");
        } else {
            builder.map(mapOptions.read(map));
        }
        overrides.forEach(builder::set);
        return builder;
    }

    /** A socket behind the delay and loss that were asked for. */
    SimulatedLink link(Transport socket) {
        return new SimulatedLink(socket, conditions(), seed);
    }

    /** It prints a line for each thing that happens, except under {@code --json}. */
    ArenaNews news(Simulation sim) {
        return new ArenaNews(sim, json ? line -> {} : spec.commandLine().getOut()::println);
    }

    Conditions conditions() {
        return Conditions.PERFECT
                .withDelay(delay / 1000f)
                .withJitter(jitter / 1000f)
                .withLoss(loss / 100);
    }

    float secondsPerSnapshot() {
        return snapshotInterval / 1000f;
    }

    boolean predicts() {
        return isPredictionOneOf("on", "true");
    }

    /** Prints the fields under {@code --json}, and otherwise the text. */
    void report(Map<String, Object> fields, String text) {
        spec.commandLine().getOut().println(json ? JsonLine.of(fields) : text);
    }

    private boolean isPredictionOneOf(String... words) {
        return Stream.of(words).anyMatch(prediction.strip()::equalsIgnoreCase);
    }
}
