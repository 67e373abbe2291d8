package dev.tickwork.examples.crawl;

import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.EntityKey;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Stat;

/** A leaf that sets {@code goal} to the key of the lowest level, since a nearer one may lie behind a lock. */
final class NextKey {
    private NextKey() {}

    static void install(Setup setup) {
        Component keys = setup.tag("key");
        Stat level = setup.stat("level");
        EntityKey goal = setup.require(Blackboard.class).entity("goal");
        setup.condition("NextKey", hero -> {
            int next = keys.first();
            for (int key = next; key >= 0; key = keys.after(key)) {
                if (level.get(key) < level.get(next)) {
                    next = key;
                }
            }
            goal.set(hero, next);
            return next >= 0;
        });
    }
}
