package dev.tickwork.smartobjects;

import com.google.common.collect.Lists;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Dice;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out interactions, from their start to their effects. */
final class Uses implements Claims.UseEnder {
    private final World world;
    private final Needs needs;
    private final Claims claims;
    private final Places places;
    private final Memories memories;
    private final Dice dice;
    private final IntColumn ticksDone;
    private final IntColumn outcome;

    private final LentTags granted;

    Uses(Setup setup, Needs needs, Claims claims, Places places, Memories memories) {
        this.world = setup.world();
        this.needs = needs;
        this.claims = claims;
        this.places = places;
        this.memories = memories;
        dice = world.dice("outcome");
        ticksDone = claims.users.ints("ticks", 0);
        outcome = claims.users.ints("outcome", 0);
        granted = new LentTags(claims.users.ints("granted", 0));
        claims.ender = this;
        setup.system("interactions", Phase.INTERACTIONS, claims.users, this::advance);
    }

    int ticksDone(int slot) {
        return ticksDone.get(slot);
    }

    /** Starts using a claim, or releases it if the object now refuses. */
    void begin(int slot, Claims.Hand hand) {
        int object = hand.object.slot(slot);
        Interaction offer = hand.offer(slot);
        if (world.isLeaving(object)
                || !offer.canStart.test(slot, object)
                || (offer.stock != null && offer.stock.get(object) < 1)) {
            claims.release(slot, hand, Claims.End.FAILED);
            return;
        }
        claims.takeCompleted(slot);
        claims.users.add(slot);
        claims.usingHand.set(slot, hand.index);
        outcome.set(slot, offer.outcomes.isEmpty() ? 0 : offer.outcomeAt(dice.fraction(slot)));
        places.use(object, offer, 1);
        if (offer.stock != null) {
            offer.stock.add(object, -1);
        }
        granted.lend(slot, offer.grants);
        if (world.events().isHeard(InteractionStarted.class)) {
            world.events().emit(new InteractionStarted(world.store().handle(slot), hand.object.get(slot), offer.verb));
        }
        offer.onStart.test(slot, object);
        for (int i = 0; i < claims.effects.size(); i++) {
            claims.effects.get(i).started(slot, object, offer.verb);
        }
    }

    /** Brings a saved use into line with an interaction that had another shape, or is gone. */
    void reshape(int slot, List<String> former, @Nullable Interaction offer) {
        Definitions definitions = world.definitions();
        int lent = (int)
                former.stream().filter(name -> !name.startsWith(Outcome.PREFIX)).count();
        List<@Nullable Component> tags = new ArrayList<>();
        former.subList(0, lent).forEach(tag -> tags.add(definitions.tags().find(tag.substring(tag.indexOf(':') + 1))));
        granted.takeBack(slot, tags);
        if (offer == null) {
            claims.users.remove(slot);
            return;
        }
        granted.lend(slot, offer.grants);
        int drawn = lent + outcome.get(slot);
        int now = drawn < former.size()
                ? Lists.transform(offer.outcomes, Outcome::fullName).indexOf(former.get(drawn))
                : -1;
        outcome.set(slot, now < 0 ? offer.outcomes.size() : now);
    }

    private void advance(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Claims.Hand hand = claims.inUse(slot);
            int object = hand.object.slot(slot);
            Interaction offer = hand.offer(slot);
            Outcome drawn = offer.outcome(outcome.get(slot));
            if (drawn.aborts
                    || world.isLeaving(object)
                    || !places.isAt(slot, object, offer, hand.point.get(slot))
                    || !offer.canGoOn.test(slot, object)
                    || (hand.holdsMind.get(slot) != 0 && needs.anyIsCritical(object))) {
                claims.release(slot, hand, Claims.End.FAILED);
                continue;
            }
            if (!offer.paysAtEnd) {
                pay(slot, object, offer, drawn, 1f / offer.ticks);
            }
            ticksDone.add(slot, 1);
            if (ticksDone.get(slot) >= offer.ticks || offer.isOver.test(slot, object)) {
                if (offer.paysAtEnd) {
                    pay(slot, object, offer, drawn, 1);
                }
                claims.release(slot, hand, Claims.End.FINISHED);
            }
        }
    }

    private static void pay(int slot, int object, Interaction offer, Outcome drawn, float part) {
        for (int i = 0; i < offer.gains.size(); i++) {
            offer.gains.get(i).give(slot, part * drawn.factor(i));
        }
        for (int i = 0; i < offer.objectGains.size(); i++) {
            offer.objectGains.get(i).give(object, part);
        }
    }

    @Override
    public void end(int slot, int object, Interaction offer, boolean finished) {
        Outcome drawn = offer.outcome(outcome.get(slot));
        granted.takeBack(slot, offer.grants);
        claims.users.remove(slot);
        places.use(object, offer, -1);
        for (int i = 0; i < drawn.memories.size(); i++) {
            memories.remember(slot, drawn.memories.get(i), object);
        }
        if (world.events().isHeard(InteractionEnded.class)) {
            world.events()
                    .emit(new InteractionEnded(
                            world.store().handle(slot),
                            world.store().handle(object),
                            offer.verb,
                            finished,
                            drawn.name));
        }
        (finished ? offer.onFinish : offer.onAbort).test(slot, object);
        for (int i = 0; i < claims.effects.size(); i++) {
            if (finished) {
                claims.effects.get(i).finished(slot, object, offer.verb);
            } else {
                claims.effects.get(i).aborted(slot, object, offer.verb);
            }
        }
    }
}
