package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Floats;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Decimals;
import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Store;
import dev.tickwork.world.Command;
import dev.tickwork.world.Commands;
import dev.tickwork.world.Phase;
import java.io.DataInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What players set on each tick: columns of one component, which an entity has for the ticks that bring it input. */
final class Inputs {
    static final String SYSTEM = "forget inputs";

    /**
     * One tick's input, as the command that brings it into the world, and so into replays.
     *
     * @param lag how many ticks before this one the player saw the others
     */
    record Applied(long entity, List<Float> values, int lag) implements Command {}

    private record Axis(FloatColumn column, float min, float max, float step) {}

    private static final Codec<List<Float>> FLOATS = Codec.<Float>of(
                    (value, out) -> out.writeFloat(value), DataInput::readFloat)
            .list();

    final Component holders;
    final IntColumn lag;
    private final Store store;
    private final Catalog<Integer> byName = new Catalog<>("input");
    private final List<Axis> axes = new ArrayList<>();

    Inputs(Setup setup) {
        store = setup.world().store();
        holders = setup.component("input").disposable();
        lag = holders.ints("ticksBehind", 0);
        Codec<Applied> codec = Codec.of(
                (input, out) -> {
                    out.writeLong(input.entity);
                    FLOATS.write(input.values, out);
                    Codec.COUNT.write(input.lag, out);
                },
                in -> new Applied(in.readLong(), FLOATS.read(in), Codec.COUNT.read(in)));
        setup.command("Input", Applied.class, codec, this::apply);
        // Put off, to come after the game's own systems of that phase.
        setup.afterPrefabs(() -> setup.system(SYSTEM, Phase.REVIEW, holders, slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                holders.remove(slot);
            }
        }));
    }

    FloatColumn declare(String name, float min, float max, float step) {
        checkArgument(
                min <= 0 && max >= 0,
                "the range of the input %s must hold 0, which is no input; got %s to %s",
                name,
                min,
                max);
        new BitWriter().real(0, min, max, step);
        byName.add(name, axes.size());
        FloatColumn column = holders.floats(name, 0);
        axes.add(new Axis(column, min, max, step));
        return column;
    }

    int count() {
        return axes.size();
    }

    /** Keeps, of each button, a press that has been let go since the last tick. */
    void keepPresses(float[] from, float[] into) {
        for (int i = 0; i < axes.size(); i++) {
            Axis axis = axes.get(i);
            into[i] = axis.min == 0 && axis.max == 1 && axis.step == 1 ? Math.max(from[i], into[i]) : from[i];
        }
    }

    /** Sets one of the values to what the server will make of it. */
    void set(float[] values, String name, float value) {
        int index = byName.get(name);
        Axis axis = axes.get(index);
        checkArgument(
                value >= axis.min && value <= axis.max,
                "the input %s is from %s to %s, got %s",
                name,
                axis.min,
                axis.max,
                value);
        BitWriter out = new BitWriter();
        write(axis, value, out);
        values[index] = read(axis, new BitReader(out.toBytes()));
    }

    /** Each value is a 0 if it is as before, or a 1 and the value. */
    void write(float[] before, float[] values, BitWriter out) {
        for (int i = 0; i < axes.size(); i++) {
            out.bit(values[i] != before[i]);
            if (values[i] != before[i]) {
                write(axes.get(i), values[i], out);
            }
        }
    }

    float[] read(float[] before, BitReader in) {
        float[] values = before.clone();
        for (int i = 0; i < axes.size(); i++) {
            values[i] = in.bit() ? read(axes.get(i), in) : values[i];
        }
        return values;
    }

    private static void write(Axis axis, float value, BitWriter out) {
        out.real(value, axis.min, axis.max, axis.step);
    }

    /** The step nearest to 0 is 0 itself, so that a stick at rest moves nothing. */
    private static float read(Axis axis, BitReader in) {
        float value = in.real(axis.min, axis.max, axis.step);
        return Math.abs(value) <= axis.step * 0.5001f ? 0 : value;
    }

    static Applied command(long entity, float[] values, int lag) {
        return new Applied(entity, ImmutableList.copyOf(Floats.asList(values)), lag);
    }

    private @Nullable String apply(Applied input) {
        int slot = store.find(input.entity);
        if (slot < 0 || input.values.size() != axes.size()) {
            return Commands.lacks(input.entity, slot, "has other inputs");
        }
        holders.add(slot);
        lag.set(slot, input.lag);
        for (int i = 0; i < axes.size(); i++) {
            axes.get(i).column.set(slot, input.values.get(i));
        }
        return null;
    }

    String describe() {
        return axes.stream()
                .map(axis -> axis.column + Decimals.format(axis.min) + "," + Decimals.format(axis.max) + ","
                        + Decimals.format(axis.step))
                .collect(Collectors.joining());
    }
}
