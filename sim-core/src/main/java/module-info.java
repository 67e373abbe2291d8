/** The Tickwork world and its built-in plugins. Start at {@code dev.tickwork.Scenario}. */
module dev.tickwork {
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires com.google.common;

    exports dev.tickwork.content;
    exports dev.tickwork.grid;
    exports dev.tickwork.nav;
}
