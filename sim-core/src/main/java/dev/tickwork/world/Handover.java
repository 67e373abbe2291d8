package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Adoption;
import dev.tickwork.state.Image;
import dev.tickwork.state.Snapshot;
import dev.tickwork.state.Store;
import java.util.List;

/** Lets a fresh world take over from another, or from a save. Games use {@code reload} and {@code load} instead. */
public final class Handover {
    private final World world;
    private boolean isPinned;

    Handover(World world) {
        this.world = world;
    }

    /** Refuses, or allows again, that another world takes this one's place, for a server that holds on to it. */
    public void pin(boolean pinned) {
        isPinned = pinned;
    }

    /** Fills this fresh world as {@link Store#adopt} does, with some work of the caller's before it is finished. */
    public void adopt(Image image, List<String> expendable, Runnable repair) {
        Adoption adoption = world.store().adopt(image, expendable);
        world.runner().guarded(() -> {
            repair.run();
            adoption.finish();
        });
    }

    /**
     * Takes over from another world: its state, by name, and its listeners and unread commands.
     *
     * @param tidy run in the old world first
     * @param expendable as for {@link Store#adopt}
     * @throws IllegalArgumentException if state would be lost; the old world is then as it was
     */
    public void takeOver(World old, Runnable tidy, List<String> expendable) {
        old.handover().checkCanLeave("reload");
        Snapshot before = new Snapshot();
        old.runner().snapshot(before);
        try {
            old.runner().guarded(tidy);
            adopt(old.store().image(), expendable, () -> {});
        } catch (RuntimeException e) {
            old.runner().undo(before);
            throw e;
        }
        takeListeners(old);
    }

    /** Takes over the listeners of a world whose state is given up, with its events and commands under way. */
    public void replace(World old) {
        old.handover().checkCanLeave("change the map");
        old.runner().checkIdle();
        old.runner().afterJump();
        takeListeners(old);
    }

    private void takeListeners(World old) {
        world.events().takeOver(old.events());
        world.commands().takeOver(old.commands());
        world.workers().takeOver(old.workers());
    }

    private void checkCanLeave(String what) {
        checkState(
                !world.runner().recording.isOn(),
                "cannot %s while a history records, or a recorder; close it first",
                what);
        checkState(!isPinned, "cannot %s while a server runs the simulation; open a new room", what);
    }
}
