package dev.tickwork.smartobjects;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Rays;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Stat;
import java.util.List;

/** The objects' side of claims: how many places, use points and units of stock are taken, and where users stand. */
final class Places {
    static final int ANYWHERE = -1;

    /** How far, in cells, a user's body may be from the object's, or from its use point. */
    private static final float REACH = 0.5f;

    final Vacancies vacancies = new Vacancies(this);

    private final Space space;
    private final Component inUse;
    private final List<IntColumn> claimed;
    private final List<IntColumn> using;
    private final IntColumn pointsTaken;

    Places(Setup setup, Offers offers) {
        space = setup.space();
        inUse = setup.tag("inUse");
        claimed = offers.byPlace(setup, "claimed", (objects, name) -> objects.ints(name, 0));
        using = offers.byPlace(setup, "using", (objects, name) -> objects.ints(name, 0));
        pointsTaken = offers.objects().ints("pointsTaken", 0);
        setup.world().store().onRestore(vacancies::forget);
    }

    /** How many more could claim it, by users and use points. */
    int free(int object, Interaction offer) {
        int byUsers = offer.users - claimed.get(offer.place).get(object);
        List<Point> points = offer.kind.usePoints();
        return points.isEmpty()
                ? byUsers
                : Math.min(byUsers, points.size() - Integer.bitCount(pointsTaken.get(object)));
    }

    /** The stock that is not reserved for those on their way. */
    float stockLeft(int object, Offers.Kind kind, Stat stock) {
        float left = stock.get(object);
        for (int place = 0; place < kind.offers().size(); place++) {
            left -= kind.offers().get(place).stock == stock
                    ? claimed.get(place).get(object) - using.get(place).get(object)
                    : 0;
        }
        return left;
    }

    boolean isTaken(int object, int point) {
        return (pointsTaken.get(object) >>> point & 1) != 0;
    }

    boolean isClaimed(int object) {
        return any(claimed, object);
    }

    void claim(int object, Interaction offer, int point, int change) {
        claimed.get(offer.place).add(object, change);
        if (point != ANYWHERE) {
            pointsTaken.set(object, pointsTaken.get(object) ^ 1 << point);
        }
        vacancies.changed(object, offer.kind);
    }

    void use(int object, Interaction offer, int change) {
        using.get(offer.place).add(object, change);
        if (any(using, object)) {
            inUse.add(object);
        } else {
            inUse.remove(object);
        }
    }

    /** Forgets all claims and uses, for them to be counted again. */
    void clear() {
        vacancies.forget();
        for (int object = inUse.first(); object >= 0; object = inUse.after(object)) {
            inUse.remove(object);
        }
        Component objects = pointsTaken.component();
        for (int object = objects.first(); object >= 0; object = objects.after(object)) {
            pointsTaken.set(object, 0);
            for (int place = 0; place < claimed.size(); place++) {
                claimed.get(place).set(object, 0);
                using.get(place).set(object, 0);
            }
        }
    }

    float x(int object, Interaction offer, int point) {
        return space.x(object)
                + (point == ANYWHERE ? 0 : offer.kind.usePoints().get(point).x());
    }

    float y(int object, Interaction offer, int point) {
        return space.y(object)
                + (point == ANYWHERE ? 0 : offer.kind.usePoints().get(point).y());
    }

    /** From an agent's body to the object's, or to the use point. */
    float gap(int slot, int object, Interaction offer, int point) {
        return space.distance(slot, x(object, offer, point), y(object, offer, point))
                - space.radius(slot)
                - (point == ANYWHERE ? space.radius(object) : 0);
    }

    boolean isAt(int slot, int object, Interaction offer, int point) {
        float gap = gap(slot, object, offer, point);
        if (gap > REACH) {
            return false;
        }
        Grid grid = space.grid();
        return grid == null
                || gap <= 0
                || Rays.canSee(grid, space.x(slot), space.y(slot), x(object, offer, point), y(object, offer, point));
    }

    private static boolean any(List<IntColumn> counts, int object) {
        for (int place = 0; place < counts.size(); place++) {
            if (counts.get(place).get(object) > 0) {
                return true;
            }
        }
        return false;
    }
}
