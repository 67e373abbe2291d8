package dev.tickwork.motion;

import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;

/** The {@code "pause"} of a leaf: a rest at the end of its walk. */
final class Pause {
    private final int ticks;
    private final IntColumn waited;

    Pause(Setup setup, LeafUse use) {
        ticks = setup.world().ticks(use.get("pause").or(0).notNegative());
        waited = use.intField();
    }

    void reset(int slot) {
        waited.set(slot, 0);
    }

    /** The status of the walk, with its success held back until the rest is over. */
    Status after(int slot, Status walk) {
        if (walk == Status.SUCCESS && waited.get(slot) < ticks) {
            waited.add(slot, 1);
            return Status.RUNNING;
        }
        return walk;
    }
}
