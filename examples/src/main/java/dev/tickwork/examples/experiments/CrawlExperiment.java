package dev.tickwork.examples.experiments;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.examples.crawl.Crawl;
import dev.tickwork.examples.crawl.Journal;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Measures;
import java.util.List;
import java.util.Map;

/** How far the hero gets, in a new dungeon for each seed. */
final class CrawlExperiment implements Experiment {
    @Override
    public String name() {
        return "crawl";
    }

    @Override
    public Map<String, String> defaults() {
        return ImmutableMap.of("rooms", "25", "keys", "3", "ticks", "");
    }

    @Override
    public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
        Experiments.check(arguments);
        DungeonSettings settings = DungeonSettings.builder()
                .rooms(Experiments.count(arguments, "rooms"))
                .keys(Experiments.count(arguments, "keys"))
                .build();
        return Crawl.builder(new DungeonGenerator(settings).generate(seed));
    }

    @Override
    public boolean dependsOnSeed() {
        return true;
    }

    @Override
    public List<String> measures(Scenario scenario) {
        return List.of("finished", "alive", "keys", "kills");
    }

    @Override
    public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
        Journal journal = new Journal(sim);
        Experiments.play(sim, arguments, Crawl.tickLimit(sim));
        measures.record("finished", journal.isFinished());
        measures.record("alive", journal.isAlive());
        measures.record("keys", journal.keys());
        measures.record("kills", journal.kills());
    }
}
