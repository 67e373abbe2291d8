package dev.tickwork.plugin;

import dev.tickwork.state.Component;
import dev.tickwork.state.Mix;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Keeps an overlay that draws something for each entity cheap and legible in a crowd. */
public final class Thinning {
    private static final int MOST_DRAWN = 1000;

    private Thinning() {}

    /**
     * Draws the entities in view or, past a thousand, an even sample of about that many. The selected one is always
     * drawn, and last, so that it lies on top.
     */
    public static void draw(Sketch sketch, Component among, IntPredicate isInView, IntConsumer painter) {
        int[] inView = new int[among.size()];
        int count = 0;
        for (int slot = among.first(); slot >= 0; slot = among.after(slot)) {
            if (slot != sketch.selected() && isInView.test(slot)) {
                inView[count++] = slot;
            }
        }
        // Sampled by slot and not by place in the list, so that the same ones are drawn from frame to frame.
        int oneIn = (count + MOST_DRAWN - 1) / MOST_DRAWN;
        for (int i = 0; i < count; i++) {
            if (Long.hashCode(Mix.of(0, inView[i])) % oneIn == 0) {
                painter.accept(inView[i]);
            }
        }
        if (among.has(sketch.selected()) && isInView.test(sketch.selected())) {
            painter.accept(sketch.selected());
        }
    }
}
