package dev.tickwork.plugin;

import dev.tickwork.logic.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link Insights.Explainer} writes to. All of it is shown as plain text. */
public interface Explanation {
    void fact(String name, String value);

    /** A value between bounds; an alarming one stands out. */
    void bar(String name, float value, float min, float max, boolean isAlarming);

    /** Rows of cells under a head, with one row marked, or none for -1. */
    void table(List<String> head, List<List<String>> rows, int marked);

    /**
     * The next line of a tree, in depth-first order.
     *
     * @param status how it ran on the last tick; null if it did not
     */
    void node(int depth, String name, String detail, @Nullable Status status);
}
