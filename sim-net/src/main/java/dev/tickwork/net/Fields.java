package dev.tickwork.net;

import dev.tickwork.grid.Space;
import dev.tickwork.state.Column;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Symbol;
import dev.tickwork.state.SymbolColumn;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** The {@link Field} for each kind of thing that is sent. */
final class Fields {
    private interface Getter {
        int get(int slot);
    }

    private interface Setter {
        void set(int slot, int from, int to, float part);
    }

    private Fields() {}

    static Field presence(Component component) {
        return word(slot -> component.has(slot) ? 1 : 0, (slot, has, next, part) -> {
            if (has != 0) {
                component.add(slot);
            } else {
                component.remove(slot);
            }
        });
    }

    /** Null steps mean the very bits. */
    static Field floats(FloatColumn column, @Nullable Steps steps) {
        return word(
                slot -> toWord(column.get(slot), steps),
                ifHeld(column, (slot, from, to, part) -> column.set(slot, between(from, to, part, steps))));
    }

    static Field ints(IntColumn column, int index) {
        return word(
                slot -> column.get(slot, index),
                ifHeld(column, (slot, value, next, part) -> column.set(slot, index, value)));
    }

    static <T extends Symbol> Field symbols(SymbolColumn<T> column) {
        List<T> table = column.table();
        return word(
                slot -> {
                    T symbol = column.get(slot);
                    return symbol == null ? 0 : symbol.index() + 1;
                },
                ifHeld(
                        column,
                        (slot, word, next, part) ->
                                column.set(slot, word > 0 && word <= table.size() ? table.get(word - 1) : null)));
    }

    /** Two words, for longs and handles. */
    static Field pair(Column column, IntToLongFunction get, BiConsumer<Integer, Long> set) {
        return new Field() {
            @Override
            public void capture(int slot, int[] words, int at) {
                long value = get.applyAsLong(slot);
                words[at] = (int) value;
                words[at + 1] = (int) (value >>> 32);
            }

            @Override
            public void apply(int slot, int[] from, int[] to, int at, float part) {
                if (column.component().has(slot)) {
                    set.accept(slot, (long) from[at + 1] << 32 | Integer.toUnsignedLong(from[at]));
                }
            }
        };
    }

    /** Two words. */
    static Field position(Space space, @Nullable Steps steps) {
        return new Field() {
            @Override
            public void capture(int slot, int[] words, int at) {
                words[at] = toWord(space.x(slot), steps);
                words[at + 1] = toWord(space.y(slot), steps);
            }

            @Override
            public void apply(int slot, int[] from, int[] to, int at, float part) {
                float x = between(from[at], to[at], part, steps);
                float y = between(from[at + 1], to[at + 1], part, steps);
                if (space.bodies().has(slot) && Space.isPoint(x, y)) {
                    space.teleport(slot, x, y);
                }
            }
        };
    }

    /** The store holds a vector, and an angle is half the size. */
    static Field heading(Space space, Steps steps) {
        return word(
                slot -> steps.toWord(degrees(space.headingX(slot), space.headingY(slot))), (slot, from, to, part) -> {
                    double radians = Math.toRadians(steps.between(from, to, part));
                    if (space.bodies().has(slot)) {
                        space.face(slot, (float) Math.cos(radians), (float) Math.sin(radians));
                    }
                });
    }

    /** To a thousandth of a degree (Abramowitz and Stegun, 4.4.47), in a tenth of the time of {@code Math.atan2}. */
    static float degrees(float x, float y) {
        float larger = Math.max(Math.abs(x), Math.abs(y));
        float z = larger == 0 ? 0 : Math.min(Math.abs(x), Math.abs(y)) / larger;
        float zz = z * z;
        float radians =
                z * (0.9998660f + zz * (-0.3302995f + zz * (0.1801410f + zz * (-0.0851330f + zz * 0.0208351f))));
        float octant = (float) Math.toDegrees(radians);
        float quadrant = Math.abs(y) > Math.abs(x) ? 90 - octant : octant;
        return Math.copySign(x < 0 ? 180 - quadrant : quadrant, y);
    }

    private static int toWord(float value, @Nullable Steps steps) {
        return steps == null ? Float.floatToRawIntBits(value) : steps.toWord(value);
    }

    private static float between(int from, int to, float part, @Nullable Steps steps) {
        float value = steps == null ? Float.intBitsToFloat(from) : steps.between(from, to, part);
        return Float.isFinite(value) ? value : 0;
    }

    private static Setter ifHeld(Column column, Setter setter) {
        return (slot, from, to, part) -> {
            if (column.component().has(slot)) {
                setter.set(slot, from, to, part);
            }
        };
    }

    private static Field word(Getter getter, Setter setter) {
        return new Field() {
            @Override
            public void capture(int slot, int[] words, int at) {
                words[at] = getter.get(slot);
            }

            @Override
            public void apply(int slot, int[] from, int[] to, int at, float part) {
                setter.set(slot, from[at], to[at], part);
            }
        };
    }
}
