package dev.tickwork.smartobjects;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression;
import dev.tickwork.logic.Expressions;
import dev.tickwork.logic.Minds;
import dev.tickwork.logic.Variable;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.List;

/** Lets an entity carry one other, which then moves with it, is out of harm's way, offers nothing and does not think. */
public final class Carrying {
    private final World world;
    private final Space space;
    private final Minds minds;
    private final Motion motion;
    private final Claims claims;
    private final List<Component> tagsOfALoad;
    private final EntityColumn load;
    private final EntityColumn carrier;
    private final LentTags tagsGiven;

    Carrying(Setup setup, Claims claims) {
        this.world = setup.world();
        this.space = setup.space();
        this.minds = setup.minds();
        this.motion = setup.require(Motion.class);
        this.claims = claims;
        tagsOfALoad = List.of(setup.tag("intangible"), setup.tag("invulnerable"));
        load = setup.component("carrying").entities("load");
        carrier = setup.component("carried").entities("by");
        tagsGiven = new LentTags(carrier.component().ints("tagsGiven", 0));
        setup.system("carrying", Phase.MOTION, carrier.component(), this::follow);
        Component dead = setup.tag("dead");
        setup.system("dropping", Phase.REVIEW, dead, slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                drop(slot);
            }
        });
        setup.world().onRemove(slot -> {
            drop(slot);
            drop(carrier(slot));
        });
        Expressions language = setup.expressions();
        language.variable("load", Variable.entity((self, other) -> load(self)));
        language.variable("carrier", Variable.entity((self, other) -> carrier(self)));
        language.function("drop", call -> (Expression.Truth) (self, other) -> drop(self));
        language.function("take", call -> {
            Expression.Handle what = call.entity(0);
            return (Expression.Truth) (self, other) -> take(self, what.get(self, other));
        });
        language.function("make", call -> {
            Prefab prefab = call.named(0, setup.world().definitions().prefabs());
            return (Expression.Truth) (self, other) -> make(self, prefab);
        });
    }

    /** The slot of what an entity carries, or -1. */
    public int load(int slot) {
        return load.slot(slot);
    }

    /** The slot of who carries an entity, or -1. */
    public int carrier(int slot) {
        return carrier.slot(slot);
    }

    /** Picks an entity up, also from another's hands. False if its hands are full, or it would carry itself. */
    public boolean take(int slot, int item) {
        if (!canTake(slot, item)) {
            return false;
        }
        // Stopping what the item is part of has effects of its own, so that comes first, and then a second look.
        minds.hold(item);
        claims.evict(item, slot);
        if (!canTake(slot, item)) {
            minds.release(item);
            return false;
        }
        drop(carrier(item));
        load.component().add(slot);
        load.point(slot, item);
        carrier.component().add(item);
        carrier.point(item, slot);
        tagsGiven.lend(item, tagsOfALoad);
        motion.stop(item);
        return true;
    }

    private boolean canTake(int slot, int item) {
        int above = slot;
        while (above >= 0 && above != item) {
            above = carrier(above);
        }
        return above < 0 && space.bodies().has(slot) && space.bodies().has(item) && load(slot) < 0;
    }

    /** Puts down what an entity carries, where it stands. False if it carries nothing. */
    public boolean drop(int slot) {
        int item = load(slot);
        if (item < 0) {
            return false;
        }
        tagsGiven.takeBack(item, tagsOfALoad);
        space.move(item, space.x(slot), space.y(slot));
        carrier.component().remove(item);
        load.component().remove(slot);
        minds.release(item);
        return true;
    }

    /** The new entity comes when the running phase ends; if the hands are full by then, it lies where it was made. */
    private boolean make(int slot, Prefab prefab) {
        if (space.bodies().has(slot)) {
            long maker = world.store().handle(slot);
            space.spawn(
                    prefab,
                    space.x(slot),
                    space.y(slot),
                    item -> take(world.store().find(maker), item));
        }
        return space.bodies().has(slot);
    }

    private void follow(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            int walker = slot;
            while (carrier(walker) >= 0) {
                walker = carrier(walker);
            }
            space.move(slot, space.x(walker), space.y(walker));
        }
    }
}
