package dev.tickwork.examples.siege;

import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.EntityKey;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.Objects;

/** A leaf that picks the best of the enemies in sight as {@code foe}. Each faction has its own idea of best. */
final class Search implements Condition {
    private final World world;
    private final Space space;
    private final Stat health;
    private final Neighbours monsters;
    private final EntityKey foe;
    private final float range;

    /** Lower is better. */
    private final Amount rank;

    /** Filled anew by each search, so not state. */
    private int[] found = new int[16];

    private Search(Setup setup, LeafUse use, Amount rank) {
        this.world = setup.world();
        this.space = setup.space();
        this.health = setup.stat("health");
        this.monsters = space.neighbours(setup.tag("monster"));
        this.foe = setup.require(Blackboard.class).entity("foe");
        this.range = use.get("range").or(8).positive();
        this.rank = rank;
    }

    static void install(Setup setup) {
        Stat health = setup.stat("health");
        setup.leaf("NearestEnemy", use -> new Search(setup, use, setup.space()::distance));
        setup.leaf("WeakestEnemy", use -> new Search(setup, use, (self, other) -> health.get(other)));
    }

    @Override
    public boolean test(int slot) {
        int best = -1;
        for (int i = 0, count = findNear(slot); i < count; i++) {
            if (isEnemyInSight(slot, found[i]) && (best < 0 || rank.get(slot, found[i]) < rank.get(slot, best))) {
                best = found[i];
            }
        }
        foe.set(slot, best);
        return best >= 0;
    }

    private int findNear(int slot) {
        int count = monsters.find(space.x(slot), space.y(slot), range, found);
        if (count <= found.length) {
            return count;
        }
        found = new int[2 * count];
        return findNear(slot);
    }

    private boolean isEnemyInSight(int slot, int other) {
        return !Objects.equals(world.prefabOf(slot), world.prefabOf(other))
                && health.get(other) > 0
                && space.canSee(slot, other);
    }
}
