package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.examples.village.Chronicle;
import dev.tickwork.examples.village.Feature;
import dev.tickwork.examples.village.Village;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwork village}. */
@Command(
        name = "village",
        description = "A mage eats, drinks, sleeps and learns magic in a village that enemies visit at night.",
        sortOptions = false)
final class VillageCommand implements Game, Callable<Integer> {
    private static final int MOST_MAGES = 500_000;

    @Spec
    private CommandSpec spec;

    @Option(names = "--days", paramLabel = "N", description = "How many days to play; 10 by default.")
    private int days = 10;

    @Option(names = "--map", paramLabel = "FILE", description = "Play on this map, with everything placed by seed.")
    private @Nullable Path map;

    @Option(
            names = "--mages",
            paramLabel = "N",
            description = "Place this many mages by seed, and objects in proportion.")
    private @Nullable Integer mages;

    @Option(
            names = "--without",
            paramLabel = "FEATURE",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            description = "Switch off any of: ${COMPLETION-CANDIDATES}.")
    private Feature[] without = {};

    @Mixin
    private MapOptions mapOptions;

    @Mixin
    private RunOptions options;

    @Override
    public Scenario.Builder builder() {
        Scenario.Builder builder = map == null && mages == null
                ? Village.builder(without)
                : Village.scattered(mages == null ? 1 : (int) Bounds.upTo(MOST_MAGES, spec, "--mages", mages), without);
        if (map != null) {
            builder.map(mapOptions.read(map));
        } else {
            mapOptions.refuse("give one with --map");
        }
        return builder;
    }

    @Override
    public RunOptions options() {
        return options;
    }

    @Override
    public Integer call() {
        Simulation sim = options.start(this);
        long ticksPerDay = sim.get(Calendar.class).ticksPerDay();
        Chronicle chronicle = new Chronicle(sim);
        return options.play(sim, Bounds.notNegative(spec, "--days", days) * ticksPerDay, new Report() {
            @Override
            public void afterTick(Consumer<String> lines) {
                if (sim.tick() % ticksPerDay == 0 || sim.isOver()) {
                    lines.accept(chronicle.closeDay());
                }
            }

            @Override
            public String summary() {
                return chronicle.summary();
            }

            @Override
            public void describe(Map<String, Object> fields) {
                fields.put("days", chronicle.days());
                fields.put("alive", chronicle.alive());
                fields.put("kills", chronicle.kills());
                fields.put("interactions", chronicle.interactions());
            }
        });
    }
}
