package dev.tickwork.bt.gdx;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.tickwork.content.TextFile;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The lines of a file that say something, parsed one ahead of the reader. */
final class Lines {
    private final TextFile file;
    private final Iterator<String> raw;
    private int number;
    private @Nullable Line ahead;

    Lines(TextFile file) {
        this.file = file;
        this.raw = file.lines().iterator();
    }

    boolean hasNext() {
        while (ahead == null && raw.hasNext()) {
            ahead = Line.parse(raw.next(), file.line(++number));
        }
        return ahead != null;
    }

    Line peek() {
        checkState(hasNext(), "no line is left");
        return requireNonNull(ahead);
    }

    Line next() {
        Line line = peek();
        ahead = null;
        return line;
    }
}
