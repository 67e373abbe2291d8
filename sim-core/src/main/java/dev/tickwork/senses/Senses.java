package dev.tickwork.senses;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Variable;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Workers;
import dev.tickwork.world.World;

/**
 * Gives each entity that has {@code "sight"} a target: the nearest that it seeks and can see. One that slips out of
 * sight stays the target, at its last known position, until it is forgotten.
 */
public final class Senses {
    /** Built in. */
    public static final Plugin PLUGIN = Senses::install;

    /** {@code leastCosine} is that of the widest angle off its heading at which an entity still sees. */
    record Sight(
            float range, float angle, float leastCosine, boolean throughWalls, int memoryTicks, Neighbours sought) {}

    private static final int SLOTS_PER_RANGE = 128;

    private final World world;
    private final Space space;
    private final Component hidden;
    final Trait<Sight> sights;
    private final EntityColumn target;
    private final FloatColumn lastX;
    private final FloatColumn lastY;
    private final IntColumn ticksUnseen;
    private final Neighbours.Filter isVisible = this::canSee;
    private final Workers.Split looking;

    private Senses(Setup setup) {
        world = setup.world();
        space = setup.space();
        hidden = setup.tag("hidden");
        sights = setup.trait("sight", (prefab, sight) -> read(sight));
        target = sights.holders().entities("target");
        lastX = sights.holders().floats("lastX", 0);
        lastY = sights.holders().floats("lastY", 0);
        ticksUnseen = sights.holders().ints("ticksUnseen", 0);
        looking = world.workers().split(SLOTS_PER_RANGE, () -> {
            Neighbours.Scratch scratch = new Neighbours.Scratch();
            return (from, to) -> look(from, to, scratch);
        });
        setup.system("sight", Phase.SENSES, sights.holders(), this::look);
        setup.leaf("HasTarget", use -> needingSight(use, slot -> target(slot) >= 0));
        setup.leaf("SeesTarget", use -> needingSight(use, this::seesTarget));
        setup.expressions().variable("target", Variable.entity((self, other) -> target(self)));
    }

    private static void install(Setup setup) {
        Senses senses = new Senses(setup);
        setup.provide(Senses.class, senses);
        SightInsights.install(setup, senses);
    }

    private static Condition needingSight(LeafUse use, Condition test) {
        use.needsPrefabKey("sight");
        return test;
    }

    private Sight read(Node sight) {
        float angle = sight.get("angle").or(360).number(1, 360);
        return new Sight(
                sight.get("range").positive(),
                angle,
                angle == 360 ? -2 : (float) StrictMath.cos(angle * Math.PI / 360),
                sight.get("throughWalls").or(false).flag(),
                world.ticks(sight.get("forget").or(0).notNegative()),
                space.neighbours(world.definitions().tag(sight.get("seeks"))));
    }

    /** The slot of an entity's target, seen or remembered; or -1. */
    public int target(int slot) {
        return target.slot(slot);
    }

    /** Whether an entity saw its target when it last looked. */
    public boolean seesTarget(int slot) {
        return target(slot) >= 0 && ticksUnseen.get(slot) == 0;
    }

    /** Where an entity last saw a target. */
    public float lastKnownX(int slot) {
        return lastX.get(slot);
    }

    /** Where an entity last saw a target. */
    public float lastKnownY(int slot) {
        return lastY.get(slot);
    }

    /** Whether an entity with sight has another in range, in its field of view and in plain sight. */
    public boolean canSee(int slot, int other) {
        Sight sight = sights.get(slot);
        float dx = space.x(other) - space.x(slot);
        float dy = space.y(other) - space.y(slot);
        float distance = Space.length(dx, dy);
        return distance <= sight.range
                && !hidden.has(other)
                && dx * space.headingX(slot) + dy * space.headingY(slot) >= sight.leastCosine * distance
                && (sight.throughWalls || space.canSee(slot, other));
    }

    private void look(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            sights.get(slot).sought.prepare();
        }
        looking.run(sights.holders().extent());
    }

    private void look(int from, int to, Neighbours.Scratch scratch) {
        Component seeing = sights.holders();
        for (int slot = seeing.after(from - 1); slot >= 0 && slot < to; slot = seeing.after(slot)) {
            Sight sight = sights.get(slot);
            int seen = sight.sought.nearest(slot, sight.range, isVisible, scratch);
            if (seen >= 0) {
                target.point(slot, seen);
                lastX.set(slot, space.x(seen));
                lastY.set(slot, space.y(seen));
                ticksUnseen.set(slot, 0);
            } else if (target.get(slot) != Entity.NONE) {
                ticksUnseen.add(slot, 1);
                if (ticksUnseen.get(slot) > sight.memoryTicks) {
                    target.point(slot, -1);
                }
            }
        }
    }
}
