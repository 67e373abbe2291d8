package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EdgesTest {
    @ParameterizedTest
    @CsvSource({"25, 3", "6, 3", "50, 10", "200, 197"})
    void intensityEasesBehindEveryLockButTheBosssAndNeverTies(int rooms, int keys) {
        DungeonGenerator generator = new DungeonGenerator(
                DungeonSettings.builder().rooms(rooms).keys(keys).build());
        for (int seed = 0; seed < 400; seed++) {
            Layout layout = generator.layout(seed);
            List<Room> all = layout.rooms();
            assertThat(all).extracting(Room::intensity).doesNotHaveDuplicates();
            assertThat(layout.doors())
                    .noneMatch(door -> door.isLocked()
                            && all.get(door.b()).role() != Role.BOSS
                            && all.get(door.b()).intensity()
                                    >= all.get(door.a()).intensity());
        }
    }

    @Test
    void aWildcardRuleDoesNotStarveTheLevelsAfterIt() {
        Grammar grammar = Grammar.of(List.of(
                Rule.of("clear", List.of("?"), List.of(".")),
                Rule.of("guard", List.of("."), List.of("e")).level(1).limit(1)));
        List<RuleUse> uses = new DungeonGenerator(DungeonSettings.builder().build(), grammar).report(1, 1);
        assertThat(uses.get(0).applied()).isLessThan(25 * 25);
        assertThat(uses.get(1).applied()).isEqualTo(25);
    }

    @Test
    void theNearestSettingsKeepEveryLimitAtOnce() {
        assertThatThrownBy(DungeonSettings.builder().rooms(9).keys(10).bounds(3, 3)::build)
                .hasMessageEndingWith("13 rooms in bounds of 5x3");
        assertThat(DungeonSettings.builder()
                        .rooms(13)
                        .keys(10)
                        .bounds(5, 3)
                        .build()
                        .rooms())
                .isEqualTo(13);
        assertThatThrownBy(DungeonSettings.builder().keys(20_000).roomSize(64, 64)::build)
                .hasMessageContaining("16384 rooms with 16381 keys");
        assertThat(DungeonSettings.builder()
                        .rooms(16_384)
                        .keys(16_381)
                        .roomSize(64, 64)
                        .build()
                        .bonusRooms())
                .isZero();
    }
}
