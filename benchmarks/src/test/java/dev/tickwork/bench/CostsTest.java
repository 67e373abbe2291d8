package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.calendar.Calendar;
import org.junit.jupiter.api.Test;

class CostsTest {
    private final Township town = new Township(100);

    @Test
    void nightFallsOnTheFirstTickAfterTheSecondOfDusk() {
        Calendar calendar = town.sim.get(Calendar.class);
        town.goToDusk();

        town.sim.step(town.ticksPerSecond);
        assertThat(calendar.isNight()).isFalse();
        town.sim.step();
        assertThat(calendar.isNight()).isTrue();
    }

    @Test
    void ordersAcrossTheMapShareTheBudgetOfSeveralTicks() {
        // A trip is some 270 cells long, so that the default budget serves about 28 in a tick.
        assertThat(new TickCosts(town).settingOff("setting-off/100", 100).ours())
                .isBetween(3.0, 5.0);
    }

    @Test
    void aWholeDayNamesItsSlowestTickAfterTheFirst() {
        Comparison result = TickCosts.day("day/10", Township.scenario(10).build(), 2);

        assertThat(result.ours()).isGreaterThan(1);
        assertThat((int) result.extras().get("slowestLaterTick")).isBetween(2, 2880);
    }

    @Test
    void aReplayEndsWhereTheFirstPlayDid() {
        assertThat(new TickCosts(town).rollback("rollback/100", true, 3).faults())
                .isEmpty();
    }

    @Test
    void newPathsAreCountedApartFromGarbage() {
        Comparison result = MemoryCosts.garbage("garbage/100", town);

        assertThat((long) result.extras().get("pathBytes")).isPositive();
        assertThat(result.ours()).isNotNegative();
    }
}
