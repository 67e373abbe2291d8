package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Offset.offset;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Command;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectilesTest {
    private static final String PREFABS = """
            'prefabs': {
              'red': {'team': 'red', 'stats': {'health': 1}}, 'blue': {'team': 'blue', 'stats': {'health': 1}},
              'ghost': {'extends': 'blue', 'tags': ['invulnerable']},
              'biter': {'team': 'red', 'contact': {'damage': 1, 'hurts': 'red'}},
              'bolt': {'radius': 0.1, 'projectile': {'speed': 30, 'damage': 1, 'range': 100}}}""";

    private record Fire(long shooter, float x, float y) implements Command {}

    private static final Plugin TRIGGER = setup -> setup.command(
            "Fire",
            Fire.class,
            Codec.of(
                    (fire, out) -> {
                        out.writeLong(fire.shooter);
                        out.writeFloat(fire.x);
                        out.writeFloat(fire.y);
                    },
                    in -> new Fire(in.readLong(), in.readFloat(), in.readFloat())),
            fire -> {
                Prefab bolt = setup.world().definitions().prefabs().get("bolt");
                setup.require(Combat.class).fire(Entity.slot(fire.shooter), bolt, fire.x, fire.y);
                return null;
            });

    private static Scenario.Builder range() {
        return Scenes.builder("{" + PREFABS + "}").use(TRIGGER);
    }

    @ParameterizedTest
    @ValueSource(floats = {7, 30, 1000, 1_000_000})
    void aShotPassesAlliesAndTheInvulnerableAndStrikesTheFirstFoe(float speed) {
        Simulation sim =
                range().set("prefabs.bolt.projectile.speed", speed).build().start(1);
        long shooter = sim.spawn("red", 0, 0);
        sim.spawn("blue", 30, 0);
        sim.spawn("red", 5, 0);
        sim.spawn("ghost", 10, 0);
        long foe = sim.spawn("blue", 20, 0.3f);
        List<Died> deaths = Scenes.heard(sim, Died.class);
        List<Impact> impacts = Scenes.heard(sim, Impact.class);

        sim.send(new Fire(shooter, 9, 0));
        assertThat(new SyncTest(sim).step(200)).isEmpty();
        assertThat(deaths).containsExactly(new Died(foe, "blue", shooter));
        assertThat(impacts).singleElement().satisfies(hit -> assertThat(hit.x()).isCloseTo(19.6f, offset(0.01f)));
    }

    @Test
    void aShotKeepsItsOwnerAndTeamWhenTheOwnerIsGone() {
        Simulation sim = range().build().start(1);
        long shooter = sim.spawn("red", 0, 0);
        sim.spawn("red", 5, 0);
        long foe = sim.spawn("blue", 10, 0);
        List<Damaged> hits = Scenes.heard(sim, Damaged.class);
        sim.send(new Fire(shooter, 0, 0));
        sim.send(new Remove(shooter));
        sim.step(20);
        assertThat(hits).containsExactly(new Damaged(foe, shooter, 1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void alliesHurtEachOtherOnlyWithFriendlyFire(boolean friendlyFire) {
        Simulation sim =
                range().set("combat.friendlyFire", friendlyFire).build().start(1);
        long shooter = sim.spawn("red", 0, 0);
        long shot = sim.spawn("red", 5, 0);
        long bitten = sim.spawn("red", 0, 9);
        sim.spawn("biter", 0, 9.5f);
        sim.send(new Fire(shooter, 1, 0));
        sim.step(20);
        assertThat(List.of(sim.isAlive(shot), sim.isAlive(bitten))).containsOnly(!friendlyFire);
        assertThat(sim.isAlive(shooter)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "true,true,0.1,3,true",
        "true,true,0.1,1000000,true",
        "true,true,3,3,true",
        "true,false,0.1,3,false",
        "false,true,0.1,3,false"
    })
    void wallsStopShotsButFencesAndFogDoNot(boolean feet, boolean sight, float radius, float speed, boolean survives) {
        Grid grid = Grid.of(12, 1, (x, y) -> x == 5 ? new Cell(feet, sight, 1, null) : Cell.OPEN);
        Simulation sim = range().map(grid)
                .set("prefabs.bolt.radius", radius)
                .set("prefabs.bolt.projectile.speed", speed)
                .build()
                .start(1);
        long foe = sim.spawn("blue", 6.4f, 0.5f);
        sim.send(new Fire(sim.spawn("red", 0.5f, 0.5f), 1, 0));
        sim.step(200);
        assertThat(sim.isAlive(foe)).isEqualTo(survives);
        assertThat(sim.entities("bolt")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 30, 144})
    void theRangeIsTheSameAtAnyTickRate(int rate) {
        for (float distance : new float[] {100.4f, 100.6f}) {
            Simulation sim = range().set("tickRate", rate).build().start(1);
            long foe = sim.spawn("blue", distance, 0);
            sim.spawn("bolt", 0, 0);
            sim.step(4L * rate);
            assertThat(sim.isAlive(foe)).isEqualTo(distance > 100.5f);
            assertThat(sim.entities("bolt")).isEmpty();
        }
    }

    /** Against looking at both bodies at ten thousand moments of the tick. */
    @Property(seed = "1", tries = 150)
    void aShotMeetsAMovingBodyExactlyWhenTheirPathsDo(@ForAll long seed) {
        Random random = new Random(seed);
        float meet = random.nextFloat();
        float stepX = random.nextFloat(-80, 80);
        float stepY = random.nextFloat(-80, 80);
        float fromX = 50 * meet - stepX * meet + random.nextFloat(-1, 1);
        float fromY = -stepY * meet + random.nextFloat(-1, 1);
        double least = IntStream.rangeClosed(0, 10_000)
                .mapToDouble(i -> Math.hypot(fromX + (stepX - 50) * i / 1e4, fromY + stepY * i / 1e4))
                .min()
                .orElseThrow();
        Simulation sim = range().set("prefabs.bolt.projectile.speed", 1500)
                .use(setup -> setup.system(
                        "dash",
                        Phase.MOTION,
                        setup.tag("blue"),
                        slots -> setup.space().move(slots.first(), fromX + stepX, fromY + stepY)))
                .build()
                .start(1);
        long foe = sim.spawn("blue", fromX, fromY);
        sim.spawn("bolt", 0, 0);
        sim.step();
        if (Math.abs(least - 0.5) > 0.01) {
            assertThat(sim.isAlive(foe)).isEqualTo(least > 0.5);
        }
    }

    @Test
    void aProjectileMustEnd() {
        assertThat(Scenes.faults(range().set("prefabs.bolt.projectile.range", null)))
                .singleElement()
                .asString()
                .contains("give a \"range\" in cells or a \"lifetime\"");
    }
}
