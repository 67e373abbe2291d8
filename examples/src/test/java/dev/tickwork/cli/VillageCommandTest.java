package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VillageCommandTest {
    @TempDir
    Path folder;

    @Test
    void withNoArgumentsItPrintsALineADayAndASummary() {
        Outcome outcome = Outcome.of();
        assertThat(outcome.status()).isZero();
        assertThat(outcome.lines()).filteredOn(line -> line.startsWith("Day")).hasSize(10);
        assertThat(outcome.out()).contains("One mage is alive after 10 whole days");
    }

    @Test
    void theMageLivesTenDaysAndEatsDrinksAndSleeps() {
        Outcome outcome = Outcome.of("village", "--days", 10, "--seed", 1, "--json", "--sync-test");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.lines())
                .singleElement()
                .asString()
                .contains("\"tick\":28800,", "\"days\":10,", "\"alive\":1,", "\"syncTest\":\"passed\"")
                .containsPattern("\"eat\":[1-9]")
                .containsPattern("\"drink\":[1-9]")
                .containsPattern("\"sleep\":[1-9]")
                .contains("\"open\":3,")
                .containsPattern("\"recharge\":[1-9]")
                .containsPattern("\"kills\":[1-9]");
    }

    @Test
    void featuresAreSwitchedOffByName() {
        assertThat(Outcome.of("village", "--days", 2, "--without", "evasion, Magic", "--json")
                        .out())
                .contains("\"kills\":0,", "\"open\":0,", "\"recharge\":0,")
                .containsPattern("\"drink\":[1-9]");
        assertThat(Outcome.of("village", "--days", 2, "--mages", 3, "--without", "needs", "--json")
                        .out())
                .contains("\"drink\":0,");
    }

    @Test
    void anUnknownFeatureIsBadInputThatListsTheKnownOnes() {
        Outcome outcome = Outcome.of("village", "--without", "luck");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("luck", "WANDERING", "MEMORY");
    }

    @Test
    void theSeedDecidesTheRun() {
        String first = Outcome.of("village", "--days", 1, "--seed", 5, "--json").out();
        assertThat(Outcome.of("village", "--days", 1, "--seed", 5, "--json").out())
                .isEqualTo(first);
        assertThat(Outcome.of("village", "--days", 1, "--seed", 6, "--json").out())
                .isNotEqualTo(first);
    }

    @Test
    void theGameEndsWhenTheLastMageDies() {
        // With no drink or shelter, thirst is empty after 125 s, and health 250 s later: in the fourth day of 96 s.
        Outcome outcome = Outcome.of(
                "village",
                "--json",
                "--set",
                "prefabs.barrel.offers=null",
                "--set",
                "prefabs.keg.offers=null",
                "--set",
                "prefabs.tower.offers.sleep.grants=null",
                "--without",
                "memory",
                "--set",
                "spawners=null");
        assertThat(outcome.out()).contains("\"days\":3,", "\"alive\":0,").containsPattern("\"tick\":112[45]\\d,");
    }

    @Test
    void onAnyMapTheMagesCanReachWhatTheyNeed() throws IOException {
        Path map = Files.writeString(folder.resolve("two rooms.map"), "..............#....\n".repeat(14));
        Outcome outcome =
                Outcome.of("village", "--map", map, "--mages", 5, "--days", 5, "--set", "spawners=null", "--json");
        assertThat(outcome.out()).contains("\"alive\":5,");
    }

    @Test
    void aMistypedOverrideIsBadInput() {
        Outcome outcome = Outcome.of("village", "--set", "prefabs.mage.sped=2");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err().strip())
                .isEqualTo("set prefabs.mage.sped: unknown key \"sped\"; did you mean \"speed\"?");
    }

    @Test
    void runsAUsersOwnScenario() throws IOException {
        Path scenario = Files.writeString(folder.resolve("ants.json"), """
                {"prefabs": {"ant": {}}, "end": "count('ant') == 3",
                 "spawners": {"nest": {"prefabs": "ant", "at": [[0, 0]], "every": 1}}}""");
        assertThat(Outcome.of("run", scenario, "--json").out())
                .contains("\"tick\":91,", "\"over\":true", "\"entities\":{\"ant\":3}");
    }

    @Test
    @Tag("soak")
    void aCrowdedVillagePassesTheSyncTestForTenDays() {
        assertThat(Outcome.of("village", "--mages", 100, "--sync-test").status())
                .isZero();
    }
}
