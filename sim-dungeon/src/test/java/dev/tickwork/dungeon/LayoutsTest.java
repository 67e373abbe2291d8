package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What makes a layout worth playing, beyond the guarantees that the checker holds it to. */
class LayoutsTest {
    private static List<Layout> layouts(DungeonSettings.Builder settings) {
        return LongStream.range(0, 40)
                .mapToObj(new DungeonGenerator(settings.build())::layout)
                .toList();
    }

    @Test
    void withNoChanceOfLoopsItIsATreeAndWithEveryChanceAllNeighboursInALevelAreJoined() {
        assertThat(layouts(DungeonSettings.builder().loopChance(0)))
                .allMatch(layout -> layout.doors().size() == layout.rooms().size() - 1);

        for (Layout layout : layouts(DungeonSettings.builder().loopChance(1))) {
            long neighbours = layout.rooms().stream()
                    .flatMap(a -> layout.rooms().stream()
                            .filter(b -> a.id() < b.id() && a.level() == b.level())
                            .filter(b -> Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) == 1))
                    .count();
            assertThat(layout.doors()).filteredOn(door -> !door.isLocked()).hasSize((int) neighbours);
        }
    }

    @Test
    void eachSeedSprawlsInAShapeOfItsOwnWithNoEmptyMargin() {
        List<Layout> layouts = layouts(DungeonSettings.builder());

        assertThat(layouts)
                .map(layout -> layout.rooms().stream()
                        .map(room -> new Tile(room.x(), room.y()))
                        .collect(Collectors.toSet()))
                .doesNotHaveDuplicates()
                .allMatch(places -> places.stream().anyMatch(place -> place.x() == 0))
                .allMatch(places -> places.stream().anyMatch(place -> place.y() == 0));
        assertThat(layouts.stream()
                        .mapToInt(layout -> layout.columns() * layout.rows())
                        .average()
                        .orElseThrow())
                .as("places in the box round 25 rooms")
                .isGreaterThan(45);
    }

    @Test
    void aKeySeldomLiesAtItsOwnLock() {
        List<Role> beforeLocks = layouts(DungeonSettings.builder()).stream()
                .flatMap(layout -> layout.doors().stream()
                        .filter(Door::isLocked)
                        .map(door -> layout.rooms().get(door.a()).role()))
                .toList();

        assertThat(beforeLocks).filteredOn(Role.KEY::equals).hasSizeLessThan(beforeLocks.size() / 3);
    }

    /** Games store a seed in place of a dungeon, so a change that fails this breaks their saves and replays. */
    @Test
    void aSeedGivesTheDungeonThatItGaveInEarlierReleases() {
        DungeonGenerator generator =
                new DungeonGenerator(DungeonSettings.builder().build());
        Hasher hasher = Hashing.farmHashFingerprint64().newHasher();
        for (int seed = 0; seed < 20; seed++) {
            Dungeon dungeon = generator.generate(seed);
            hasher.putUnencodedChars(dungeon.toString());
            dungeon.layout().rooms().forEach(room -> hasher.putDouble(room.intensity()));
        }

        assertThat(hasher.hash().toString()).isEqualTo("bcb2211ff2058914");
    }
}
