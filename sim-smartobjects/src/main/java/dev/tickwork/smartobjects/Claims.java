package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.SymbolColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who has claimed what, and who is using it. Every claim ends in {@link #release}, whatever the reason. */
public final class Claims {
    /** How far apart, in cells, the bodies of a user and an object may be. */
    private static final float REACH = 0.5f;

    private final World world;
    private final Space space;
    private final Component claimants;
    private final EntityColumn object;
    private final SymbolColumn<Interaction> interaction;
    private final Component users;
    private final IntColumn ticksDone;

    /** A bit for each granted tag that the user did not have before, and so loses afterwards. */
    private final IntColumn granted;

    private final Component completed;

    /** On objects: the claims on each of their interactions. */
    private final List<IntColumn> claimCounts = new ArrayList<>();

    Claims(Setup setup, Offers offers) {
        world = setup.world();
        space = setup.space();
        claimants = setup.component("claim");
        object = claimants.entities("object");
        interaction = claimants.symbols("interaction", offers.all());
        users = setup.component("using");
        ticksDone = users.ints("ticks", 0);
        granted = users.ints("granted", 0);
        completed = setup.component("completedUse");
        setup.afterPrefabs(() -> {
            int places = offers.all().stream()
                    .mapToInt(offer -> offer.place() + 1)
                    .max()
                    .orElse(0);
            for (int place = 0; place < places; place++) {
                claimCounts.add(offers.objects().ints("claims" + place, 0));
            }
        });
        setup.system("interactions", Phase.INTERACTIONS, users, this::use);
        world.onRemove(this::forget);
    }

    /** The object that an agent is using or on its way to, as a slot; or -1. */
    public int objectOf(int slot) {
        return object.slot(slot);
    }

    /** The name of the interaction that an agent is in the middle of, or null. */
    public @Nullable String activity(int slot) {
        return users.has(slot) ? claimed(slot).verb() : null;
    }

    boolean hasRoom(int onObject, Interaction wanted) {
        return claimCounts.get(wanted.place()).get(onObject) < wanted.users();
    }

    /** Whether an agent is close enough to an object to use it. */
    boolean isAt(int slot, int onObject) {
        return space.distance(slot, onObject) <= space.radius(slot) + space.radius(onObject) + REACH
                && space.canSee(slot, onObject);
    }

    void claim(int slot, int onObject, Interaction wanted) {
        release(slot, false);
        claimants.add(slot);
        object.point(slot, onObject);
        interaction.set(slot, wanted);
        claimCounts.get(wanted.place()).add(onObject, 1);
    }

    void begin(int slot) {
        Interaction begun = claimed(slot);
        users.add(slot);
        for (int i = 0; i < begun.grants().size(); i++) {
            if (!begun.grants().get(i).has(slot)) {
                begun.grants().get(i).add(slot);
                granted.set(slot, granted.get(slot) | 1 << i);
            }
        }
        if (world.events().isHeard(InteractionStarted.class)) {
            world.events().emit(new InteractionStarted(world.store().handle(slot), object.get(slot), begun.verb()));
        }
    }

    boolean isUsing(int slot) {
        return users.has(slot);
    }

    /** Running while the agent holds a claim; afterwards, whether it saw the interaction through. */
    Status progress(int slot) {
        return claimants.has(slot) ? Status.RUNNING : completed.has(slot) ? Status.SUCCESS : Status.FAILURE;
    }

    boolean isRestoring(int slot, Stat stat) {
        return users.has(slot) && claimed(slot).raises(stat);
    }

    void release(int slot, boolean complete) {
        completed.remove(slot);
        if (!claimants.has(slot)) {
            return;
        }
        Interaction ended = claimed(slot);
        claimCounts.get(ended.place()).add(objectOf(slot), -1);
        for (int i = 0; i < ended.grants().size(); i++) {
            if ((granted.get(slot) >>> i & 1) != 0) {
                ended.grants().get(i).remove(slot);
            }
        }
        if (users.has(slot) && world.events().isHeard(InteractionEnded.class)) {
            world.events()
                    .emit(new InteractionEnded(world.store().handle(slot), object.get(slot), ended.verb(), complete));
        }
        if (complete) {
            completed.add(slot);
        }
        users.remove(slot);
        claimants.remove(slot);
    }

    private void use(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (!isAt(slot, objectOf(slot))) {
                release(slot, false);
                continue;
            }
            Interaction current = claimed(slot);
            for (int i = 0; i < current.gains().size(); i++) {
                Interaction.Gain gain = current.gains().get(i);
                if (gain.stat().holders().has(slot)) {
                    gain.stat().add(slot, gain.amount() / current.ticks());
                }
            }
            ticksDone.add(slot, 1);
            if (ticksDone.get(slot) == current.ticks()) {
                release(slot, true);
            }
        }
    }

    private void forget(int removed) {
        release(removed, false);
        for (int slot = isClaimed(removed) ? claimants.first() : -1; slot >= 0; slot = claimants.after(slot)) {
            if (objectOf(slot) == removed) {
                release(slot, false);
            }
        }
    }

    private boolean isClaimed(int onObject) {
        for (int i = 0; i < claimCounts.size(); i++) {
            if (claimCounts.get(i).get(onObject) > 0) {
                return true;
            }
        }
        return false;
    }

    private Interaction claimed(int slot) {
        return requireNonNull(interaction.get(slot));
    }
}
