package dev.tickwork.motion;

import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import java.util.Arrays;

/** The columns and tags that all parts of motion share, and each mover's wanted velocity for the running tick. */
final class Movers {
    static final float MAX_SPEED = 10_000;

    final Component all;
    final FloatColumn speed;
    final FloatColumn velocityX;
    final FloatColumn velocityY;

    /** How much others have lately kept a mover from going as it wants, from 0 to 1. */
    final FloatColumn heldUp;

    /** The entity that a mover is closing in on, and so does not steer round. */
    final EntityColumn quarry;

    /** Passes through other entities. */
    final Component intangible;

    /** Is steered round, and gives way to nobody. */
    final Component solid;

    /** Is moved by the game's own physics. */
    final Component external;

    /** By slot. Written and read within the motion phase, so not state. */
    float[] wantedX = {};

    float[] wantedY = {};

    Movers(Setup setup) {
        all = setup.component("mover");
        speed = all.floats("speed", 0);
        velocityX = all.floats("velocityX", 0);
        velocityY = all.floats("velocityY", 0);
        heldUp = all.floats("heldUp", 0);
        quarry = setup.component("closing").entities("on");
        intangible = setup.tag("intangible");
        solid = setup.tag("solid");
        external = setup.tag("external");
    }

    boolean isClosingIn(int slot, int other) {
        return Entity.slot(quarry.get(slot)) == other && quarry.slot(slot) == other;
    }

    void forgetWishes() {
        int extent = Math.max(all.extent(), solid.extent());
        if (wantedX.length < extent) {
            wantedX = new float[extent + extent / 4];
            wantedY = new float[wantedX.length];
        }
        Arrays.fill(wantedX, 0, extent, 0);
        Arrays.fill(wantedY, 0, extent, 0);
    }
}
