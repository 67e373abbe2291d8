package dev.tickwork.cli;

import java.io.PrintWriter;

/**
 * A line that shows how far long work has come, and that is wiped on closing. It appears only on a terminal. Java
 * cannot tell whether standard error alone is one, so the launcher says so in the property {@code tickwork.terminal}.
 */
public final class Progress implements AutoCloseable {
    private final PrintWriter err;
    private final boolean visible;
    private String label = "";
    private long percent;
    private int width;

    @SuppressWarnings("SystemConsoleNull") // JDK 22 to 24 always have a console, which the launchers allow for.
    public Progress(PrintWriter err) {
        this(
                err,
                Boolean.parseBoolean(
                        System.getProperty("tickwork.terminal", String.valueOf(System.console() != null))));
    }

    Progress(PrintWriter err, boolean visible) {
        this.err = err;
        this.visible = visible;
    }

    /** Cheap enough to call on every step: it prints only when the label or the whole percentage changes. */
    public void show(String label, long done, long total) {
        long percent = (long) (100.0 * done / Math.max(1, total));
        if (visible && (width == 0 || percent != this.percent || !label.equals(this.label))) {
            this.label = label;
            this.percent = percent;
            replaceLine(label + " " + percent + "%");
        }
    }

    /** Wipes the line, to make way for other output. The next {@link #show} brings it back. */
    public void clear() {
        if (width > 0) {
            replaceLine("");
        }
    }

    @Override
    public void close() {
        clear();
    }

    private void replaceLine(String line) {
        err.print(line + " ".repeat(Math.max(0, width - line.length())) + "\r");
        err.flush();
        width = line.length();
    }
}
