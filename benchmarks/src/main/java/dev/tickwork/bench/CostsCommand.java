package dev.tickwork.bench;

import com.google.common.base.Suppliers;
import com.google.common.math.Quantiles;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench costs}: what a game pays besides the mean tick. */
@Command(
        name = "costs",
        description = "The village's worst ticks, rollback, garbage, memory and start, against limits.")
final class CostsCommand extends BenchCommand {
    private static final int MAGES = 10_000;
    private static final int ORDERS = 1000;
    private static final int WORLDS = 1000;
    private static final int STARTS = 5;
    /** A minute, which reaches the first enemies. They take the highest slots, so columns grow for them. */
    private static final int TICKS_OF_HEAP = 1800;

    private final Supplier<Township> town = Suppliers.memoize(() -> new Township(MAGES));

    @Override
    List<Case> cases() {
        return List.of(
                sized("start", 1, "days"),
                sized("worlds", WORLDS, "worlds"),
                sized("memory", MAGES, "mages"),
                sized("day", MAGES, "mages"),
                sized("nightfall", MAGES, "mages"),
                sized("orders", MAGES, "mages"),
                sized("setting-off", MAGES, "mages"),
                sized("garbage", MAGES, "mages"),
                sized("rollback", MAGES, "mages"),
                sized("rollback-recorded", MAGES, "mages"));
    }

    private static Case sized(String kind, int count, String items) {
        return new Case(kind + "/" + count, Township.class, Map.of(), items, count);
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        String name = work.name();

        int rounds = quick ? 9 : 31;
        return switch (work.kind()) {
            case "start" -> start(name);
            case "worlds" -> MemoryCosts.worlds(name, WORLDS, TICKS_OF_HEAP);
            case "memory" -> MemoryCosts.agents(name, MAGES, TICKS_OF_HEAP);
            case "day" -> TickCosts.day(name, Township.scenario(MAGES).build(), quick ? 2 : 5);
            case "nightfall" -> new TickCosts(town.get()).nightfall(name);
            case "orders" -> new TickCosts(town.get()).orders(name, ORDERS);
            case "setting-off" -> new TickCosts(town.get()).settingOff(name, ORDERS);
            case "garbage" -> MemoryCosts.garbage(name, town.get());
            case "rollback" -> new TickCosts(town.get()).rollback(name, false, rounds);
            default -> new TickCosts(town.get()).rollback(name, true, rounds);
        };
    }

    private static Comparison start(String name) throws RunnerException {
        // The jar is in benchmarks/target, two folders below the launcher.
        Path launcher = Path.of(System.getProperty("java.class.path"))
                .resolveSibling(File.separatorChar == '/' ? "../../tickwork" : "../../tickwork.cmd");
        ProcessBuilder village = new ProcessBuilder(launcher.toString(), "village", "--days", "1")
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT);
        // The first run builds the command, if need be.
        secondsToRun(village);
        double[] seconds = new double[STARTS];
        for (int run = 0; run < STARTS; run++) {
            seconds[run] = secondsToRun(village);
        }
        return Comparison.ofLimit(name, Quantiles.median().compute(seconds), 1, "s");
    }

    private static double secondsToRun(ProcessBuilder command) throws RunnerException {
        long start = System.nanoTime();
        try {
            int status = command.start().waitFor();
            if (status != 0) {
                throw new RunnerException(String.join(" ", command.command()) + " exited with " + status);
            }
        } catch (IOException | InterruptedException e) {
            throw new RunnerException(e);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
