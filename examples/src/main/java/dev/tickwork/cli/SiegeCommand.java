package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.examples.siege.Siege;
import dev.tickwork.examples.siege.Tally;
import dev.tickwork.world.World;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tickwork siege}. */
@Command(
        name = "siege",
        description = "Orcs and goblins share one tree, and differ only in how they search for a foe.",
        sortOptions = false)
final class SiegeCommand implements Game, Callable<Integer> {
    @Mixin
    private RunOptions options;

    @Override
    public Scenario.Builder builder() {
        return Siege.builder();
    }

    @Override
    public RunOptions options() {
        return options;
    }

    @Override
    public Integer call() {
        Simulation sim = options.start(this);
        long second = sim.get(World.class).tickRate();
        Tally tally = new Tally(sim);
        return options.play(sim, Siege.SECONDS * second, new Report() {
            @Override
            public void afterTick(Consumer<String> lines) {
                if (sim.tick() % (Siege.SECONDS_PER_LINE * second) == 0) {
                    lines.accept(tally.standing());
                }
            }

            @Override
            public String summary() {
                return tally.summary();
            }

            @Override
            public void describe(Map<String, Object> fields) {
                fields.put("alive", tally.alive());
                fields.put("fallen", tally.fallen());
                fields.put("blows", tally.blows());
            }
        });
    }
}
