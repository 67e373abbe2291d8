package dev.tickwork.insights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.examples.crawl.Crawl;
import dev.tickwork.examples.shooter.Shooter;
import dev.tickwork.examples.siege.Siege;
import dev.tickwork.examples.village.Village;
import dev.tickwork.plugin.Insights;
import dev.tickwork.state.Component;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchingTest {
    private static Scenario.Builder game(String name) {
        return switch (name) {
            case "village" -> Village.builder();
            case "siege" -> Siege.builder();
            case "shooter" -> Shooter.builder();
            default ->
                Crawl.builder(new DungeonGenerator(DungeonSettings.builder().build()).generate(1));
        };
    }

    @ParameterizedTest
    @CsvSource({"village, 1500", "siege, 300", "shooter, 400", "crawl, 300"})
    void explainingAndDrawingEverythingLeavesEveryHashAsItIs(String name, int ticks) {
        // Two scenarios, so that the runs share no cache.
        Simulation alone = game(name).build().start(1);
        Onlooker onlooker = new Onlooker(game(name).build().start(1));
        Simulation watched = onlooker.sim;
        Store store = watched.get(World.class).store();
        Component thinkers = store.components().stream()
                .filter(c -> c.name().equals("mind"))
                .findFirst()
                .orElseThrow();
        Set<String> said = new TreeSet<>();
        for (int tick = 0; tick < ticks; tick++) {
            int next = thinkers.after(Math.max(0, onlooker.selected()));
            onlooker.select(store.handle(next < 0 ? thinkers.first() : next));
            alone.step();
            watched.step();
            for (String title :
                    List.of(Insights.STATUS, Insights.MIND, Insights.CHOICE, Insights.BLACKBOARD, Insights.MEMORIES)) {
                for (int slot = store.entities().first();
                        slot >= 0;
                        slot = store.entities().after(slot)) {
                    if (!onlooker.told(title, store.handle(slot)).isEmpty()) {
                        said.add(title);
                    }
                }
            }
            onlooker.overlays().stream()
                    .filter(overlay -> !onlooker.shown(overlay).isEmpty())
                    .forEach(said::add);
            assertThat(watched.hash()).as("tick %s", tick).isEqualTo(alone.hash());
        }
        assertThat(said).contains(Insights.STATUS, Insights.MIND, "Regions");
    }
}
