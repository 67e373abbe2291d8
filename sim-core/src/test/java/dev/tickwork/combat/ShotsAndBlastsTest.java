package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Offset.offset;

import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.grid.Grid;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShotsAndBlastsTest {
    private static final String PREFABS = """
    {'prefabs': {'man': {'stats': {'health': 100}}, 'red': {'extends': 'man', 'team': 'red'},
      'grenade': {'radius': 0.1, 'projectile': {'speed': 7, 'lifetime': 1, 'blast': {'radius': 3, 'damage': 40}}}}}""";

    /** Random walls and men. Its reference geometry clips a line against every wall's box and every man's circle. */
    private static final class Yard {
        static final int SIDE = 16;
        final boolean[][] isWall = new boolean[SIDE + 2][SIDE + 2];
        final List<Long> men = new ArrayList<>();
        final Random random;
        final Simulation sim;
        Consumer<Combat> act = combat -> {};

        Yard(long seed) {
            random = new Random(seed);
            for (int x = 0; x < SIDE + 2; x++) {
                for (int y = 0; y < SIDE + 2; y++) {
                    isWall[x][y] = x % (SIDE + 1) == 0 || y % (SIDE + 1) == 0 || random.nextInt(8) == 0;
                }
            }
            sim = Scenes.builder(PREFABS)
                    .map(new Grid(SIDE + 2, SIDE + 2, (x, y) -> !isWall[x][y]))
                    .use(setup -> setup.system("act", Phase.COMBAT, () -> act.accept(setup.require(Combat.class))))
                    .build()
                    .start(1);
            while (men.size() < 30) {
                float x = 1 + random.nextFloat() * SIDE;
                float y = 1 + random.nextFloat() * SIDE;
                if (!isWall[(int) x][(int) y]) {
                    men.add(sim.spawn("man", x, y));
                }
            }
        }

        double toWall(double x, double y, double angle) {
            double nearest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < SIDE + 2; i++) {
                for (int j = 0; j < SIDE + 2; j++) {
                    double left = (i - x) / Math.cos(angle);
                    double right = (i + 1 - x) / Math.cos(angle);
                    double top = (j - y) / Math.sin(angle);
                    double bottom = (j + 1 - y) / Math.sin(angle);
                    double in = Math.max(Math.min(left, right), Math.min(top, bottom));
                    double out = Math.min(Math.max(left, right), Math.max(top, bottom));
                    if (isWall[i][j] && in <= out && out >= 0) {
                        nearest = Math.min(nearest, in);
                    }
                }
            }
            return nearest;
        }

        double toMan(double x, double y, double angle, long man) {
            double distance = Math.hypot(sim.x(man) - x, sim.y(man) - y);
            double off = Math.atan2(sim.y(man) - y, sim.x(man) - x) - angle;
            double aside = distance * Math.sin(off);
            if (distance <= 0.4) {
                return 0;
            }
            return Math.cos(off) < 0 || Math.abs(aside) > 0.4
                    ? Double.POSITIVE_INFINITY
                    : distance * Math.cos(off) - Math.sqrt(0.16 - aside * aside);
        }
    }

    @Property(seed = "1", tries = 300)
    void aShotEndsAtTheFirstWallOrBodyOrAtItsRange(@ForAll long seed) {
        Yard yard = new Yard(seed);
        long shooter = yard.men.remove(0);
        float x = yard.sim.x(shooter);
        float y = yard.sim.y(shooter);
        double angle = yard.random.nextDouble() * 2 * Math.PI;
        List<Shot> shots = Scenes.heard(yard.sim, Shot.class);
        yard.act = combat ->
                combat.shoot(Entity.slot(shooter), 3 * (float) Math.cos(angle), 3 * (float) Math.sin(angle), 8, 20);
        yard.sim.step();

        double end = Math.min(8, yard.toWall(x, y, angle));
        long victim = Entity.NONE;
        for (long man : yard.men) {
            if (yard.toMan(x, y, angle, man) < end) {
                end = yard.toMan(x, y, angle, man);
                victim = man;
            }
        }
        assertThat(shots).extracting(Shot::victim).containsExactly(victim);
        assertThat((double) shots.get(0).toX()).isCloseTo(x + end * Math.cos(angle), offset(1e-3));
        assertThat((double) shots.get(0).toY()).isCloseTo(y + end * Math.sin(angle), offset(1e-3));
        for (long man : yard.men) {
            assertThat(yard.sim.stat(man, "health")).isEqualTo(man == victim ? 80 : 100);
        }
    }

    @Property(seed = "1", tries = 100)
    void aBlastFadesWithDistanceAndStopsAtWalls(@ForAll long seed) {
        Yard yard = new Yard(seed);
        float x = yard.sim.x(yard.men.get(0));
        float y = yard.sim.y(yard.men.get(0));
        yard.act = combat -> combat.blast(x, y, new Blast(6, 60, 0.5f), -1);
        yard.sim.step();
        for (long man : yard.men) {
            double distance = Math.hypot(yard.sim.x(man) - x, yard.sim.y(man) - y);
            double angle = Math.atan2(yard.sim.y(man) - y, yard.sim.x(man) - x);
            boolean isReached = distance <= 6 && yard.toWall(x, y, angle) > distance - 0.4;
            assertThat((double) yard.sim.stat(man, "health"))
                    .isCloseTo(isReached ? 40 + 5 * distance : 100, offset(1e-3));
        }
    }

    private static Simulation throwingEast(Grid grid) {
        Plugin pitch = setup -> setup.system("pitch", Phase.MINDS, setup.tag("red"), slots -> {
            if (setup.world().tick() == 1) {
                setup.require(Combat.class)
                        .fire(
                                slots.first(),
                                setup.world().definitions().prefabs().get("grenade"),
                                1,
                                0);
            }
        });
        return Scenes.builder(PREFABS).map(grid).use(pitch).build().start(1);
    }

    @Test
    void aGrenadeThatMeetsAWallHurtsOnlyItsOwnSideOfItAndItsThrowerButNoAlly() {
        Simulation sim = throwingEast(new Grid(12, 5, (x, y) -> x != 3));
        long thrower = sim.spawn("red", 1.5f, 2.5f);
        sim.spawn("red", 2.5f, 1.5f);
        long near = sim.spawn("man", 2.5f, 4.5f);
        sim.spawn("man", 4.5f, 2.5f);
        List<Damaged> hits = Scenes.heard(sim, Damaged.class);
        try (SyncTest test = new SyncTest(sim)) {
            assertThat(test.step(40)).isEmpty();
        }
        assertThat(hits).containsExactly(new Damaged(thrower, thrower, 40), new Damaged(near, thrower, 40));
    }

    @Test
    void aGrenadeThatMeetsNothingGoesOffWhenItIsSpent() {
        Simulation sim = throwingEast(new Grid(12, 5, (x, y) -> true));
        sim.spawn("red", 1.5f, 2.5f);
        long man = sim.spawn("man", 8.5f, 4.5f);
        List<Exploded> blasts = Scenes.heard(sim, Exploded.class);
        sim.step(29);
        assertThat(blasts).isEmpty();
        sim.step(20);
        assertThat(blasts).hasSize(1);
        assertThat(blasts.get(0).x()).isCloseTo(8.5f, offset(1e-3f));
        assertThat(sim.stat(man, "health")).isEqualTo(60);
    }

    @Test
    void aLongShotStrikesTheNearestAtEveryDistance() {
        Simulation sim = Scenes.builder(PREFABS).build().start(1);
        Store store = sim.get(World.class).store();
        int shooter = store.slot(sim.spawn("man", 0, 0));
        for (float x = 200; x > 0.5f; x -= 0.125f) {
            int nearest = store.slot(sim.spawn("man", x, 0.25f));

            assertThat(sim.get(Combat.class).shoot(shooter, 1, 0, 300, 0)).isEqualTo(nearest);
        }
    }
}
