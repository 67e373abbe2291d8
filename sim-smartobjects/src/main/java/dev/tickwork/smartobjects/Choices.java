package dev.tickwork.smartobjects;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Dice;
import dev.tickwork.world.World;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best offers for an agent without scoring them all. An offer is worth about the same on all its objects, so
 * the search widens ring by ring, and stops where even the best case, discounted for that distance, could not make the
 * shortlist.
 */
public final class Choices {
    private static final int MOST_DRAWN_AMONG = 16;

    /** What a leaf that insists on an offer counts it as worth, if it is worth nothing else. */
    private static final float TOKEN_WORTH = 1e-3f;

    /** The first ring's radius, in cells, for the commonest kind of object. Rarer kinds start wider. */
    private static final float FIRST_RING = 6;

    /** What {@link #choose} chose. */
    int object;

    @Nullable
    Interaction offer;

    boolean isCritical;
    boolean keepsWaiting;

    final Availability availability;
    final Offers offers;
    final Disappointments disappointments;

    private final World world;
    private final Space space;
    private final Appraisal appraisal;
    private final Dice dice;
    private final ChoiceLog log;
    private final Shortlist shortlist = new Shortlist();
    /** The best offer that has no room, and so would have to be waited for. */
    private final Shortlist full = new Shortlist();

    private final float[] odds = new float[MOST_DRAWN_AMONG];
    private final Rings rings;
    private int[] excluded = {};
    private int excludedCount;
    private boolean isFullCritical;
    private int drawnAmong;
    private float within;
    private float halfDistance;

    Choices(
            Setup setup,
            Appraisal appraisal,
            Availability availability,
            Offers offers,
            Disappointments disappointments,
            ChoiceLog log) {
        this.log = log;
        this.world = setup.world();
        this.space = setup.space();
        this.appraisal = appraisal;
        this.availability = availability;
        this.offers = offers;
        this.disappointments = disappointments;
        dice = world.dice("choice");
        rings = new Rings(space, availability, availability.vacancies(), full);
        setup.section("choice", settings -> {
            drawnAmong = settings.get("best").or(3).integer(1, MOST_DRAWN_AMONG);
            within = settings.get("within").or(0.8).number(0, 1);
            halfDistance = settings.get("halfDistance").or(20).positive();
            disappointments.cooldownTicks =
                    world.ticks(settings.get("cooldown").or(10).notNegative());
            disappointments.retryTicks = world.ticks(settings.get("retry").or(1).positive());
        });
    }

    /**
     * Fills a buffer with the slots of the objects that an agent would now draw among, best first, as far as they fit.
     *
     * @return how many there are
     */
    public int best(int slot, int[] objects) {
        excludedCount = 0;
        search(slot, Filter.ANY, drawnAmong, within, true);
        System.arraycopy(shortlist.objects, 0, objects, 0, Math.min(shortlist.size, objects.length));
        return shortlist.size;
    }

    /** The best offers that are open to an agent, with their terms: those for critical needs first, then by total. */
    public List<Score> explain(int slot, int most) {
        checkArgument(most >= 1 && most <= 10_000, "most must be from 1 to 10000, got %s", most);
        excludedCount = 0;
        full.reset(1, 1);
        Set<Score> scores = new LinkedHashSet<>();
        for (boolean criticalOnly : new boolean[] {true, false}) {
            scan(slot, Filter.ANY, criticalOnly, most, 0);
            for (int i = 0; i < shortlist.size && scores.size() < most; i++) {
                scores.add(describe(
                        slot, shortlist.objects[i], offers.all().get(shortlist.offer(i)), shortlist.totals[i]));
            }
        }
        return List.copyOf(scores);
    }

    /** Those of an object's offers that {@code MeetNeeds} would not now consider for an agent, each with the reason. */
    public Map<String, String> whyNot(int slot, int candidate) {
        Map<String, String> reasons = new LinkedHashMap<>();
        for (Interaction each : offers.all()) {
            String reason = each.kind.objects().has(candidate) ? objection(slot, candidate, each) : null;
            if (reason != null) {
                reasons.put(each.verb, reason);
            }
        }
        return reasons;
    }

    private @Nullable String objection(int slot, int candidate, Interaction each) {
        appraisal.of(slot, each);
        if (!(worth(each.score.get(slot, candidate), Filter.ANY) > 0)) {
            return "it is worth nothing: it raises no pressing need, or its score outweighs that";
        }
        return appraisal.personality(slot, each) * appraisal.liking(slot, candidate, each) > 0
                ? availability.objection(slot, candidate, each)
                : "the agent's personality or memories rule it out";
    }

    /** Draws among the best, leaving out the first few of some objects. If the best is full, the agent waits its turn. */
    boolean choose(int slot, Filter filter, int[] notThese, int howMany) {
        excluded = notThese;
        excludedCount = howMany;
        search(slot, filter, drawnAmong, within, true);
        keepsWaiting = full.size > 0 && (shortlist.size == 0 || isSecondBest());
        if (keepsWaiting) {
            disappointments.waitFor(slot, full.objects[0], offers.all().get(full.offer(0)));
        }
        if (shortlist.size == 0) {
            return false;
        }
        for (int i = 0; i < shortlist.size; i++) {
            float share = shortlist.totals[i] / shortlist.totals[0];
            odds[i] = share * share;
        }
        int drawn = shortlist.size == 1 ? 0 : Math.max(0, dice.pick(slot, odds, shortlist.size));
        object = shortlist.objects[drawn];
        offer = offers.all().get(shortlist.offer(drawn));
        log.chose(slot, shortlist, drawn, isCritical);
        return true;
    }

