package dev.tickwork.smartobjects;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.tickwork.logic.Minds;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Wording;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The latest choices of each agent, noted while an inspector watches. It is a cache outside the store, and holds only
 * what the search worked out anyway, since an expression that is asked again may roll dice or have effects.
 */
final class ChoiceLog {
    /** More than one, so that a short rewind still finds the choice before. */
    private static final int KEPT_PER_AGENT = 4;

    private static final ImmutableList<String> HEAD =
            ImmutableList.of("offer", "needs", "base", "personality", "memory", "distance", "total");

    /** An offer with the terms of its score. */
    record Candidate(
            long object,
            Interaction offer,
            float needs,
            float base,
            float personality,
            float memory,
            float discount,
            float total) {}

    private record Choice(long agent, long tick, List<Candidate> shortlist, int chosen, boolean isCritical) {}

    private final World world;
    private final Insights insights;
    private final Minds minds;
    private final Needs needs;
    /** All that got on the shortlist in the running scan, if only for a while. */
    private final List<Candidate> candidates = new ArrayList<>();
    /** The latest last. */
    private final Map<Integer, Deque<Choice>> bySlot = new LinkedHashMap<>();

    ChoiceLog(Setup setup, Needs needs) {
        this.world = setup.world();
        this.insights = setup.insights();
        this.minds = setup.minds();
        this.needs = needs;
        world.store()
                .onRestore(() -> bySlot.values().forEach(kept -> kept.removeIf(choice -> choice.tick > world.tick())));
        insights.explain(Insights.CHOICE, this::explain);
    }

    boolean isOn() {
        return insights.isWatched();
    }

    void beginScan() {
        candidates.clear();
    }

    void add(Candidate candidate) {
        candidates.add(candidate);
    }

    void chose(int slot, Shortlist shortlist, int chosen, boolean isCritical) {
        if (!isOn()) {
            // What was noted earlier would pass for the latest once watching goes on.
            if (!bySlot.isEmpty()) {
                bySlot.remove(slot);
            }
            return;
        }
        List<Candidate> rows = new ArrayList<>(shortlist.size);
        for (int i = 0; i < shortlist.size; i++) {
            long object = world.store().handle(shortlist.objects[i]);
            int offer = shortlist.offer(i);
            rows.add(Iterables.find(candidates, seen -> seen.object == object && seen.offer.index() == offer));
        }
        Deque<Choice> kept = bySlot.computeIfAbsent(slot, first -> new ArrayDeque<>(KEPT_PER_AGENT));
        if (kept.size() == KEPT_PER_AGENT) {
            kept.removeFirst();
        }
        kept.add(new Choice(world.store().handle(slot), world.tick(), rows, chosen, isCritical));
    }

    private void explain(int slot, Explanation out) {
        Deque<Choice> kept = bySlot.get(slot);
        Choice last = kept == null ? null : kept.peekLast();
        if (last != null && last.agent == world.store().handle(slot)) {
            out.fact("tick", last.tick + (last.isCritical ? ", for a critical need" : ""));
            out.table(HEAD, last.shortlist.stream().map(this::cells).collect(Collectors.toList()), last.chosen);
        } else if (minds.nameOf(slot) != null
                && needs.catalog().all().stream()
                        .anyMatch(need -> need.stat().holders().has(slot))) {
            out.fact("choice", kept == null ? "none since watching began" : "none noted up to this tick");
        }
    }

    private List<String> cells(Candidate row) {
        return List.of(
                row.offer.verb + " at " + row.offer.kind.prefab() + " " + Entity.describe(row.object),
                Wording.number(row.needs),
                Wording.number(row.base),
                Wording.number(row.personality),
                Wording.number(row.memory),
                Wording.number(row.discount),
                Wording.number(row.total));
    }
}
