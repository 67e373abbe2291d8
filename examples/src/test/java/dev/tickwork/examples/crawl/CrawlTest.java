package dev.tickwork.examples.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.Tile;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CrawlTest {
    private static final DungeonGenerator DUNGEONS =
            new DungeonGenerator(DungeonSettings.builder().build());

    @Test
    @Tag("soak")
    void withDamageOffTheHeroFinishesEverySeed() {
        assertThat(play(200, seed -> Crawl.withoutDamage(DUNGEONS.generate(seed))))
                .allMatch(journal -> journal.isFinished() && journal.keys() == 3);
    }

    @Test
    @Tag("soak")
    void withDamageOnHeWinsMostAndDiesInTheRest() {
        List<Journal> journals = play(200, seed -> Crawl.builder(DUNGEONS.generate(seed)));
        assertThat(journals).allMatch(journal -> journal.isFinished() || !journal.isAlive());
        assertThat(journals.stream().filter(Journal::isFinished).count()).isBetween(101L, 199L);
    }

    @Test
    void corridorsPackedWithMonstersNeverTrapHim() {
        List<String> crossing = List.of("##e##", "##e##", "ee.ee", "##e##", "##e##");
        assertThat(play(
                        5,
                        seed -> Crawl.withoutDamage(Dungeon.of(
                                seed,
                                DUNGEONS.layout(seed),
                                room -> crossing,
                                room -> room.role().hasSpot() ? new Tile(2, 2) : null))))
                .allMatch(journal -> journal.isFinished() && journal.kills() > 30);
    }

    private static List<Journal> play(int seeds, LongFunction<Scenario.Builder> game) {
        return LongStream.rangeClosed(1, seeds)
                .mapToObj(seed -> {
                    Simulation sim = game.apply(seed).build().start(seed);
                    Journal journal = new Journal(sim);
                    sim.step(Crawl.tickLimit(sim));
                    return journal;
                })
                .toList();
    }
}
