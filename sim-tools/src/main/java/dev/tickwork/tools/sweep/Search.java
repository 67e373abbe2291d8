package dev.tickwork.tools.sweep;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Picks the first runs of each setting that meet a condition. */
final class Search {
    private final int wanted;
    private final long wantedInAll;
    private final Predicate<Run> condition;
    private final Multiset<Map<String, String>> counts = HashMultiset.create();
    private final List<Run> found = new ArrayList<>();

    Search(Plan plan, int wanted, Predicate<Run> condition) {
        this.wanted = wanted;
        this.wantedInAll = (long) wanted * plan.recipes().size();
        this.condition = condition;
    }

    void consider(Run run) {
        if (run.error().isEmpty() && counts.count(run.setting()) < wanted && condition.test(run)) {
            counts.add(run.setting());
            found.add(run);
        }
    }

    boolean isOver() {
        return found.size() == wantedInAll;
    }

    List<Run> found() {
        return found;
    }
}
