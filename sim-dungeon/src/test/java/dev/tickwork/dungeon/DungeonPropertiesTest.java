package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.dungeon.testing.DungeonArbitraries;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Walker;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class DungeonPropertiesTest {
    @Provide
    Arbitrary<DungeonSettings> settings() {
        return DungeonArbitraries.settings();
    }

    @Provide
    Arbitrary<Grammar> grammars() {
        return DungeonArbitraries.grammars();
    }

    @Property(seed = "1", tries = 1500)
    void anySettingsAndAnyGrammarKeepEveryGuarantee(
            @ForAll("settings") DungeonSettings settings, @ForAll("grammars") Grammar grammar, @ForAll long seed) {
        DungeonGenerator generator = new DungeonGenerator(settings, grammar);
        Dungeon dungeon = generator.generate(seed);

        assertThat(DungeonChecker.check(dungeon, settings, grammar))
                .as("%s", dungeon)
                .isEmpty();
        assertThat(dungeon.layout()).isEqualTo(generator.layout(seed));
    }

    @Property(seed = "1", tries = 200)
    void thePathfinderReachesTheLevelsThatItHasKeysForAndTheEndOnlyWithAll(
            @ForAll("settings") DungeonSettings settings, @ForAll("grammars") Grammar grammar, @ForAll long seed) {
        Dungeon dungeon = new DungeonGenerator(settings, grammar).generate(seed);
        Pathfinder finder = new Pathfinder(gridOf(dungeon, grammar));
        Room end = dungeon.layout().first(Role.END);
        int keys = settings.keys();

        for (int held = 0; held <= keys; held++) {
            Pathfinder withFirstKeys = holding(finder, IntStream.range(0, held));
            for (Room room : dungeon.layout().rooms()) {
                if (room.role().hasSpot()) {
                    assertThat(walks(withFirstKeys, dungeon, room)).isEqualTo(room.level() <= held);
                }
            }
            int lost = held;
            Pathfinder withTheOthers = holding(finder, IntStream.range(0, keys).filter(key -> key != lost));
            assertThat(walks(withTheOthers, dungeon, end)).isEqualTo(lost == keys);
        }
    }

    @Property(seed = "1", tries = 500)
    void growthNeverWallsItselfIn(@ForAll long seed) {
        for (DungeonSettings.Builder cramped : List.of(
                DungeonSettings.builder().rooms(50).keys(10),
                DungeonSettings.builder().rooms(25).bounds(5, 5),
                DungeonSettings.builder().rooms(25).keys(22).bounds(5, 5),
                DungeonSettings.builder().rooms(4).keys(1).bounds(2, 2))) {
            DungeonSettings settings = cramped.build();
            Dungeon dungeon = new DungeonGenerator(settings).generate(seed);
            assertThat(DungeonChecker.check(dungeon, settings, Grammar.standard()))
                    .as("%s", settings)
                    .isEmpty();
        }
    }

    @StatisticsReport(onFailureOnly = true)
    @Property(seed = "1", tries = 500)
    void theRandomSettingsCoverTheSharpCases(@ForAll("settings") DungeonSettings settings) {
        covers("smallest", settings.rooms() == settings.keys() + 3 + settings.bonusRooms());
        covers("full", settings.rooms() == (long) settings.maxColumns() * settings.maxRows());
        covers("one wide", settings.maxColumns() == 1);
        covers("unbounded", settings.maxColumns() == Integer.MAX_VALUE);
        covers("even rooms", settings.roomWidth() % 2 == 0);
        covers("oblong rooms", settings.roomWidth() != settings.roomHeight());
    }

    @StatisticsReport(onFailureOnly = true)
    @Property(seed = "1", tries = 200)
    void theRandomGrammarsFillRooms(@ForAll("grammars") Grammar grammar) {
        String map = new DungeonGenerator(DungeonSettings.builder().build(), grammar)
                .generate(1)
                .toString();
        covers(
                "mostly rock",
                map.chars().filter(cell -> cell == Dungeon.OBSTACLE).count() > 25 * 25 / 2);
        covers("own kinds", map.contains("~"));
    }

    private static void covers(String what, boolean happened) {
        Statistics.label(what)
                .collect(happened)
                .coverage(cases -> cases.check(true).percentage(share -> share > 3));
    }

    private static Grid gridOf(Dungeon dungeon, Grammar grammar) {
        char[][] tiles = dungeon.tiles();
        Map<Tile, Integer> keyAt =
                dungeon.layout().doors().stream().collect(Collectors.toMap(dungeon::onMap, Door::key));
        return Grid.of(tiles[0].length, tiles.length, (x, y) -> switch (tiles[y][x]) {
            case Dungeon.WALL -> Cell.WALL;
            case Dungeon.DOOR -> Cell.OPEN;
            case Dungeon.LOCKED_DOOR -> Cell.door("key" + keyAt.get(new Tile(x, y)));
            default -> grammar.blocks(tiles[y][x]) ? Cell.WALL : Cell.OPEN;
        });
    }

    private static Pathfinder holding(Pathfinder finder, IntStream keys) {
        return finder.forWalker(
                Walker.DEFAULT.withKeys(keys.mapToObj(key -> "key" + key).toArray(String[]::new)));
    }

    private static boolean walks(Pathfinder finder, Dungeon dungeon, Room goal) {
        Tile from = spotOnMap(dungeon, dungeon.layout().first(Role.START));
        Tile to = spotOnMap(dungeon, goal);
        return finder.find(from.x() + 0.5f, from.y() + 0.5f, to.x() + 0.5f, to.y() + 0.5f) != null;
    }

    private static Tile spotOnMap(Dungeon dungeon, Room room) {
        return dungeon.onMap(room, dungeon.spot(room).x(), dungeon.spot(room).y());
    }
}
