package dev.tickwork.examples.experiments;

import dev.tickwork.Scenario;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.smartobjects.SmartObjects;

/** How the command line plays a user's own scenario file. */
public final class UsersGame {
    /** How long one that does not end is played. */
    public static final long USUAL_SECONDS = 600;

    private UsersGame() {}

    /** A builder with the plugins that a file may take for granted. */
    public static Scenario.Builder builder(BehaviorTrees trees) {
        return Scenario.builder().use(trees, new MovementScripts(), new SmartObjects());
    }
}
