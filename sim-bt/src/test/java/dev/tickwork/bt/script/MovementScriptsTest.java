package dev.tickwork.bt.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.data.Offset.offset;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.combat.Died;
import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.logic.ResumeMind;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementScriptsTest {
    private static Scenario.Builder game(String json) {
        return Scenario.builder()
                .use(new BehaviorTrees(), new MovementScripts())
                .json(json.replace('\'', '"'));
    }

    private static Scenario.Builder flying(String script) {
        return game("{'prefabs': {'ufo': {'mind': 'fly'}}, 'trees': {'tree': {'class': 'RunScript', 'script': 'fly'}}}")
                .set("scripts.inline.fly", script);
    }

    private static List<WeaponFired> shots(Simulation sim) {
        List<WeaponFired> shots = new ArrayList<>();
        sim.on(WeaponFired.class, shots::add);
        return shots;
    }

    /** Unrolls each line into a queue of cycles, and plays one whenever a thirtieth of a second has been saved up. */
    private static final class Reference {
        final Deque<int[]> lines = new ArrayDeque<>();
        final Deque<int[]> cycles = new ArrayDeque<>();
        final List<Integer> weapons = new ArrayList<>();
        int saved;
        int x;
        int y;

        void tick(World world, int slot) {
            for (saved += 30; saved >= world.tickRate(); saved -= world.tickRate()) {
                if (cycles.isEmpty()) {
                    int[] line = lines.remove();
                    lines.add(line);
                    int[] cycle = {draw(world, slot, line[0], line[1]), draw(world, slot, line[2], line[3]), line[4]};
                    cycles.addAll(Collections.nCopies(line[5] == 0 ? 1 : line[5], cycle));
                }
                int[] cycle = cycles.remove();
                x += cycle[0];
                y += cycle[1];
                if (cycle[2] != -1) {
                    weapons.add(cycle[2]);
                }
            }
        }

        private static int draw(World world, int slot, int a, int b) {
            return a < b
                    ? world.dice("scripts").roll(slot, a, b)
                    : world.dice("scripts").roll(slot, b, a);
        }
    }

    @Property(seed = "1", tries = 100)
    void randomScriptsAgreeWithAPlainInterpreterAtAnyTickRate(@ForAll long seed) {
        Random random = new Random(seed);
        int rate = new int[] {1, 7, 20, 30, 50, 60, 144}[random.nextInt(7)];
        Reference reference = new Reference();
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(5); i >= 0; i--) {
            int[] line = random.ints(6, -9, 10).toArray();
            line[4] = random.nextInt(-1, 3);
            line[5] = random.nextInt(6);
            reference.lines.add(line);
            text.append(Arrays.toString(line).replaceAll("[\\[\\]]", "")).append('\n');
        }
        Simulation sim = flying(text.toString())
                .set("tickRate", rate)
                .set("scripts.scale", 0.25)
                .set("prefabs.ufo.mind", random.nextBoolean() ? "fly" : "tree")
                .build()
                .start(seed);
        Simulation twin = game("{'prefabs': {'ufo': {}}}")
                .set("tickRate", rate)
                .use(setup -> setup.system("reference", Phase.MINDS, () -> reference.tick(setup.world(), 1)))
                .build()
                .start(seed);
        long ufo = sim.spawn("ufo", 0, 0);
        twin.spawn("ufo", 0, 0);
        List<WeaponFired> shots = shots(sim);
        for (int tick = 0; tick < 3 * rate; tick++) {
            sim.step();
            twin.step();
            assertThat(new float[] {sim.x(ufo), sim.y(ufo)}).containsExactly(reference.x / 4f, reference.y / 4f);
            assertThat(shots.stream().map(WeaponFired::weapon).toList()).isEqualTo(reference.weapons);
        }
    }

    @ParameterizedTest
    @CsvSource({"fly,7,1", "fly,60,0.2", "tree,30,0.2", "tree,1000,0.25"})
    void aMindThatThinksSeldomStillPlaysThirtyCyclesASecond(String mind, int rate, float every) {
        Simulation sim = flying("1,1,0,0,-1,4")
                .set("tickRate", rate)
                .set("prefabs.ufo", ImmutableMap.of("mind", mind, "thinkEvery", every))
                .build()
                .start(1);
        long ufo = sim.spawn("ufo", 0, 0);
        sim.step(rate);
        float before = sim.x(ufo);
        sim.step(10L * rate);
        assertThat(sim.x(ufo) - before).isEqualTo(300);
    }

    @Test
    void aSnapshotInMidLineGoesOnAlikeInAFreshSimulation() {
        Scenario scenario =
                flying("-9,9,-9,9,-1,7\n0,5,0,5,3,2").set("tickRate", 50).build();
        Simulation sim = scenario.start(1);
        sim.spawn("ufo", 0, 0);
        for (int tick = 0; tick < 20; tick++) {
            Simulation fresh = scenario.start(2);
            fresh.restore(sim.snapshot());
            sim.step(31);
            fresh.step(31);
            assertThat(fresh.hash()).isEqualTo(sim.hash());
        }
    }

    @Test
    void aSuspendedScriptGoesOnWhereItWasAndDoesNotCatchUp() {
        Simulation sim = flying("1,1,0,0,-1,3\n0,0,1,1,-1,9").build().start(1);
        long ufo = sim.spawn("ufo", 0, 0);
        sim.step(2);
        sim.send(new SuspendMind(ufo));
        sim.step(50);
        sim.send(new ResumeMind(ufo));
        sim.step(2);
        assertThat(new float[] {sim.x(ufo), sim.y(ufo)}).containsExactly(3, 1);
    }

    @Test
    void aLeafPlaysItsScriptSoManyTimesAndTheNextFollowsWithNoGap() {
        Simulation sim = game("""
                {'scripts': {'inline': {'right': '1,1,0,0,-1,3', 'down': ['0,0,1,1,-1,1']}},
                 'prefabs': {'ufo': {'mind': 'both'}},
                 'trees': {'both': {'class': 'MemorySequence', 'children': [
                   {'class': 'RunScript', 'script': 'right', 'times': 2}, {'class': 'RunScript', 'script': 'down'}]}}}""").build().start(1);
        long ufo = sim.spawn("ufo", 0, 0);
        sim.step(10);
        assertThat(new float[] {sim.x(ufo), sim.y(ufo)}).containsExactly(6, 4);
    }

    @Property(seed = "1", tries = 40)
    void aScriptedBodyNeverEntersOrCrossesAWall(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(16, 12, (x, y) -> x != 8 && (x % 3 != 0 || y % 3 != 0));
        float radius = random.nextFloat(0.9f);
        Simulation sim = flying("-9,9,-9,9,-1,3")
                .map(grid)
                .set("scripts.scale", new float[] {0.01f, 0.1f, 1, 1000}[random.nextInt(4)])
                .set("prefabs.ufo.radius", radius)
                .build()
                .start(seed);
        long ufo = sim.spawn("ufo", 5, 5);
        for (int tick = 0; tick < 300; tick++) {
            sim.step();
            assertThat(sim.x(ufo)).isLessThan(8);
            assertThat(Discs.fits(grid::isOpen, sim.x(ufo), sim.y(ufo), radius)).isTrue();
        }
    }

    @Test
    void aBodySlidesAlongAWallEvenIfItStartsOverlappingOne() {
        Simulation sim = flying("1,1,1,1,-1,1")
                .map(new Grid(20, 3, (x, y) -> true))
                .set("scripts.scale", 0.5)
                .build()
                .start(1);
        long ufo = sim.spawn("ufo", 0.1f, 0.1f);
        sim.step(20);
        assertThat(sim.x(ufo)).isCloseTo(10.1f, offset(0.01f));
        assertThat(sim.y(ufo)).isCloseTo(2.6f, offset(0.01f));
    }

    @ParameterizedTest
    @CsvSource({"0,south", "1,east", "2,north", "3,east west", "4,north", "9,west"})
    void theTableTurnsWeaponNumbersIntoShots(int weapon, String victims) {
        Simulation sim = game("""
                {'scripts': {'weapons': {
                   '0': {'projectile': 'bolt'}, '1': {'projectile': 'bolt', 'direction': 0},
                   '2': {'projectile': 'bolt', 'aim': 'north'}, '3': {'projectile': 'bolt', 'spread': [-90, 90]},
                   '4': {'projectile': 'bolt', 'aim': 'target'}, 'default': {'projectile': 'bolt', 'direction': 180}}},
                 'prefabs': {
                   'ufo': {'mind': 'fire', 'facing': 90, 'sight': {'seeks': 'north', 'range': 9}},
                   'bolt': {'projectile': {'speed': 30, 'damage': 1, 'lifetime': 1}},
                   'north': {'stats': {'health': 1}}, 'south': {'extends': 'north'},
                   'east': {'extends': 'north'}, 'west': {'extends': 'north'}},
                 'entities': [{'prefab': 'ufo', 'at': [0, 0]}, {'prefab': 'north', 'at': [1, -5]},
                   {'prefab': 'south', 'at': [0, 5]}, {'prefab': 'east', 'at': [5, 0]}, {'prefab': 'west', 'at': [-5, 0]}]}""")
                .set("scripts.inline.fire", "0,0,0,0," + weapon + ",0\n0,0,0,0,-1,99")
                .build()
                .start(1);
        List<String> dead = new ArrayList<>();
        sim.on(Died.class, died -> dead.add(died.prefab()));
        sim.step(30);
        assertThat(dead).containsExactlyInAnyOrder(victims.split(" "));
    }

    @Test
    void faultsInTheSectionAreReportedWithTheirLines() {
        assertThatThrownBy(game("""
                {'scripts': {'inline': {'dive': '0,0,1,1,-1,1', 'bad': ['0,0,0,0,0,0',
                   '1,2']},
                  'weapons': {'0': {'projectile': 'ufo'}, 'laser': {'projectile': 'ufo'}}},
                 'prefabs': {'ufo': {}},
                 'trees': {'tree': {'class': 'RunScript', 'script': 'diev'}}}""")::build)
                .hasMessageFindingMatch("json:2:\\d+: each instruction is six numbers")
                .hasMessageFindingMatch("json:3:\\d+: \"ufo\" cannot be fired")
                .hasMessageContaining("got \"laser\"")
                .hasMessageContaining("unknown script \"diev\"; did you mean \"dive\"?");
    }
}
