package dev.tickwork.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.world.Spawned;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CalendarTest {
    private static final String DAYS =
            "'tickRate': 10, 'calendar': {'dayLength': 24, 'start': '06:00'}, 'prefabs': {'rat': {'tags': 'foe'}, 'bat': {'tags': 'foe'}}";

    @Test
    void anHourPassesEachSecondOfADayOf24() {
        Simulation sim = Scenes.start("{" + DAYS + "}");
        Calendar calendar = sim.get(Calendar.class);
        List<String> turns = new ArrayList<>();
        sim.on(Object.class, event -> turns.add(event + " at " + calendar.hour()));
        sim.step(400);
        assertThat(turns).containsExactly("Nightfall[day=1] at 20.0", "Dawn[day=2] at 5.0", "Nightfall[day=2] at 20.0");
    }

    @Test
    void spawnersKeepToTheirHoursAndToTheCapThatTheyShare() {
        Simulation sim = Scenes.start("{" + DAYS + """
                , 'caps': {'foes': 7}, 'spawners': {
                  'rats': {'prefabs': 'rat', 'at': [[0, 0]], 'every': 1, 'group': [2, 3], 'hours': 'night', 'cap': 'foes', 'leave': true},
                  'bats': {'prefabs': 'bat', 'at': [[5, 5]], 'every': 1, 'group': 3, 'hours': 'night', 'cap': 'foes', 'leave': true}}}""");
        int most = 0;
        for (int tick = 0; tick < 2400; tick++) {
            sim.step();
            most = Math.max(most, sim.entities("foe").length);
            assertThat(sim.get(Calendar.class).isNight() || sim.entities("foe").length == 0)
                    .isTrue();
        }
        assertThat(most).isEqualTo(7);
    }

    @Test
    void prefabsComeByWeightAndWaitsStayInRange() {
        Simulation sim = Scenes.start("{" + DAYS
                + ", 'spawners': {'s': {'prefabs': {'rat': 3, 'bat': 1}, 'at': [[0, 0]], 'every': [0.2, 0.4]}}}");
        List<Long> ticks = new ArrayList<>();
        sim.on(Spawned.class, spawned -> ticks.add(sim.tick()));
        sim.step(12_000);
        assertThat(IntStream.range(1, ticks.size())
                        .mapToLong(i -> ticks.get(i) - ticks.get(i - 1))
                        .distinct())
                .containsOnly(2L, 3L, 4L);
        assertThat(sim.entities("rat").length / (double) ticks.size()).isCloseTo(0.75, within(0.03));
    }
}
