package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaCommandTest {
    @TempDir
    Path folder;

    @Test
    void theSameSeedGivesTheSameReport() {
        Outcome first = play("--seed", 1);

        assertThat(first.status()).isZero();
        assertThat(first.out())
                .containsPattern("\"reliableSent\":(\\d+),\"reliableDelivered\":\\1,")
                .contains("\"converged\":true", "\"kills\":", "\"bitsPerMovingEntity\":");
        assertThat(play("--seed", 1)).isEqualTo(first);
        assertThat(play("--seed", 2)).isNotEqualTo(first);
    }

    @Test
    void predictionIsOnUnlessSwitchedOff() {
        Outcome on = play();
        Outcome off = play("--prediction", "off");

        assertThat(play("--prediction")).isEqualTo(on);
        assertThat(play("--prediction=TRUE")).isEqualTo(on);
        assertThat(play("--prediction", "false")).isEqualTo(off).isNotEqualTo(on);
        assertThat(off.status()).isZero();
    }

    @Test
    void aMatchOnAnotherMapReplaysToTheSameHash() throws IOException {
        Path map = Files.writeString(folder.resolve("room.map"), "\uFEFF" + "............\r\n".repeat(12));
        Path replay = folder.resolve("match.replay");
        Outcome played = play(
                "--map",
                map,
                "--set",
                "gun.damage=50",
                "--prediction",
                "--record",
                replay,
                "--save",
                folder.resolve("end.save"));
        Outcome replayed = Outcome.of("replay", replay, "--json");

        assertThat(played.status()).as(played.err()).isZero();
        assertThat(replayed.status()).as(replayed.err()).isZero();
        assertThat(replayed.out()).contains(played.out().replaceAll("(?s).*(\"hash\":\"\\w+\").*", "$1"));
        assertThat(folder.resolve("end.save")).isNotEmptyFile();
    }

    @Test
    void aLinkThatLosesEverythingFailsTheCheck() {
        Outcome outcome = Outcome.of("arena", "--bots", 1, "--seconds", 1, "--loss", 100, "--json");

        assertThat(outcome.status()).isEqualTo(Tickwork.CHECK_FAILED);
        assertThat(outcome.out()).contains("\"converged\":false");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--bots=0",
                "--loss=101",
                "--loss=NaN",
                "--delay=-1",
                "--jitter=5",
                "--snapshot-interval=0",
                "--prediction=maybe",
                "--seconds=-1"
            })
    void anOptionOutOfRangeIsNamed(String option) {
        Outcome outcome = Outcome.of("arena", option);

        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).startsWith(option.substring(0, option.indexOf('=')));
    }

    private static Outcome play(Object... more) {
        return Outcome.of(Stream.concat(
                        Stream.of("arena", "--bots", 4, "--seconds", 8, "--delay", 100, "--loss", 10, "--json"),
                        Stream.of(more))
                .toArray());
    }
}
