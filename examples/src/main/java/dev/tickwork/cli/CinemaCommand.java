package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.examples.cinema.Cinema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tickwork cinema}. */
@Command(
        name = "cinema",
        description = "A film lover works and sleeps to afford the next film, as a small tree decides, for 50 ticks.",
        sortOptions = false)
final class CinemaCommand implements Game, Callable<Integer> {
    @Mixin
    private RunOptions options;

    @Override
    public Scenario.Builder builder() {
        return Cinema.builder();
    }

    @Override
    public RunOptions options() {
        return options;
    }

    @Override
    public Integer call() {
        Simulation sim = options.start(this);
        List<String> untold = new ArrayList<>();
        Cinema.narrate(sim, untold::add);
        return options.play(sim, Cinema.TICKS, new Report() {
            @Override
            public void afterTick(Consumer<String> lines) {
                untold.forEach(lines);
                untold.clear();
            }

            @Override
            public String summary() {
                return "";
            }

            @Override
            public void describe(Map<String, Object> fields) {}
        });
    }
}
