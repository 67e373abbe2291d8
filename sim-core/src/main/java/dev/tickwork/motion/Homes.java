package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Variable;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;

/** The point that each mover belongs to. An entity that has none is at home wherever it is. */
final class Homes {
    private final Space space;
    private final Component settled;
    private final FloatColumn homeX;
    private final FloatColumn homeY;

    Homes(Setup setup) {
        space = setup.space();
        settled = setup.component("homed");
        homeX = settled.floats("x", 0);
        homeY = settled.floats("y", 0);
        setup.expressions().variable("fromHome", Variable.amount((self, other) -> distance(self)));
    }

    float x(int slot) {
        return settled.has(slot) ? homeX.get(slot) : space.x(slot);
    }

    float y(int slot) {
        return settled.has(slot) ? homeY.get(slot) : space.y(slot);
    }

    void set(int slot, float x, float y) {
        settled.add(slot);
        homeX.set(slot, x);
        homeY.set(slot, y);
    }

    private float distance(int slot) {
        return space.distance(slot, x(slot), y(slot));
    }
}
