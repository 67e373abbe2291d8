package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.logic.Minds;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.SymbolColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who has claimed what, and who is using it. Every claim ends in {@link #release}, whatever the reason. */
public final class Claims {
    /** The most claims that one agent holds. */
    static final int HANDS = 4;

    /** One of an agent's claims. */
    static final class Hand {
        final int index;
        final Component holders;
        final EntityColumn object;
        final SymbolColumn<Interaction> offer;
        final IntColumn point;

        /** Where the object was when the agent last set off for it. */
        final FloatColumn seenX;

        final FloatColumn seenY;

        /** 1 once the object, being an agent, is waiting for the claim to end. */
        final IntColumn holdsMind;

        Hand(Setup setup, Offers offers, int index) {
            this.index = index;
            holders = setup.component("claim" + index);
            object = holders.entities("object");
            offer = holders.symbols("interaction", offers.all()).ofKind("interaction");
            point = holders.ints("point", 0);
            seenX = holders.floats("seenX", 0);
            seenY = holders.floats("seenY", 0);
            holdsMind = holders.ints("holdsMind", 0);
        }

        Interaction offer(int slot) {
            return requireNonNull(offer.get(slot));
        }
    }

    /** Why a claim ends. */
    enum End {
        FINISHED,
        /** The object was out of reach or refused, so the agent shuns it for a while. */
        FAILED,
        ABANDONED
    }

    final List<Hand> hands = new ArrayList<>();
    final List<InteractionEffects> effects = new ArrayList<>();
    final Component users;
    final IntColumn usingHand;

    /** Winds up a use whose claim has just been released. */
    interface UseEnder {
        void end(int slot, int object, Interaction offer, boolean finished);
    }

    UseEnder ender = (slot, object, offer, finished) -> {};

    private final World world;
    private final Minds minds;
    private final Places places;
    private final Disappointments disappointments;
    private final IntColumn ticket;
    private final IntColumn detained;
    private final Component completed;
    private final LongColumn lapsesAt;

    Claims(Setup setup, Offers offers, Places places, Disappointments disappointments) {
        this.world = setup.world();
        this.minds = setup.minds();
        this.places = places;
        this.disappointments = disappointments;
        IntStream.range(0, HANDS).forEach(index -> hands.add(new Hand(setup, offers, index)));
        users = setup.component("using");
        usingHand = users.ints("hand", 0);
        ticket = setup.component("claimant").ints("ticket", 0);
        detained = setup.component("detained").ints("by", 0);
        completed = setup.component("completedUse");
        lapsesAt = setup.component("lease").longs("lapsesAt");
        setup.system("leases", Phase.INTERACTIONS, lapsesAt.component(), this::lapse);
        minds.onHalt(this::releaseAll);
        world.onRemove(object -> evict(object, -1));
    }

    /** The object that an agent is using or, failing that, the first that it has claimed; as a slot, or -1. */
    public int objectOf(int slot) {
        Hand hand = users.has(slot) ? inUse(slot) : find(slot, null);
        return hand == null ? -1 : hand.object.slot(slot);
    }

    /** All the objects that an agent has claimed, as slots. */
    public int[] objectsOf(int slot) {
        return hands.stream()
                .filter(hand -> hand.holders.has(slot))
                .mapToInt(hand -> hand.object.slot(slot))
                .toArray();
    }

    /** The name of the interaction that an agent is in the middle of, or null. */
    public @Nullable String activity(int slot) {
        return users.has(slot) ? inUse(slot).offer(slot).verb : null;
    }

    /** Adds effects in Java to every interaction. Call it while installing. */
    public void listen(InteractionEffects more) {
        effects.add(more);
    }

    Hand inUse(int slot) {
        return hands.get(usingHand.get(slot));
    }

    boolean isUsing(int slot, Hand hand) {
        return users.has(slot) && inUse(slot) == hand;
    }

    /** The agent's first claim on an object with a tag, or on any. */
    @Nullable
    Hand find(int slot, @Nullable Component tag) {
        for (int i = 0; i < HANDS; i++) {
            Hand hand = hands.get(i);
            if (hand.holders.has(slot) && (tag == null || tag.has(hand.object.slot(slot)))) {
                return hand;
            }
        }
        return null;
    }

    /** The agent's claim on this very offer, or null. */
    @Nullable
    Hand find(int slot, int object, Interaction offer) {
        for (int i = 0; i < HANDS; i++) {
            Hand hand = hands.get(i);
            if (hand.offer.get(slot) == offer && hand.object.slot(slot) == object) {
                return hand;
            }
        }
        return null;
    }

    /** Tells one set of an agent's claims from the next, so that a halted leaf releases only its own. */
    int ticket(int slot) {
        return ticket.get(slot);
    }

    /** Drops an agent's claims to make way for a new set. */
    void renew(int slot) {
        releaseAll(slot);
        ticket.component().add(slot);
        ticket.add(slot, 1);
        completed.remove(slot);
    }

    void claim(int slot, int index, int object, Interaction offer, int point) {
        Hand hand = hands.get(index);
        hand.holders.add(slot);
        hand.object.point(slot, object);
        hand.offer.set(slot, offer);
        hand.point.set(slot, point);
        places.claim(object, offer, point, 1);
    }

    /** Has the agent that is the object of a claim wait until the claim ends. Any other object needs no asking. */
    void detain(int slot, Hand hand) {
        int object = hand.object.slot(slot);
        if (hand.holdsMind.get(slot) == 0 && minds.nameOf(object) != null) {
            hand.holdsMind.set(slot, 1);
            detained.component().add(object);
            detained.add(object, 1);
            minds.hold(object);
        }
    }

    boolean isDetained(int agent) {
        return detained.get(agent) > 0;
    }

    /** Has the agent's claims lapse after some ticks, unless this is called again. */
    void lease(int slot, long ticks) {
        lapsesAt.component().add(slot);
        lapsesAt.set(slot, world.tick() + ticks);
    }

    boolean hasJustCompleted(int slot) {
        return completed.has(slot);
    }

    /** Whether the agent's last use was seen through. Asking forgets it. */
    boolean takeCompleted(int slot) {
        boolean was = completed.has(slot);
        completed.remove(slot);
        return was;
    }

    boolean isRestoring(int slot, Stat stat) {
        return users.has(slot) && inUse(slot).offer(slot).raises(stat);
    }

    void releaseAll(int slot) {
        for (int i = 0; i < HANDS; i++) {
            release(slot, hands.get(i), End.ABANDONED);
        }
        lapsesAt.component().remove(slot);
    }

    /** Releases everyone's claims on an object, but for one agent's. */
    void evict(int object, int spared) {
        for (int i = 0; i < HANDS && places.isClaimed(object); i++) {
            Hand hand = hands.get(i);
            for (int slot = hand.holders.first();
                    slot >= 0 && places.isClaimed(object);
                    slot = hand.holders.after(slot)) {
                if (slot != spared && hand.object.slot(slot) == object) {
                    release(slot, hand, End.ABANDONED);
                }
            }
        }
    }

    /** Effects come last, when the books are in order, since they may lead to further releases. */
    void release(int slot, Hand hand, End end) {
        if (!hand.holders.has(slot)) {
            return;
        }
        int object = hand.object.slot(slot);
        Interaction offer = hand.offer(slot);
        boolean wasInUse = isUsing(slot, hand);
        places.claim(object, offer, hand.point.get(slot), -1);
        letGo(slot, hand);
        if (end == End.FINISHED) {
            completed.add(slot);
        } else if (end == End.FAILED) {
            disappointments.shun(slot, object);
        }
        if (wasInUse) {
            ender.end(slot, object, offer, end == End.FINISHED);
        }
    }

    /** The agent's side of a release. */
    void letGo(int slot, Hand hand) {
        if (hand.holdsMind.get(slot) != 0) {
            detained.add(hand.object.slot(slot), -1);
            minds.release(hand.object.slot(slot));
        }
        hand.holders.remove(slot);
    }

    private void lapse(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (lapsesAt.get(slot) < world.tick() && !users.has(slot)) {
                releaseAll(slot);
            }
        }
    }
}
