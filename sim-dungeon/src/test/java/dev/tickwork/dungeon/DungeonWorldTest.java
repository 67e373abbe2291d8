package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.content.ContentException;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.world.Rejected;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class DungeonWorldTest {
    private static final Dungeon PLAIN = corridor("e.b");

    /** Start, key, boss and end in a row, of intensity 0, 0.5, 1 and 0, each with its spot in the middle. */
    private static Dungeon corridor(String topRow) {
        Layout layout = new Layout(
                List.of(
                        new Room(0, 0, 0, Role.START, 0, 0),
                        new Room(1, 1, 0, Role.KEY, 0, 0.5),
                        new Room(2, 2, 0, Role.BOSS, 1, 1),
                        new Room(3, 3, 0, Role.END, 1, 0)),
                List.of(new Door(0, 1, Door.NO_KEY), new Door(1, 2, 0), new Door(2, 3, Door.NO_KEY)));
        return Dungeon.of(1, layout, room -> List.of(topRow, "...", "..#"), room -> new Tile(1, 1));
    }

    private static List<String> places(Simulation sim, String tag) {
        return Arrays.stream(sim.entities(tag))
                .mapToObj(entity -> (int) sim.x(entity) + "," + (int) sim.y(entity))
                .toList();
    }

    @Test
    void everythingStandsInItsPlaceBeforeTheFirstTick() {
        Simulation sim = DungeonWorld.scenario(PLAIN)
                .json("{prefabs: {pet: {}}, tags: [tame], entities: [{prefab: pet, at: [1.5, 3.5]}]}")
                .build()
                .start(1);
        assertThat(places(sim, "hero")).containsExactly("2,2");
        assertThat(places(sim, "key0")).containsExactly("6,2");
        assertThat(places(sim, "boss")).containsExactly("10,2");
        assertThat(places(sim, "exit")).containsExactly("14,2");
        assertThat(places(sim, "bonus")).containsExactly("3,1", "7,1", "11,1", "15,1");
        assertThat(places(sim, "monster")).containsExactlyInAnyOrder("1,1", "5,1", "9,1", "13,1", "10,2");
        assertThat(places(sim, "pet")).containsExactly("1,3");
    }

    @Test
    void theLockHoldsUntilTheHeroHasTouchedTheKey() {
        Simulation sim = DungeonWorld.scenario(corridor("...")).build().start(1);
        long hero = sim.entities("hero")[0];
        List<Object> heard = new ArrayList<>();
        sim.on(Rejected.class, heard::add);
        sim.on(PickedUp.class, heard::add);
        sim.send(new MoveTo(hero, 9.5f, 3.5f));
        sim.step();
        assertThat(heard).singleElement().isInstanceOf(Rejected.class);

        sim.send(new MoveTo(hero, 6.5f, 2.5f));
        sim.step(60);
        sim.send(new MoveTo(hero, 9.5f, 3.5f));
        sim.step(60);
        assertThat(heard).hasSize(2).endsWith(new PickedUp(hero, "key0"));
        assertThat(places(sim, "key0")).containsExactly("9,3");
    }

    @Test
    void theExitOpensOnceTheBossIsDead() {
        Simulation sim = DungeonWorld.scenario(corridor("...")).build().start(1);
        long hero = sim.entities("hero")[0];
        sim.send(new SetPosition(hero, 14.5f, 2.5f));
        sim.step(10);
        assertThat(sim.isOver()).isFalse();

        sim.send(new SetStat(sim.entities("boss")[0], "health", 0));
        sim.step(3);
        assertThat(sim.isOver()).isTrue();
        assertThat(sim.is(hero, "escaped")).isTrue();
    }

    @Test
    void monstersComeByIntensityAndWeight() {
        Scenario scenario = DungeonWorld.scenario(PLAIN).json("""
                        {"prefabs": {"rat": {}, "bat": {}, "imp": {}},
                         "dungeon": {"monsters": {
                           "rat": {"intensity": [0, 0.4], "weight": 3},
                           "bat": {"intensity": [0, 0.4]},
                           "imp": {"intensity": [0.5, 0.9]}}}}""").build();
        int rats = 0;
        for (int seed = 0; seed < 200; seed++) {
            Simulation sim = scenario.start(seed);
            assertThat(places(sim, "imp")).containsExactly("5,1");
            assertThat(sim.entities("rat").length + sim.entities("bat").length).isEqualTo(2);
            rats += sim.entities("rat").length;
        }
        assertThat(rats).isBetween(270, 330);
    }

    @Test
    void aGamesOwnCellsBecomePrefabsOrWalls() {
        Dungeon dungeon = corridor("tTb");
        Simulation sim = DungeonWorld.scenario(dungeon)
                .json("{prefabs: {trap: {}, gem: {}}, dungeon: {cells: {trap: t, gem: [T, b]}}}")
                .build()
                .start(1);
        assertThat(places(sim, "trap")).containsExactly("1,1", "5,1", "9,1", "13,1");
        assertThat(sim.entities("gem")).hasSize(8);
        assertThat(sim.entities("bonus")).isEmpty();

        Grid grid = DungeonWorld.grid(dungeon, kind -> kind == 'T');
        assertThat(List.of(grid.get(1, 1), grid.get(2, 1), grid.get(3, 3), grid.get(4, 2), grid.get(8, 2)))
                .containsExactly(Cell.OPEN, Cell.WALL, Cell.WALL, Cell.OPEN, Cell.door("key0"));
    }

    @Test
    void faultsInTheTablesAreReportedTogether() {
        Scenario.Builder builder = DungeonWorld.scenario(PLAIN)
                .json(
                        "{dungeon: {monsters: {monstr: {}, boss: {intensity: [0, 2]}}, cells: {key: [tt, e, t], exit: t}}}");
        assertThatThrownBy(builder::build)
                .isInstanceOf(ContentException.class)
                .hasMessageContainingAll("monstr", "intensity", "one character", "remove \"e\"", "already a key");
    }

    @Test
    void dungeonsWithOneMapAndOtherMonstersHashDifferently() {
        long hash = DungeonWorld.scenario(PLAIN).build().contentHash();
        assertThat(DungeonWorld.scenario(corridor("e.b")).build().contentHash()).isEqualTo(hash);
        assertThat(DungeonWorld.scenario(corridor("b.e")).build().contentHash()).isNotEqualTo(hash);
    }

    @Test
    void neitherReloadingNorRewindingPopulatesItAgain() {
        Scenario.Builder builder = DungeonWorld.scenario(PLAIN);
        Simulation sim = builder.build().start(1);
        sim.reload(builder.set("prefabs.hero.speed", 5).build());
        assertThat(new SyncTest(sim).step(600)).isEmpty();
        assertThat(sim.entities("hero")).hasSize(1);
    }

    @Test
    void aDungeonTooLargeForAGridIsRefusedWithTheLimit() {
        Dungeon wide = new DungeonGenerator(
                        DungeonSettings.builder().rooms(700).bounds(700, 1).build())
                .generate(1);
        assertThatThrownBy(() -> DungeonWorld.scenario(wide)).hasMessageContainingAll("4201x7", "4096", "682x682");
    }
}
