package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.state.Entity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a game has added to its inspector. */
final class Extras {
    private static final long NANOS_UNTIL_LET_GO = 500_000_000;

    record Slider(double min, double max, double value, DoubleConsumer listener) {}

    final Map<String, Slider> sliders = new LinkedHashMap<>();
    final Map<String, Supplier<String>> readouts = new LinkedHashMap<>();
    Runnable onJump = () -> {};
    LongSupplier player = () -> Entity.NONE;

    @Nullable
    Consumer<Controls> listener;

    private @Nullable Controls held;
    private long heldAt;

    void slide(String name, double to) {
        Slider slider = sliders.get(name);
        checkArgument(slider != null, "there is no slider \"%s\"", name);
        double value = Math.max(slider.min, Math.min(slider.max, to));
        sliders.put(name, new Slider(slider.min, slider.max, value, slider.listener));
        slider.listener.accept(value);
    }

    void press(Controls controls, long now) {
        if (listener != null) {
            held = controls;
            heldAt = now;
            listener.accept(controls);
        }
    }

    void letGoIfSilent(long now) {
        if (held != null && now - heldAt > NANOS_UNTIL_LET_GO) {
            press(new Controls(ImmutableSet.of(), held.x(), held.y(), false, false), now);
            held = null;
        }
    }
}
