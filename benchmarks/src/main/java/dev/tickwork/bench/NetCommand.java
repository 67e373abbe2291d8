package dev.tickwork.bench;

import static dev.tickwork.bench.Comparison.rounded;

import com.google.common.collect.Lists;
import dev.tickwork.bench.Bout.Figures;
import dev.tickwork.bench.Bout.Play;
import dev.tickwork.examples.arena.Arena;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench net}: what the arena's snapshots take, in bits and in time. */
@Command(
        name = "net",
        description = "The arena's bandwidth and server time against limits, and its encoding against Kryo.")
final class NetCommand extends BenchCommand {
    private static final int PLAYERS = 64;
    private static final double MILLIS_PER_TICK = 1000.0 / Arena.TICK_RATE;

    /** A snapshot that leaves anything out is nearly as large as the default budget of 1,000. */
    private static final int SURELY_WHOLE_BYTES = 750;

    @Override
    List<Case> cases() {
        List<Case> cases = Lists.newArrayList(
                played("moving", PLAYERS),
                played("resting", PLAYERS),
                played("gunfight", PLAYERS),
                played("brawl", PLAYERS),
                played("bots", PLAYERS),
                played("server", PLAYERS),
                encoding("encode", PLAYERS, PLAYERS),
                encoding("encode", PLAYERS, 1));
        if (!quick) {
            cases.add(encoding("encode-g1", PLAYERS, PLAYERS));
            cases.add(encoding("encode-filtered", PLAYERS, PLAYERS));
            cases.add(encoding("encode", 512, PLAYERS));
            cases.add(played("server", 256));
        }
        return cases;
    }

    private static Case played(String kind, int players) {
        return new Case(kind + "/" + players, Bout.class, Map.of(), "players", players);
    }

    private static Case encoding(String kind, int players, int clients) {
        return new Case(
                kind + "/" + players + "x" + clients,
                EncodingBenchmark.class,
                Map.of("players", players, "clients", clients, "filtered", kind.endsWith("filtered")),
                "entities",
                players * clients);
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        String name = work.name();
        int players = work.itemsPerCall();
        int seconds = quick ? 4 : 20;
        return switch (work.kind()) {
            case "moving" -> moving(name, players, seconds);
            case "resting" -> resting(name, players);
            case "gunfight" -> bandwidth(name, Play.SHOOT, players, seconds);
            case "brawl" -> bandwidth(name, Play.BRAWL, players, seconds);
            case "bots" -> bandwidth(name, Play.BOTS, players, seconds);
            case "server" -> server(name, players, seconds / 2);
            case "encode-g1" -> compareRates(work, "-XX:+UseG1GC");
            default -> compareRates(work, "-XX:+UseSerialGC");
        };
    }

    static Comparison moving(String name, int players, int seconds) {
        Figures run = new Bout(Play.RUN, players).measure(seconds);
        return Comparison.ofLimit(name, run.bitsPerMover(), 40, "bits/player")
                .with("speed", rounded(run.speed()))
                .require(run.moversPerSnapshot() > 0.99 * players, "not every player moved in every snapshot");
    }

    /** What each further player adds to a snapshot. */
    static Comparison resting(String name, int players) {
        double all = new Bout(Play.REST, players).measure(1).bitsPerSnapshot();
        double alone = new Bout(Play.REST, 1).measure(1).bitsPerSnapshot();
        return Comparison.ofLimit(name, Math.max(0, all - alone) / (players - 1), 1, "bits/player")
                .with("bitsPerSnapshot", rounded(all));
    }

    static Comparison bandwidth(String name, Play play, int players, int seconds) {
        Figures fight = new Bout(play, players).measure(seconds);
        return Comparison.ofLimit(name, fight.kbitPerSecond(), 64, "kbit/s")
                .with("moversPerSnapshot", rounded(fight.moversPerSnapshot()))
                .with("kills", fight.kills())
                .with("largestSnapshotBytes", fight.largestSnapshotBytes())
                .require(
                        fight.largestSnapshotBytes() < SURELY_WHOLE_BYTES,
                        "the byte budget may have left entities out");
    }

    private static Comparison server(String name, int bots, int seconds) {
        double millis = new Bout(Play.BOTS, bots).measure(seconds).serverMillis();
        return Comparison.ofLimit(name, millis, MILLIS_PER_TICK, "ms/tick")
                .with("botsPerCore", (int) (bots * MILLIS_PER_TICK / millis));
    }
}
