package dev.tickwork.bt;

import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** Passes on how nodes run to a game's own trace, and notes it for the one agent that an inspector has selected. */
final class Tracer {
    @Nullable
    TreeTrace listener;

    private final World world;
    private int focus = -1;
    /** Numbers the selected agent's thoughts, so that counting on makes all notes stale at once. */
    private long thought;

    private long thinker = Entity.NONE;
    private long thoughtAt;

    Tracer(Setup setup) {
        world = setup.world();
        world.store().onRestore(this::forget);
        setup.minds().onHalt(slot -> {
            if (slot == focus) {
                forget();
            }
        });
    }

    void focusOn(int slot) {
        focus = slot;
        forget();
    }

    boolean isIdle() {
        return listener == null && focus < 0;
    }

    boolean hears(int slot) {
        return listener != null || slot == focus;
    }

    void ticked(int slot, OutlineRow row, Status status) {
        if (slot == focus) {
            note(row, status);
        }
        if (listener != null) {
            listener.ticked(slot, row.node, status);
        }
    }

    /** How a node ran when an agent last thought; null if it did not, or that was not seen. */
    @Nullable
    Status noted(int slot, OutlineRow row) {
        return row.thought == thought && thinker == world.store().handle(slot) ? row.status : null;
    }

    private void note(OutlineRow row, Status status) {
        long entity = world.store().handle(focus);
        if (thinker != entity || thoughtAt != world.tick()) {
            thought++;
            thinker = entity;
            thoughtAt = world.tick();
        }
        row.thought = thought;
        row.status = status;
    }

    private void forget() {
        thinker = Entity.NONE;
    }
}
