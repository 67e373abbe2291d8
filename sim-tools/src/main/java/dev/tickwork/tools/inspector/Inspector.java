package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.Replay;
import dev.tickwork.ReplayPlayer;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import java.awt.AWTError;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.net.URI;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows a simulation in a browser, where it can be paused, rewound and asked why. It serves loopback alone, under a
 * random address, and touches the simulation only from the game's own calls of {@code step} and {@code advance}, so use
 * it from that thread too. While nobody looks, it costs a tick one check.
 */
public final class Inspector implements AutoCloseable {
    final Desk desk;
    private final Site site;
    private final Extras extras = new Extras();

    private Inspector(Simulation sim, @Nullable ReplayTape replay) {
        desk = new Desk(sim, replay, extras);
        sim.supervise(desk);
        try {
            site = new Site(desk::submit);
        } catch (RuntimeException e) {
            desk.close();
            throw e;
        }
    }

    /** Starts serving a simulation, and prints the address on standard error. */
    public static Inspector attach(Simulation sim) {
        return attachQuietly(sim).announce();
    }

    /** As {@link #attach}, but prints nothing. */
    public static Inspector attachQuietly(Simulation sim) {
        return new Inspector(sim, null);
    }

    /** Serves a replay, which plays as {@link #update} is called. It prints nothing. */
    public static Inspector open(Replay replay, Scenario game) {
        ReplayPlayer player = replay.play(game);
        return new Inspector(player.simulation(), new ReplayTape(replay, player));
    }

    private Inspector announce() {
        System.err.println("Inspector: " + address());
        return this;
    }

    /** Whoever has it can watch and change the game. */
    public URI address() {
        return site.address();
    }

    /** Opens the address in the desktop's browser. Returns false if there is no desktop or no browser. */
    public boolean browse() {
        try {
            if (GraphicsEnvironment.isHeadless()) {
                return false;
            }
            if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
                Desktop.getDesktop().browse(address());
            } else {
                new ProcessBuilder("xdg-open", address().toString())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
            }
            return true;
        } catch (IOException | AWTError | UnsatisfiedLinkError noDesktop) {
            return false;
        }
    }

    /** Answers the browser. Call it each frame for a simulation that you do not step: a replay, or a client's. */
    public void update() {
        desk.update();
    }

    /** Sets the speed, as a multiple of real time; infinity is as fast as possible. At first the game keeps its own. */
    public Inspector speed(double times) {
        desk.pace.setSpeed(times);
        desk.pace.gamesSpeed = times;
        return this;
    }

    /** Pauses the game when it reaches a tick, as a breakpoint does. It then waits for somebody to press play. */
    public Inspector pauseAt(long tick) {
        desk.pace.pauseAt(tick);
        return this;
    }

    /**
     * Sets what runs after the viewer has gone to another tick, or an edited file was reloaded. Entities may then have
     * come or gone unannounced, so rebuild there what you keep by handle, and ask {@code sim.get} again.
     */
    public Inspector onJump(Runnable listener) {
        extras.onJump = listener;
        return this;
    }

    /** Adds a slider. The listener is called between ticks, as it is moved. */
    public Inspector slider(String name, double min, double max, double value, DoubleConsumer listener) {
        checkArgument(
                min < max && value >= min && value <= max,
                "a slider needs min <= value <= max, got %s, %s and %s",
                min,
                value,
                max);
        extras.sliders.put(name, new Extras.Slider(min, max, value, listener));
        return this;
    }

    /** Adds a line of the game's own to the status. */
    public Inspector readout(String name, Supplier<String> text) {
        extras.readouts.put(name, text);
        return this;
    }

    /**
     * Makes the page a game pad: the view follows an entity, and keys and buttons go to a listener, between ticks. They
     * are let go if the page falls silent.
     *
     * @param player gives the entity to follow, or {@code Entity.NONE}
     */
    public Inspector play(LongSupplier player, Consumer<Controls> listener) {
        extras.player = player;
        extras.listener = listener;
        return this;
    }

    /** Stops serving, and gives the game its own pace back. It may be called from any thread. */
    @Override
    public void close() {
        site.close();
        desk.close();
    }
}
