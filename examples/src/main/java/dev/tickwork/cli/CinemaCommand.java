package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.examples.cinema.Cinema;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwork cinema}. */
@Command(
        name = "cinema",
        description = "A film lover works and sleeps to afford the next film, as a small tree decides.")
final class CinemaCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks to run; 50 by default.")
    private long ticks = Cinema.TICKS;

    @Override
    public Integer call() {
        Bounds.notNegative(spec, "--ticks", ticks);
        Simulation sim = Cinema.builder().build().start(1);
        Cinema.narrate(sim, spec.commandLine().getOut()::println);
        sim.step(ticks);
        return Tickwork.DONE;
    }
}
