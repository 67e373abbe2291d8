package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class ShooterCommandTest {
    @TempDir
    Path folder;

    private static void assertIsAFight(Outcome outcome) {
        assertThat(outcome.out())
                .as(outcome.err())
                .containsPattern("\"kills\": ?[1-9]")
                .containsPattern("\"volleys\": ?[1-9]")
                .contains("passed");
    }

    @Test
    void bothSidesFightAndTheGameStaysInSync() {
        assertIsAFight(Outcome.of("shooter", "--ticks", 900, "--sync-test", "--json"));
    }

    @Test
    void playsOtherScriptsWhateverTheirNamesAndWeapons() throws IOException {
        Files.writeString(folder.resolve("ship.ia"), "-3,3,2,4,-1,20,0,0,0,0,99,0,");
        Files.writeString(folder.resolve("pilot.v2.json.txt"), "0,0,5,5,-1,9");
        assertIsAFight(Outcome.of("shooter", "--scripts", folder, "--ticks", 900, "--sync-test", "--json"));
    }

    @Test
    void enemiesThatReachTheBottomEscape() throws IOException {
        Files.writeString(folder.resolve("rush.ia"), "0,0,500,500,-1,1,");
        assertThat(Outcome.of("shooter", "--scripts", folder, "--ticks", 300).out())
                .containsPattern("kills 0, escaped [1-9]");
    }

    @Test
    void refusesAFolderWithNoScripts() {
        Outcome outcome = Outcome.of("shooter", "--scripts", folder);
        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).contains("there is no script here");
    }

    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void playsTheCorpus() {
        Path scripts = Path.of(System.getProperty("tickwork.corpus"), "scripts");
        assertIsAFight(Outcome.of("shooter", "--scripts", scripts, "--sync-test", "--json"));
    }
}
