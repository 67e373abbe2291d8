package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.tools.inspector.Inspector;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that show a game in the inspector. */
final class ViewOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--view", description = "Watch in a browser, on real time, until Ctrl-C.")
    boolean isOn;

    @Option(names = "--no-browser", hidden = true)
    private boolean noBrowser;

    /** Stops at an option that cannot go with {@code --view}. */
    void refuse(String option, String why) {
        if (isOn && isGiven(option)) {
            throw new ParameterException(
                    spec.commandLine(), "--view and " + option + " do not go together, as " + why + "; leave one out");
        }
    }

    boolean isGiven(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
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
