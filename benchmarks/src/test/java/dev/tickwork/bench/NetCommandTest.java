package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NetCommandTest {
    @Test
    void aPlayerAtFullSpeedTakesAtMostFortyBits() {
        Comparison result = NetCommand.moving("moving/8", 8, 5);

        assertThat(result.faults()).isEmpty();
        assertThat(result.ours()).isBetween(20.0, 40.0);
        assertThat((double) result.extras().get("speed")).isGreaterThan(9.9);
    }

    @Test
    void aPlayerAtRestTakesNothingAndItsLineCanStillBePrinted() {
        Comparison result = NetCommand.resting("resting/8", 8);

        assertThat(result.asJson()).contains("\"ours\":0,", "\"ratio\":null");
        assertThat(result.asRow()).contains(" - ");
    }

    @Test
    void sixtyFourPlayersWhoRunAndShootFitInSixtyFourKilobitsASecond() {
        Comparison result = NetCommand.bandwidth("gunfight/64", Bout.Play.SHOOT, 64, 2);

        assertThat(result.faults()).isEmpty();
        assertThat(result.ours()).isBetween(30.0, 64.0);
    }
}
