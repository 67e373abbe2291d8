package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the objects of one offer that are worth scoring, ring by ring around an agent, and by slot within a ring.
 *
 * <p>A full object matters only if it could be the best one to wait for, so beyond some distance only the vacant ones
 * do. Where those are few, they are listed instead of being sought among all the rest. The result is the same.
 */
final class Rings {
    /** A list of vacancies pays if it is at most this many times as long as what the rings so far have held. */
    private static final int LIST_PER_SEEN = 8;

    /** What {@link #widen} found. */
    int[] found = new int[32];
    /** The radius of the last ring, or -1. */
    float done;

    private final Space space;
    private final Availability availability;
    private final Vacancies vacancies;
    private final Shortlist full;
    private final IntPredicate sieve = this::isWorthScoring;

    private float halfDistance;
    private int slot;
    private float x;
    private float y;
    private @Nullable Interaction sought;
    private Filter filter = Filter.ANY;
    private float bestCase;
    private boolean isListed;
    /** How many objects lie within the last ring, and how many there are: of the vacant alone, once those are listed. */
    private int seen;

    private int total;

    /** Takes the list of the best full object, to which the caller adds between rings. */
    Rings(Space space, Availability availability, Vacancies vacancies, Shortlist full) {
        this.space = space;
        this.availability = availability;
        this.vacancies = vacancies;
        this.full = full;
    }

    /** Starts on an offer whose objects would score at most {@code best} at no distance, and half that at {@code half}. */
    void begin(int agent, Interaction offer, Filter wanted, float best, float half) {
        slot = agent;
        x = space.x(agent);
        y = space.y(agent);
        sought = offer;
        filter = wanted;
        bestCase = best;
        halfDistance = half;
        done = -1;
        isListed = false;
        seen = 0;
        total = wanted.candidates(offer).size();
    }

    boolean hasMore() {
        return seen < total;
    }

    /** Fills {@link #found} from the ring that ends at a radius, and returns how many it holds. */
    int widen(float radius) {
        Interaction offer = requireNonNull(sought);
        isListed = isListed
                || (done >= 0
                        && !mayBeWorthWaitingFor(done * done)
                        && !availability.hasClaimOn(slot, offer)
                        && vacancies.list(offer, filter.required(offer), LIST_PER_SEEN * seen));
        int count = isListed ? fromList(radius) : fromIndex(space.neighbours(filter.candidates(offer)), radius);
        done = radius;
        return count;
    }

    private int fromIndex(Neighbours index, float radius) {
        seen = 0;
        int count = index.find(x, y, radius, sieve, found);
        if (count > found.length) {
            found = new int[2 * count];
            return fromIndex(index, radius);
        }
        return count;
    }

    private int fromList(float radius) {
        seen = 0;
        total = vacancies.count;
        if (found.length < total) {
            found = new int[2 * total];
        }
        int count = 0;
        for (int i = 0; i < total; i++) {
            int object = vacancies.objects[i];
            if (squaredDistance(object) <= radius * radius && isWorthScoring(object)) {
                found[count++] = object;
            }
        }
        return count;
    }

    private boolean isWorthScoring(int object) {
        seen++;
        Interaction offer = requireNonNull(sought);
        float squared = squaredDistance(object);
        return (done < 0 || squared > done * done)
                && filter.admits(object, offer)
                && (mayBeWorthWaitingFor(squared) || availability.hasRoomFor(slot, object, offer));
    }

    private boolean mayBeWorthWaitingFor(float squaredDistance) {
        return bestCase * Choices.discount((float) Math.sqrt(squaredDistance), halfDistance) > full.threshold();
    }

    private float squaredDistance(int object) {
        return space.squaredDistance(object, x, y);
    }
}
