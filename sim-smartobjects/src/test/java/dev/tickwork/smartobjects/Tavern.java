package dev.tickwork.smartobjects;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.state.Entity;
import java.util.ArrayList;
import java.util.List;

/** A small world for tests, to which each adds content of its own, written with single quotes. */
final class Tavern {
    final Simulation sim;
    final List<InteractionEnded> ended = new ArrayList<>();

    Tavern(String more, Plugin... plugins) {
        this(1, more, plugins);
    }

    Tavern(long seed, String more, Plugin... plugins) {
        sim = builder(more).use(plugins).build().start(seed);
        sim.on(InteractionEnded.class, ended::add);
    }

    static Scenario.Builder builder(String more) {
        return Scenario.builder()
                .use(new SmartObjects(), new BehaviorTrees())
                .json("""
                {"stats": {"hunger": {"min": 0, "max": 1}, "thirst": {"min": 0, "max": 1}, "gold": {}},
                 "needs": {"hunger": {}, "thirst": {}},
                 "trees": {"guest": {"class": "MeetNeeds"}},
                 "prefabs": {
                   "guest": {"speed": 3, "stats": {"hunger": 0.2, "thirst": 1, "gold": 0}, "mind": "guest"},
                   "pie": {"offers": {"eat": {"duration": 2, "gains": {"hunger": 0.6}}}},
                   "well": {"offers": {"drink": {"duration": 2, "gains": {"thirst": 0.6}}}}}}""")
                .json(more.replace('\'', '"').replace('`', '\''));
    }

    void play(double seconds) {
        sim.step(Math.round(seconds * 30));
    }

    int[] claimsOf(long agent) {
        return sim.get(Claims.class).objectsOf(Entity.slot(agent));
    }

    List<String> story() {
        return ended.stream()
                .map(end -> (end.completed() ? "" : "~") + end.interaction())
                .toList();
    }
}
