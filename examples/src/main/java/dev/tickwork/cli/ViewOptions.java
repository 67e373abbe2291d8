package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.tools.inspector.Inspector;
import dev.tickwork.tools.inspector.Pictures;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that show a game, in the inspector or in pictures. */
final class ViewOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--view", description = "Watch in a browser, on real time, until Ctrl-C.")
    boolean isOn;

    @Option(names = "--no-browser", hidden = true)
    private boolean noBrowser;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the last tick.")
    private @Nullable Path png;

    @Option(names = "--gif", paramLabel = "FILE", description = "Draw the whole run, in up to 200 frames.")
    private @Nullable Path gif;

    /** Stops at options that do not fit, before anything is opened. */
    void check() {
        refuse("--gif", "a game that is watched has no set length");
        Bounds.spareOthers(spec, "--png");
        Bounds.spareOthers(spec, "--gif");
        if (!isOn && (png != null || gif != null)) {
            // Or Java would look for a display that pictures do not need, and fail if DISPLAY names a dead one.
            System.setProperty("java.awt.headless", "true");
        }
    }

    /** The length, in ticks, is asked for only under {@code --gif}. */
    Film film(Simulation sim, LongSupplier length) {
        return new Film(sim, gif, gif == null ? 0 : length.getAsLong());
    }

    void drawLastTick(Simulation sim) {
        if (png != null) {
            Pictures.of(sim).png(png);
        }
    }

    /** Stops at an option that cannot go with {@code --view}. */
    void refuse(String option, String why) {
        if (isOn && isGiven(option)) {
            throw new ParameterException(
                    spec.commandLine(), "--view and " + option + " do not go together, as " + why + "; leave one out");
        }
    }

    boolean isGiven(String option) {
        return Bounds.isGiven(spec, option);
    }

    /** An inspector that has been shown, or null without {@code --view}. */
    @Nullable
    Inspector attach(Simulation sim) {
        return isOn ? show(Inspector.attachQuietly(sim)) : null;
    }

    /** Prints the address, and opens it where there is a desktop. */
    Inspector show(Inspector inspector) {
        (isGiven("--json") ? spec.commandLine().getErr() : spec.commandLine().getOut())
                .println("Inspector: " + inspector.address());
        if (!noBrowser) {
            inspector.browse();
        }
        return inspector;
    }
}
