package dev.tickwork.plugin;

/**
 * A feature: its columns, systems, commands, leaves and content.
 *
 * <p>One plugin object serves every simulation of a scenario, so it holds no state of its own. What changes goes in
 * columns, which are then saved and rewound with no further code.
 */
@FunctionalInterface
public interface Plugin {
    /** Called for each simulation, and once more to check the content. It must do the same every time. */
    void install(Setup setup);
}
