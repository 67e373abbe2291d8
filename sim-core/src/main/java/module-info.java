/** The Tickwork world and its built-in plugins. Start at {@code dev.tickwork.Scenario}. */
@SuppressWarnings("module") // The tools are built after the core.
module dev.tickwork {
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires com.google.common;
    requires java.xml;

    exports dev.tickwork;
    exports dev.tickwork.calendar;
    exports dev.tickwork.combat;
    exports dev.tickwork.content;
    exports dev.tickwork.grid;
    exports dev.tickwork.logic;
    exports dev.tickwork.motion;
    exports dev.tickwork.nav;
    exports dev.tickwork.plugin;
    exports dev.tickwork.senses;
    exports dev.tickwork.state;
    exports dev.tickwork.world;
    exports dev.tickwork.files to
            dev.tickwork.tools;
}