    /** Whether the best that is free is only something to do meanwhile, and no substitute for what is full. */
    private boolean isSecondBest() {
        boolean isSameThing =
                offers.all().get(full.offer(0)).verb.equals(offers.all().get(shortlist.offer(0)).verb);
        return !isSameThing && ((isFullCritical && !isCritical) || full.totals[0] * within > shortlist.totals[0]);
    }

    boolean findsAnyForCriticalNeed(int slot, Filter filter) {
        excludedCount = 0;
        search(slot, filter, 1, 1, false);
        return shortlist.size > 0;
    }

    private void search(int slot, Filter filter, int most, float share, boolean orAnyNeed) {
        shortlist.reset(most, share);
        full.reset(1, 1);
        isFullCritical = false;
        isCritical = appraisal.anyNeedIsCritical(slot) && scan(slot, filter, true, most, share);
        isFullCritical = full.size > 0;
        if (!isCritical && orAnyNeed) {
            scan(slot, filter, false, most, share);
        }
    }

    private boolean scan(int slot, Filter filter, boolean criticalOnly, int most, float share) {
        log.beginScan();
        shortlist.reset(most, share);
        for (int i = 0; i < offers.all().size(); i++) {
            Interaction next = offers.all().get(i);
            if (filter.admits(next) && next.kind.objects().size() > 0) {
                appraisal.of(slot, next);
                if (appraisal.meetsCriticalNeed || !criticalOnly) {
                    scan(slot, filter, next);
                }
            }
        }
        return shortlist.size > 0;
    }

    private void scan(int slot, Filter filter, Interaction next) {
        float base = next.scoreReadsObject ? 0 : next.score.get(slot, -1);
        float worth = next.scoreReadsObject ? Float.POSITIVE_INFINITY : worth(base, filter);
        float personality = worth > 0 ? appraisal.personality(slot, next) : 0;
        // A condition about the agent alone fails for every object or for none, so one failure ends the search.
        if (personality == 0 || !next.suitsAgent.test(slot, -1)) {
            return;
        }
        if (filter.onlyObject >= 0) {
            consider(slot, filter.onlyObject, next, filter, base, personality);
            return;
        }
        // The margin keeps rounding from cutting off a tie.
        float bestCase = worth * personality * appraisal.highestLiking(slot, next) * 1.0001f;
        int among = filter.candidates(next).size();
        float ring = FIRST_RING * (float) Math.sqrt((float) offers.objects().size() / Math.max(1, among));
        for (rings.begin(slot, next, filter, bestCase, halfDistance); rings.hasMore(); ring *= 2) {
            float radius = Math.min(ring, halfDistance * (bestCase / shortlist.threshold() - 1));
            if (!(radius > rings.done) || radius < 0) {
                return;
            }
            for (int i = 0, count = rings.widen(radius); i < count; i++) {
                consider(slot, rings.found[i], next, filter, base, personality);
            }
        }
    }

    private void consider(
            int slot, int candidate, Interaction next, Filter filter, float usualBase, float personality) {
        if (!filter.admits(candidate, next)) {
            return;
        }
        float base = next.scoreReadsObject ? next.score.get(slot, candidate) : usualBase;
        float liking = appraisal.liking(slot, candidate, next);
        float discount = discount(slot, candidate);
        float total = Math.min(Float.MAX_VALUE, worth(base, filter) * personality * liking * discount);
        if (!(total > 0)
                || total < shortlist.threshold()
                || isExcluded(candidate)
                || !availability.isOpenTo(slot, candidate, next)) {
            return;
        }
        if (availability.hasRoomFor(slot, candidate, next)
                && availability.pointFor(slot, candidate, next, true) != Availability.NOWHERE) {
            shortlist.add(candidate, next.index(), total);
            if (log.isOn()) {
                log.add(new ChoiceLog.Candidate(
                        world.store().handle(candidate),
                        next,
                        appraisal.needs,
                        base,
                        personality,
                        liking,
                        discount,
                        total));
            }
        } else if (!isFullCritical
                && total > full.threshold()
                && availability.pointFor(slot, candidate, next, false) != Availability.NOWHERE) {
            full.add(candidate, next.index(), total);
        }
    }

    /** For the offer that was last appraised. */
    private float worth(float base, Filter filter) {
        float worth = appraisal.needs + base;
        return filter.insists() ? Math.max(worth, TOKEN_WORTH) : appraisal.meetsPressingNeed || base > 0 ? worth : 0;
    }

    private float discount(int slot, int candidate) {
        return discount(space.distance(slot, candidate), halfDistance);
    }

    static float discount(float distance, float halfDistance) {
        return 1 / (1 + distance / halfDistance);
    }

    private boolean isExcluded(int candidate) {
        for (int i = 0; i < excludedCount; i++) {
            if (excluded[i] == candidate) {
                return true;
            }
        }
        return false;
    }

    private Score describe(int slot, int candidate, Interaction scored, float total) {
        Map<String, Float> needs = new LinkedHashMap<>();
        for (Gain gain : scored.gains) {
            Need need = gain.need();
            if (need != null) {
                needs.put(need.stat().name(), appraisal.worth(slot, gain, need));
            }
        }
        appraisal.of(slot, scored);
        return new Score(
                world.store().handle(candidate),
                scored.verb,
                Collections.unmodifiableMap(needs),
                scored.score.get(slot, candidate),
                appraisal.personality(slot, scored),
                appraisal.liking(slot, candidate, scored),
                discount(slot, candidate),
                total,
                appraisal.meetsCriticalNeed);
    }
}
