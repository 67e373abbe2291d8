package dev.tickwork.smartobjects;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.World;
import java.util.List;

/** Leaf: chooses an object, claims it, walks there and uses it. */
final class MeetNeeds implements Action {
    private final World world;
    private final Errands errands;
    private final Claims claims;
    private final Claims.Hand hand;
    private final Needs needs;
    private final List<Filter> filter;
    private final LongColumn retryAt;
    private final IntColumn ticket;

    /** 1 if the errand is for a critical need. It then gives way only once that need has stopped pressing. */
    private final IntColumn isUrgent;

    MeetNeeds(Setup setup, LeafUse use, Errands errands, Needs needs) {
        this.world = setup.world();
        this.errands = errands;
        this.claims = errands.claims;
        this.hand = claims.hands.get(0);
        this.needs = needs;
        filter = List.of(Filter.read(setup, errands.choices.offers, use.get("tag"), use.get("interaction")));
        retryAt = use.longField();
        ticket = use.intField();
        isUrgent = use.intField();
    }

    @Override
    public boolean canStart(int slot) {
        return errands.choose(slot, filter, retryAt);
    }

    @Override
    public void start(int slot) {
        isUrgent.set(slot, errands.choices.isCritical ? 1 : 0);
        if (errands.claimChosen(slot, 1)) {
            errands.setOff(slot, hand);
        }
        ticket.set(slot, claims.ticket(slot));
        retryAt.set(slot, errands.nextLook());
    }

    @Override
    public Status tick(int slot) {
        Status status;
        if (claims.ticket(slot) != ticket.get(slot) || (hand.holders.has(slot) && mustGiveWay(slot))) {
            status = Status.FAILURE;
        } else if (!hand.holders.has(slot) || claims.users.has(slot)) {
            status = errands.progress(slot);
        } else {
            status = errands.approach(slot, hand);
            if (status == Status.SUCCESS) {
                errands.begin(slot, hand);
                status = errands.progress(slot);
            }
        }
        if (status != Status.RUNNING) {
            halt(slot);
        }
        return status;
    }

    @Override
    public void halt(int slot) {
        retryAt.set(slot, 0);
        errands.abandon(slot, ticket.get(slot));
    }

    /** Now and then, looks whether a need that this errand does nothing for has turned critical and could be met. */
    private boolean mustGiveWay(int slot) {
        if (!needs.anyIsCritical(slot) || world.tick() < retryAt.get(slot)) {
            return false;
        }
        retryAt.set(slot, errands.nextLook());
        List<Gain> gains = hand.offer(slot).gains;
        for (int i = 0; i < gains.size(); i++) {
            Need need = gains.get(i).raisedNeed();
            if (need != null && (isUrgent.get(slot) != 0 ? need.presses(slot, 1) : need.isCritical(slot))) {
                return false;
            }
        }
        return errands.choices.findsAnyForCriticalNeed(slot, filter.get(0));
    }
}
