package dev.tickwork.bt.script;

import dev.tickwork.content.Node;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;

/** The plugin that makes each of a scenario's {@code "scripts"} a mind of that name, and offers {@code RunScript}. */
public final class MovementScripts implements Plugin {
    @Override
    public void install(Setup setup) {
        ScriptSection section = new ScriptSection(setup);
        setup.section("scripts", section::read);
        setup.leaf("RunScript", use -> {
            Node name = use.get("script");
            Node times = use.get("times");
            Playback playback = new Playback(
                    use::intField,
                    use.longField(),
                    use::dependOn,
                    times.isPresent() ? times.integer(1, Integer.MAX_VALUE) : Playback.ENDLESS);
            setup.afterPrefabs(() -> section.load(name, playback));
            return playback;
        });
    }
}
