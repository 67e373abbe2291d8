package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.combat.Combat;
import dev.tickwork.content.ContentException;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.motion.Motion;
import dev.tickwork.motion.MoveEnded;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.ValueColumn;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UpgradeTest {
    private static final String GAME = """
            {'map': ['......', '......', '......'], 'stats': {'mana': {'min': 0, 'max': 9}}, 'tags': ['gold'],
             'blackboard': {'steps': 0},
             'prefabs': {'mage': {'speed': 1, 'stats': {'mana': 5}, 'blackboard': {'steps': 3}}, 'rat': {}},
             'entities': [{'prefab': 'mage', 'at': [0.5, 1.5]}, {'prefab': 'rat', 'at': [5.5, 0.5]}]}""";

    private final Simulation old = Scenes.start(GAME);
    private final long mage = old.entities("mage")[0];

    private static Scenario.Builder patched(String patch) {
        return Scenes.builder(GAME).set("entities", null).json(patch.replace('\'', '"'));
    }

    private Simulation load(Scenario.Builder game) {
        return game.build().resume(Save.of(old));
    }

    @Test
    void loadsAfterThingsAreAddedReorderedAndSpeltInAnotherCase() {
        Simulation sim =
                load(Scenes.builder("""
                {'map': ['......', '......', '......'], 'stats': {'fun': {}, 'Mana': {'min': 0, 'max': 4}},
                 'blackboard': {'more': 0, 'steps': 0},
                 'prefabs': {'bat': {}, 'Rat': {'speed': 2}, 'mage': {'speed': 7, 'tags': ['wise'], 'stats': {'mana': 1, 'fun': 2}}}}""").use(setup -> setup.component("extra").floats("amount", 1)));

        assertThat(sim.prefab(mage)).isEqualTo("mage");
        assertThat(sim.stat(mage, "mana")).as("kept, within the new bounds").isEqualTo(4);
        assertThat(sim.stat(mage, "fun")).as("new to the prefab").isEqualTo(2);
        assertThat(sim.is(mage, "wise")).isTrue();
        assertThat(sim.get(Motion.class).speed().get(1)).as("kept").isEqualTo(1);
        assertThat(sim.get(Motion.class).speed().get(2)).as("new to the prefab").isEqualTo(2);
        assertThat(sim.get(Blackboard.class).number("steps").get(1)).isEqualTo(3);
    }

    @Test
    void dataWithNoHomeIsNamedAndNothingChanges() {
        Simulation sim = patched(
                        "{'stats': null, 'blackboard': null, 'prefabs': {'rat': null, 'mage': {'stats': null, 'blackboard': null}}}")
                .build()
                .start(3);
        sim.step(4);
        long hash = sim.hash();

        assertThatThrownBy(() -> sim.load(Save.of(old)))
                .isInstanceOf(ContentException.class)
                .hasMessageContainingAll("stat:mana", "key:steps", "prefab:rat", "upgrade above version 0");
        assertThat(sim.hash()).isEqualTo(hash);
    }

    @Test
    void renamesAndDropsFollowOneAnotherByVersion() {
        Simulation sim = load(patched("""
                {'stats': {'mana': null, 'power': {}}, 'blackboard': {'steps': null, 'paces': 0},
                 'prefabs': {'rat': null, 'mage': null, 'wizard': {'stats': {'power': 1}}},
                 'upgrades': {'10': {'rename': {'stat:magic': 'stat:power', 'key:steps': 'key:paces'}},
                              '2': {'rename': {'stat:mana': 'stat:magic', 'Prefab:Mage': 'prefab:Wizard'}, 'drop': 'prefab:rat'}}}"""));

        assertThat(sim.entities("wizard")).containsExactly(mage);
        assertThat(sim.stat(mage, "power")).isEqualTo(5);
        assertThat(sim.get(Blackboard.class).number("paces").get(1)).isEqualTo(3);
        assertThat(sim.isAlive(old.entities("rat")[0])).isFalse();
    }

    @Test
    void aConversionRunsOnceAndALaterSaveIsRefusedByAnEarlierGame() {
        Plugin doubling = setup -> setup.upgrade(1).convert("stat:mana.value", mana -> mana - 3);
        Save upgraded = Save.of(load(patched("{}").use(doubling)));
        Simulation sim = patched("{}")
                .use(doubling, setup -> setup.upgrade(2).convert("stat:mana.value", mana -> mana * 4))
                .build()
                .resume(upgraded);
        assertThat(sim.stat(mage, "mana")).isEqualTo(8);

        sim.load(Save.of(old));
        assertThat(sim.stat(mage, "mana")).isEqualTo(8);
        assertThatThrownBy(() -> old.load(upgraded)).hasMessageContaining("version 1 of the game");
    }

    @Test
    void columnsChangeNameTypeAndCodecOnlyWhenDeclared() {
        Save save = Save.of(Scenes.start("{}", setup -> {
            Component purse = setup.world().store().global("purse");
            purse.floats("coins", 2.6f);
            purse.values("owner", Codec.LONG).set(Entity.WORLD, 42L);
        }));
        List<String> seen = new ArrayList<>();
        Plugin today = setup -> {
            Component wallet = setup.world().store().global("wallet");
            LongColumn cents = wallet.longs("cents");
            ValueColumn<String> owner = wallet.values("owner", Codec.STRING);
            setup.upgrade(1)
                    .rename("purse", "wallet")
                    .rename("purse.coins", "wallet.cents")
                    .then(() -> seen.add(cents.get(Entity.WORLD) + " of " + owner.get(Entity.WORLD)));
        };

        assertThatThrownBy(() -> Scenario.builder().use(today).build().resume(save))
                .hasMessageContainingAll("wallet.cents (saved as float, and now long)", "wallet.owner (its codec");
        Scenario.builder()
                .use(
                        today,
                        setup -> setup.upgrade(1)
                                .convert("wallet.cents", coins -> coins * 100)
                                .convert("wallet.owner", Codec.LONG, id -> "player " + id, Codec.STRING))
                .build()
                .resume(save);

        assertThat(seen).containsExactly("260 of player 42");
    }

    @Test
    void aPrefabsNewStartingValuesSpareThoseThatWereWritten() {
        old.get(Blackboard.class).number("steps").set(2, 500);

        Blackboard keys = load(patched("""
                {'blackboard': {'luck': 0}, 'prefabs': {'rat': {'blackboard': {'steps': 5}}, 'mage': {'blackboard': {'luck': 7}}}}""")).get(Blackboard.class);

        assertThat(keys.number("steps").get(2)).isEqualTo(500);
        assertThat(keys.number("luck").get(1)).isEqualTo(7);
    }

    @Test
    void theWorldGetsNewStatsAndADroppedTeamGivesWayToThePrefabs() {
        Save save = Save.of(Scenes.builder(GAME)
                .set("prefabs.mage.team", "horde")
                .set("world.stats.mana", 1)
                .build()
                .start(1));

        Simulation sim = patched("""
                {'stats': {'tax': {}}, 'world': {'stats': {'mana': 8, 'tax': 5}}, 'upgrades': {'1': {'drop': 'team:horde'}},
                 'prefabs': {'mage': {'team': 'mob'}, 'rat': {'team': 'mob'}}}""").build().resume(save);

        long world = sim.get(World.class).store().handle(Entity.WORLD);
        assertThat(List.of(sim.stat(world, "mana"), sim.stat(world, "tax"))).containsExactly(1f, 5f);
        assertThat(sim.get(Combat.class).areAllies(1, 2)).isTrue();
    }

    @Test
    void aLibraryCountsItsOwnVersions() {
        Plugin library = setup -> setup.upgrade("weather", 3);
        Save save = Save.of(load(patched("{}").use(library)));

        Simulation sim = patched("{}")
                .use(library, setup -> setup.upgrade(1).convert("stat:mana.value", mana -> 1))
                .build()
                .resume(save);

        assertThat(sim.stat(mage, "mana")).isEqualTo(1);
    }

    @Test
    void aRuleThatWouldDoNothingOrOverwriteIsRefused() {
        assertThatThrownBy(() ->
                        load(patched("{}").use(setup -> setup.upgrade(1).convert("stat:mana", mana -> 1))))
                .hasMessageContaining("no column");
        assertThatThrownBy(() -> load(patched("{'upgrades': {'1': {'rename': {'body.lastX': 'body.x'}}}}")))
                .hasMessageContaining("becomes body.x too");
    }

    @Test
    void aRenamedSpawnerKeepsCountOfItsBrood() {
        String nest = "{'prefabs': 'rat', 'at': [[1.5, 1.5]], 'every': 0.1, 'cap': 3}";
        Simulation before =
                patched("{'spawners': {'nest': " + nest + "}}").build().start(1);
        before.step(60);
        Scenario.Builder renamed = patched("{'spawners': {'den': " + nest + "}}");

        assertThatThrownBy(() -> renamed.build().resume(Save.of(before))).hasMessageContaining("spawner:nest");
        Simulation sim = renamed.set("upgrades.1.rename", Map.of("spawner:nest", "spawner:den"))
                .build()
                .resume(Save.of(before));
        sim.step(60);
        assertThat(sim.entities("rat")).hasSize(3);
    }

    @Test
    void aPatchedMapKeepsTheEditsAndTurnsWalkersAside() {
        old.send(new SetCell(4, 2, Cell.door("gold")));
        old.send(new MoveTo(mage, 5.5f, 1.5f));
        old.step(3);

        Simulation sim = load(patched("""
                {'map': ['........', '..##....', '........'], 'tags': ['brass'],
                 'upgrades': {'1': {'rename': {'tag:gold': 'tag:brass'}}}}"""));
        sim.step(200);

        assertThat(sim.get(Space.class).grid().get(4, 2)).isEqualTo(Cell.door("brass"));
        assertThat(sim.x(mage)).isEqualTo(5.5f);
        assertThatThrownBy(() -> load(patched("{'map': ['.....', '.....', '.....']}")))
                .hasMessageContainingAll("rat", "off the map");
        assertThatThrownBy(() -> load(patched("{'tags': null}"))).hasMessageContaining("tag:gold");
        assertThatThrownBy(() -> load(patched("{'tickRate': 60}"))).hasMessageContaining("30 ticks a second");
    }

    @Test
    void aGeneratedMapComesWithTheSave() {
        Grid cave = Grid.of(9, 4, (x, y) -> x == 3 && y > 0 ? Cell.door("gold") : Cell.costing(1 + x % 2));
        cave.link(new Link(0, 0, 8, 3, 20));
        Simulation original = Scenes.builder(GAME).map(cave).build().start(1);

        original.send(new MoveTo(mage, 7.5f, 3.5f));
        original.step(10);
        Simulation sim = Scenes.builder(GAME)
                .set("entities.0.at", List.of(5.5, 5.5))
                .map(new Grid(6, 6, (x, y) -> true))
                .build()
                .start(2);
        List<MoveEnded> ended = Scenes.heard(sim, MoveEnded.class);

        sim.load(Save.of(original));
        sim.load(Save.of(sim));
        sim.step(900);
        original.step(900);

        assertThat(sim.get(Space.class).grid().hasSameCells(cave)).isTrue();
        assertThat(sim.hash()).isEqualTo(original.hash());
        assertThat(ended).hasSize(1);
    }

    @Test
    void aFaultyUpgradeSaysWhereAndHowToMendIt() {
        assertThat(Scenes.faults(Scenes.builder(
                        "{'upgrades': {'one': {}, '2': {'rename': {'stat:a': 'b'}, 'drop': ['x', 'X']}}}")))
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("json:1:15", "whole number"),
                        fault -> assertThat(fault).contains("\"stat:b\""),
                        fault -> assertThat(fault).contains("twice"));
    }
}
