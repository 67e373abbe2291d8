package dev.tickwork.combat;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.EntityKey;
import dev.tickwork.logic.Expression;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.logic.Variable;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.function.IntUnaryOperator;

/** Offers the leaves {@code LastAttacker} and {@code Attack}, and the name {@code attacker}. */
final class CombatLeaves {
    /** In cells. More than a walk may end short by, so that a chase that stops at the range is within it. */
    private static final float LEEWAY = 0.1f;

    private final Setup setup;
    private final World world;
    private final Space space;
    private final Combat combat;
    private final Stat health;

    /** One for each entity, not each leaf, so that no change of branch or mind brings the next blow forward. */
    private final LongColumn readyAt;

    private CombatLeaves(Setup setup, Combat combat) {
        this.setup = setup;
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.health = setup.stat("health");
        this.readyAt = setup.component("attacking").longs("readyAt");
    }

    static void install(Setup setup, Combat combat) {
        CombatLeaves leaves = new CombatLeaves(setup, combat);
        setup.expressions().variable("attacker", Variable.entity((self, other) -> combat.lastAttacker(self)));
        setup.leaf("LastAttacker", leaves::lastAttacker);
        setup.leaf("Attack", use -> leaves.new Attack(use));
    }

    private Condition lastAttacker(LeafUse use) {
        int within = world.ticks(use.get("within").or(5).positive());
        EntityKey into =
                use.get("into").isPresent() ? setup.require(Blackboard.class).entity(use.get("into")) : null;
        return slot -> {
            int attacker = combat.lastAttacker(slot);
            boolean found = attacker != slot && lives(attacker) && world.tick() - combat.lastStruckAt(slot) <= within;
            if (found && into != null) {
                into.set(slot, attacker);
            }
            return found;
        };
    }

    /** One with no health at all, such as a trap, lives until it is removed. */
    private boolean lives(int slot) {
        return slot >= 0
                && !world.isLeaving(slot)
                && !combat.isDead(slot)
                && (health.get(slot) > 0 || !health.holders().has(slot));
    }

    /** Stands until its blow is ready, strikes once, and succeeds. */
    private final class Attack implements Action {
        private final float range;
        private final float damage;
        private final int restTicks;
        private final IntUnaryOperator victim;

        Attack(LeafUse use) {
            Node to = use.get("to").or("target");
            range = use.get("range").or(0).number(0, Space.MAX_COORDINATE);
            damage = use.get("damage").or(1).notNegative();
            restTicks = world.ticks(use.get("every").or(1).positive());
            Expression.Handle named = setup.expressions().entity(to.text());
            victim = named != null
                    ? ifInReach(named)
                    : nearestInReach(space.neighbours(world.definitions().tag(to)));
        }

        @Override
        public boolean canStart(int slot) {
            return victim.applyAsInt(slot) >= 0;
        }

        @Override
        public Status tick(int slot) {
            int other = victim.applyAsInt(slot);
            if (other < 0) {
                return Status.FAILURE;
            }
            space.face(slot, space.x(other) - space.x(slot), space.y(other) - space.y(slot));
            if (world.tick() < readyAt.get(slot)) {
                return Status.RUNNING;
            }
            combat.damage(other, damage, slot);
            readyAt.component().add(slot);
            readyAt.set(slot, world.tick() + restTicks);
            return Status.SUCCESS;
        }

        private IntUnaryOperator ifInReach(Expression.Handle named) {
            return slot -> {
                int other = named.get(slot, -1);
                return space.bodies().has(other) && canStrike(slot, other) ? other : -1;
            };
        }

        private IntUnaryOperator nearestInReach(Neighbours tagged) {
            Neighbours.Filter filter = this::canStrike;
            return slot -> tagged.nearest(slot, reach(slot, space.largestRadius()), filter);
        }

        private boolean canStrike(int slot, int other) {
            return combat.canHurt(slot, other)
                    && space.distance(slot, other) <= reach(slot, space.radius(other))
                    && space.canSee(slot, other);
        }

        private float reach(int slot, float otherRadius) {
            return Math.max(range, space.radius(slot) + otherRadius) + LEEWAY;
        }
    }
}
