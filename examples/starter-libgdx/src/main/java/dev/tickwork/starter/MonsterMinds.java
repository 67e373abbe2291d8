package dev.tickwork.starter;

import com.badlogic.gdx.Gdx;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.plugin.Host;
import dev.tickwork.plugin.Setup;
import java.util.function.IntFunction;

/** Runs a behaviour tree for each monster, in a simulation that has no map and moves nothing. */
final class MonsterMinds {
    private static final Scenario TREES = Scenario.builder()
            .use(new BehaviorTrees(), MonsterMinds::addLeaves)
            .load(name -> Gdx.files.classpath(name).read(), "monsters.json")
            .build();

    private final Level level;
    private final Simulation sim;

    /** Each monster gets an entity to hold its tree. That entity's id is the monster's place in the level's list. */
    MonsterMinds(Level level) {
        this.level = level;
        sim = TREES.start(level.number);
        Host host = sim.get(Host.class);
        host.attach(level);
        for (int id = 0; id < level.monsters.size(); id++) {
            host.identify(sim.spawn("monster", 0, 0), id);
        }
    }

    void think() {
        level.monsters.forEach(monster -> monster.isHunting = false);
        sim.step();
    }

    /** The leaves that monsters.json names. */
    private static void addLeaves(Setup setup) {
        Host host = setup.require(Host.class);
        IntFunction<Monster> monster = slot -> host.get(Level.class).monsters.get((int) host.id(slot));

        setup.condition("SeesHero", slot -> monster.apply(slot).sees(host.get(Level.class).hero));
        setup.action("RunAtHero", slot -> monster.apply(slot).runAt(host.get(Level.class).hero));
        setup.effect("PickSpot", slot -> monster.apply(slot).pickSpot());
        setup.action("WalkToSpot", slot -> monster.apply(slot).walkToSpot());
    }
}
