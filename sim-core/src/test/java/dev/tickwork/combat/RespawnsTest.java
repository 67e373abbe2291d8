package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenes;
import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.grid.Point;
import dev.tickwork.logic.Mind;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.world.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RespawnsTest {
    private static String heroWho(String respawn) {
        return """
    {'map': ['..........', '.........#'], 'prefabs': {
      'hero': {'stats': {'health': 3}, 'speed': 2, 'respawn': {%s},
        'weapon': {'damage': 1, 'range': 9, 'every': 0.1, 'targets': 'post'}, 'contact': {'damage': 1, 'hurts': 'post'}},
      'post': {'stats': {'health': 1000}}, 'flag': {},
      'tower': {'weapon': {'damage': 9, 'range': 20, 'every': 0.01, 'targets': 'hero'}}}}""".formatted(respawn);
    }

    @Test
    void theDeadLieStillAndHarmlessThenComeBackWhereTheyStarted() {
        Simulation sim = Scenes.start(heroWho("'after': 2"));
        long hero = sim.spawn("hero", 0.5f, 0.5f);
        List<Died> deaths = Scenes.heard(sim, Died.class);
        List<Respawned> returns = Scenes.heard(sim, Respawned.class);
        sim.send(new SetPosition(hero, 5.5f, 0.5f));
        sim.send(new SetStat(hero, "health", 0));
        sim.step();
        long post = sim.spawn("post", 6.2f, 0.5f);
        try (SyncTest test = new SyncTest(sim)) {
            sim.send(new MoveTo(hero, 2.5f, 1.5f));
            assertThat(test.step(59)).isEmpty();
            assertThat(List.of("dead", "hidden", "intangible")).allMatch(tag -> sim.is(hero, tag));
            assertThat(sim.x(hero)).isEqualTo(5.5f);
            assertThat(sim.stat(post, "health")).isEqualTo(1000);
            assertThat(test.step(1)).isEmpty();
        }
        assertThat(deaths).hasSize(1);
        assertThat(returns).containsExactly(new Respawned(hero, 0.5f, 0.5f));
        assertThat(List.of("dead", "hidden", "intangible")).noneMatch(tag -> sim.is(hero, tag));
        assertThat(sim.x(hero, 0)).isEqualTo(0.5f);
        assertThat(sim.stat(hero, "health")).isEqualTo(3);
        assertThat(sim.stat(post, "health")).isEqualTo(999);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'flag'", "[[2.5, 0.5], [7.5, 1.5]]"})
    void eachLifeStartsAtOneOfThePlacesAndLastsItsGrace(String at) {
        Simulation sim = Scenes.start(heroWho("'after': 1, 'grace': 0.5, 'at': " + at));
        sim.spawn("hero", 0.5f, 0.5f);
        sim.spawn("tower", 4.5f, 0.5f);
        sim.spawn("flag", 2.5f, 0.5f);
        sim.spawn("flag", 7.5f, 1.5f);
        List<Died> deaths = Scenes.heard(sim, Died.class);
        List<Respawned> returns = Scenes.heard(sim, Respawned.class);
        try (SyncTest test = new SyncTest(sim)) {
            assertThat(test.step(20 * 45)).isEmpty();
        }
        assertThat(deaths).hasSize(20);
        assertThat(returns)
                .hasSize(20)
                .extracting(back -> new Point(back.x(), back.y()))
                .containsOnly(new Point(2.5f, 0.5f), new Point(7.5f, 1.5f));
    }

    @Test
    void aShorterSpellOfProtectionDoesNotEndALongerOne() {
        Plugin ward = setup -> setup.system("ward", Phase.MINDS, setup.tag("hero"), slots -> {
            if (setup.world().tick() <= 2) {
                setup.require(Combat.class).protect(slots.first(), setup.world().tick() == 1 ? 1 : 0.1f);
            }
        });
        Simulation sim = Scenes.start(heroWho("'after': 1"), ward);
        long hero = sim.spawn("hero", 0.5f, 0.5f);
        sim.spawn("tower", 4.5f, 0.5f);
        sim.step(30);
        assertThat(sim.stat(hero, "health")).isEqualTo(3);
        sim.step();
        assertThat(sim.is(hero, "dead")).isTrue();
    }

    @Test
    void aMindIsHeldFromDeathToRespawn() {
        int[] thoughts = {0};
        Plugin counting = setup -> setup.section(
                "counter",
                name -> setup.minds().define(name, fields -> new Mind() {
                    @Override
                    public void think(int slot) {
                        thoughts[0]++;
                    }

                    @Override
                    public void halt(int slot) {}
                }));
        Simulation sim = Scenes.start(
                "{'counter': 'count', 'prefabs': {'sage': {'mind': 'count', 'stats': {'health': 1}, 'respawn': {'after': 1}}}}",
                counting);
        sim.send(new SetStat(sim.spawn("sage", 0, 0), "health", 0));
        sim.step(30);
        assertThat(thoughts[0]).isEqualTo(1);
        sim.step(5);
        assertThat(thoughts[0]).isEqualTo(6);
    }

    @Test
    void refusesAPlaceInAWallAndAPrefabThatCannotDie() {
        assertThat(Scenes.faults(Scenes.builder(heroWho("'after': 1, 'at': [9.5, 1.5]"))))
                .singleElement()
                .asString()
                .contains("is in a wall");
        assertThat(Scenes.faults(Scenes.builder("{'prefabs': {'rock': {'respawn': {'after': 1}}}}")))
                .singleElement()
                .asString()
                .contains("only what can die");
    }
}
