package dev.tickwork.motion;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Setup;
import dev.tickwork.senses.Senses;
import java.util.function.IntPredicate;

/**
 * What a leaf moves to or from: a point, the agent's target or home, another entity that expressions can name, or the
 * nearest entity with a tag. After {@link #find}, the fields say where it is.
 */
final class Aim {
    /** How near, in cells, counts as there. */
    static final float NEAR = 0.05f;

    float x;
    float y;

    /** Its slot; or -1 for a point, such as where a target was last seen. */
    int entity = -1;

    private final Space space;
    private final IntPredicate finder;

    Aim(Setup setup, Node node) {
        space = setup.space();
        Senses senses = setup.find(Senses.class);
        if (node.isList()) {
            Point point = Point.read(node);
            finder = slot -> at(point.x(), point.y());
            return;
        }
        Node name = node.or("target");
        Expression.Handle named = setup.expressions().entity(name.text());
        if (senses != null && Names.fold(name.text()).equals("target")) {
            finder = slot -> senses.seesTarget(slot)
                    ? at(senses.target(slot))
                    : senses.target(slot) >= 0 && at(senses.lastKnownX(slot), senses.lastKnownY(slot));
        } else if (named != null) {
            finder = slot -> at(named.get(slot, -1));
        } else if (Names.fold(name.text()).equals("home")
                && setup.world().definitions().tags().find("home") == null) {
            finder = home(setup.require(Motion.class));
        } else {
            Neighbours tagged = space.neighbours(setup.world().definitions().tag(name));
            finder = slot -> at(tagged.nearest(slot, Float.POSITIVE_INFINITY, (self, other) -> true));
        }
    }

    /** The agent's home, whatever else has that name. */
    Aim(Setup setup) {
        space = setup.space();
        finder = home(setup.require(Motion.class));
    }

    /** False if there is no such thing for this agent. */
    boolean find(int slot) {
        return finder.test(slot);
    }

    /** The distance between centres at which the agent touches it. */
    float touching(int slot) {
        return entity < 0 ? 0 : space.radius(slot) + space.radius(entity);
    }

    boolean isReached(int slot, float stopAt) {
        return distance(slot) <= Math.max(stopAt, touching(slot)) + NEAR;
    }

    float distance(int slot) {
        return space.distance(slot, x, y);
    }

    private IntPredicate home(Motion motion) {
        return slot -> at(motion.homeX(slot), motion.homeY(slot));
    }

    private boolean at(float pointX, float pointY) {
        x = pointX;
        y = pointY;
        entity = -1;
        return true;
    }

    private boolean at(int slot) {
        at(space.x(slot), space.y(slot));
        entity = slot;
        return space.bodies().has(slot);
    }
}
