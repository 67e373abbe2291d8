package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CrawlCommandTest {
    @Test
    void theHeroFinishesUnderTheSyncTest() {
        Outcome outcome = Outcome.of("crawl", "--rooms", 12, "--no-damage", "--sync-test", "--json");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("\"finished\":true,\"alive\":true,\"keys\":3", "\"syncTest\":\"passed\"");
    }

    @Test
    void heTakesTheKeysInOrderThenBeatsTheBossAndLeaves() {
        assertThat(Outcome.of("crawl", "--seed", 2, "--keys", 4, "--no-damage").out())
                .containsSubsequence("key0", "key1", "key2", "key3", "slays the boss", "exit", "left the dungeon");
    }

    @Test
    void aFrailHeroDiesAndDoesNotFinish() {
        assertThat(Outcome.of(
                                "crawl",
                                "--set",
                                "prefabs.hero.stats.health=0.1",
                                "--set",
                                "prefabs.bonus.pickup=null",
                                "--json")
                        .out())
                .contains("\"finished\":false,\"alive\":false");
    }

    @Test
    void settingsThatCannotBeMetAreBadInput() {
        Outcome outcome = Outcome.of("crawl", "--rooms", 4);
        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).contains("the nearest is 6 rooms");
    }
}
