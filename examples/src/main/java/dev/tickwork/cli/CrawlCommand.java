package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.examples.crawl.Crawl;
import dev.tickwork.examples.crawl.Journal;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code tickwork crawl}. */
@Command(
        name = "crawl",
        description = "A hero collects the keys of a generated dungeon, beats the boss and leaves.",
        sortOptions = false)
final class CrawlCommand implements Game, Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--rooms", paramLabel = "N", description = "How many rooms; 25 by default.")
    private int rooms = 25;

    @Option(names = "--keys", paramLabel = "N", description = "How many keys; 3 by default.")
    private int keys = 3;

    @Option(names = "--no-damage", description = "The hero cannot be hurt.")
    private boolean noDamage;

    @Mixin
    private RunOptions options;

    @Override
    public Scenario.Builder builder() {
        try {
            DungeonSettings settings =
                    DungeonSettings.builder().rooms(rooms).keys(keys).build();
            Dungeon dungeon = new DungeonGenerator(settings).generate(options.seed());
            return noDamage ? Crawl.withoutDamage(dungeon) : Crawl.builder(dungeon);
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), String.valueOf(refused.getMessage()), refused);
        }
    }

    @Override
    public RunOptions options() {
        return options;
    }

    @Override
    public Integer call() {
        Simulation sim = options.start(this);
        Journal journal = new Journal(sim);
        return options.play(sim, Crawl.tickLimit(sim), new Report() {
            @Override
            public void afterTick(Consumer<String> lines) {
                journal.tell(lines);
            }

            @Override
            public String summary() {
                return journal.summary();
            }

            @Override
            public void describe(Map<String, Object> fields) {
                fields.put("finished", journal.isFinished());
                fields.put("alive", journal.isAlive());
                fields.put("keys", journal.keys());
                fields.put("kills", journal.kills());
            }
        });
    }
}
