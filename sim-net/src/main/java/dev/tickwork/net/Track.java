package dev.tickwork.net;

import dev.tickwork.net.bits.MalformedBits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a client has been told of one slot: the rows that may yet be baselines, and those that it has yet to draw. */
final class Track {
    /** The server's baseline is the oldest row or one of the recent; those between can go. */
    private static final int MOST_BASELINES = 4 * Feed.REMEMBERED;

    private record Baseline(int number, Row row) {}

    record Sample(double frame, Row row) {}

    final int slot;
    final ArrayDeque<Sample> samples = new ArrayDeque<>(4);
    private final List<Baseline> baselines = new ArrayList<>(4);

    /** The row whose steady words the entity has been given. */
    @Nullable
    Row shown;

    private @Nullable Row latest;

    Track(int slot) {
        this.slot = slot;
    }

    /** The latest row as of a snapshot. The server will never refer to an earlier one again. */
    Row baseline(int number) {
        for (int i = baselines.size() - 1; i >= 0; i--) {
            if (number - baselines.get(i).number >= 0) {
                baselines.subList(0, i).clear();
                return baselines.get(0).row;
            }
        }
        throw new MalformedBits("a baseline is unknown");
    }

    void remember(int number, Row row) {
        latest = row;
        if (row.isGone()) {
            return;
        }
        if (baselines.size() == MOST_BASELINES) {
            baselines.remove(1);
        }
        baselines.add(new Baseline(number, row));
    }

    void skipToLatest() {
        Sample last = samples.peekLast();
        if (last != null) {
            samples.clear();
            samples.add(new Sample(0, last.row));
        }
    }

    /** The latest row; null before the first. */
    @Nullable
    Row latest() {
        return latest;
    }

    /**
     * Adds a row to draw.
     *
     * @param stillUntil the frame up to which the entity has stayed, or been drawn, as it last was
     */
    void add(double frame, Row row, double stillUntil) {
        Sample last = samples.peekLast();
        if (last != null && last.frame < stillUntil && stillUntil < frame) {
            samples.add(new Sample(stillUntil, last.row));
        }
        samples.add(new Sample(frame, row));
    }
}
