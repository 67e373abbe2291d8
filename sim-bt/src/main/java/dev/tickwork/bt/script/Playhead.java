package dev.tickwork.bt.script;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** Plays a script, one cycle at a time. */
public final class Playhead {
    private final List<Script.Line> lines;
    private final IntBinaryOperator roll;

    /** The line being played, counted from 1; 0 before the first cycle. All zeros is the start. */
    int line;

    int cyclesLeft;
    int dx;
    int dy;

    /** Takes what draws a number from the least to the most, both included. */
    public Playhead(Script script, IntBinaryOperator roll) {
        this.lines = script.lines();
        this.roll = roll;
    }

    /** Goes on to the next cycle; the first call, to the first. */
    public void advance() {
        if (cyclesLeft == 0) {
            line = line % lines.size() + 1;
            Script.Line entered = lines.get(line - 1);
            dx = draw(entered.x1(), entered.x2());
            dy = draw(entered.y1(), entered.y2());
            cyclesLeft = Math.max(1, entered.loop());
        }
        cyclesLeft--;
    }

    /** This cycle's step, before any scale. */
    public int dx() {
        return dx;
    }

    /** This cycle's step, before any scale. */
    public int dy() {
        return dy;
    }

    /** What this cycle fires, or {@link Script#NO_WEAPON}. */
    public int weapon() {
        return line == 0 ? Script.NO_WEAPON : lines.get(line - 1).weapon();
    }

    /** Whether this is the last cycle of the last line, after which the script wraps round. */
    public boolean isAtEnd() {
        return cyclesLeft == 0 && line == lines.size();
    }

    private int draw(int one, int other) {
        return roll.applyAsInt(Math.min(one, other), Math.max(one, other));
    }
}
