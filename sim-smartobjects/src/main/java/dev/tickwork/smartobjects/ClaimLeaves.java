package dev.tickwork.smartobjects;

import dev.tickwork.content.Node;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.EntityKey;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of an errand as leaves of their own. */
final class ClaimLeaves {
    private final Setup setup;
    private final Errands errands;
    private final Claims claims;

    /** The ticks for which an agent's claims outlast the leaf that last attended to them. */
    private final IntColumn leaseTicks;

    private ClaimLeaves(Setup setup, Errands errands) {
        this.setup = setup;
        this.errands = errands;
        this.claims = errands.claims;
        this.leaseTicks = setup.component("leaseTerm").ints("ticks", 0);
    }

    static void install(Setup setup, Errands errands) {
        ClaimLeaves leaves = new ClaimLeaves(setup, errands);
        setup.leaf("Choose", leaves::choose);
        setup.leaf("Claim", leaves::claim);
        setup.leaf("GoToClaim", use -> leaves.new Step(use, true));
        setup.leaf("UseClaim", use -> leaves.new Step(use, false));
        setup.effect("ReleaseClaims", errands.claims::releaseAll);
    }

    private Condition choose(LeafUse use) {
        List<Filter> filter = List.of(filter(use, use.get("tag")));
        EntityKey into =
                use.get("into").isPresent() ? setup.require(Blackboard.class).entity(use.get("into")) : null;
        LongColumn retryAt = use.longField();
        return slot -> {
            boolean found = errands.choose(slot, filter, retryAt);
            if (found && into != null) {
                into.set(slot, errands.choices.object);
            }
            return found;
        };
    }

    private Condition claim(LeafUse use) {
        Node tags = use.get("tag");
        if (tags.items().size() > Claims.HANDS) {
            tags.fault("an agent holds at most " + Claims.HANDS + " claims");
        }
        List<Filter> filters = (tags.items().isEmpty()
                        ? Stream.of(tags)
                        : tags.items().stream().limit(Claims.HANDS))
                .map(tag -> filter(use, tag))
                .collect(Collectors.toList());
        EntityKey object =
                use.get("object").isPresent() ? setup.require(Blackboard.class).entity(use.get("object")) : null;
        OfferReview.noteLeaf(setup, errands.choices.offers, offer -> object != null, true);
        int hold = setup.world().ticks(use.get("hold").or(10).positive());
        LongColumn retryAt = use.longField();
        IntColumn ticket = use.intField();
        return slot -> {
            // Under a Sequence it is asked on every tick, and must not claim afresh each time.
            boolean holds =
                    claims.find(slot, null) != null && (object == null || claims.objectOf(slot) == object.get(slot));
            if (ticket.get(slot) == claims.ticket(slot) && (holds || claims.hasJustCompleted(slot))) {
                return true;
            }
            filters.get(0).onlyObject = object == null ? -1 : object.get(slot);
            if ((object != null && object.get(slot) < 0)
                    || !errands.choose(slot, filters, retryAt)
                    || !errands.claimChosen(slot, filters.size())) {
                return false;
            }
            ticket.set(slot, claims.ticket(slot));
            leaseTicks.component().add(slot);
            leaseTicks.set(slot, hold);
            claims.lease(slot, hold);
            return true;
        };
    }

    private Filter filter(LeafUse use, Node tag) {
        return Filter.read(setup, errands.choices.offers, tag, use.get("interaction"));
    }

    /** {@code GoToClaim} or {@code UseClaim}. */
    private final class Step implements Action {
        private final boolean walks;
        private final @Nullable Component tag;
        private final IntColumn ticket;

        Step(LeafUse use, boolean walks) {
            this.walks = walks;
            this.tag = use.get("tag").isPresent() ? setup.world().definitions().tag(use.get("tag")) : null;
            this.ticket = use.intField();
        }

        @Override
        public boolean isDone(int slot) {
            Claims.Hand hand = claims.find(slot, tag);
            return walks && (claims.hasJustCompleted(slot) || (hand != null && errands.isAt(slot, hand)));
        }

        @Override
        public boolean canStart(int slot) {
            Claims.Hand hand = claims.find(slot, tag);
            return hand != null && (walks || (errands.isAt(slot, hand) && !claims.users.has(slot)));
        }

        @Override
        public void start(int slot) {
            ticket.set(slot, claims.ticket(slot));
            claims.takeCompleted(slot);
            // Halting the action that this displaced may have released the claim.
            Claims.Hand hand = claims.find(slot, tag);
            if (hand != null && walks) {
                errands.setOff(slot, hand);
            } else if (hand != null) {
                errands.begin(slot, hand);
            }
        }

        @Override
        public Status tick(int slot) {
            Claims.Hand hand = claims.find(slot, tag);
            Status status = claims.ticket(slot) != ticket.get(slot)
                    ? Status.FAILURE
                    : !walks ? errands.progress(slot) : hand == null ? Status.FAILURE : errands.approach(slot, hand);
            if (status == Status.FAILURE) {
                halt(slot);
            } else {
                claims.lease(slot, leaseTicks.get(slot));
            }
            return status;
        }

        @Override
        public void halt(int slot) {
            errands.abandon(slot, ticket.get(slot));
        }
    }
}
