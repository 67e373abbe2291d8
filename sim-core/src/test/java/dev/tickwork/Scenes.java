package dev.tickwork;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tickwork.content.ContentException;
import dev.tickwork.plugin.Plugin;
import java.util.ArrayList;
import java.util.List;

/** Small simulations for tests. */
public final class Scenes {
    private Scenes() {}

    /** Starts a scenario written with single quotes; a backtick stands for a quote inside an expression. */
    public static Simulation start(String json, Plugin... plugins) {
        return builder(json).use(plugins).build().start(1);
    }

    public static Scenario.Builder builder(String json) {
        return Scenario.builder().json(json.replace('\'', '"').replace('`', '\''));
    }

    public static <E> List<E> heard(Simulation sim, Class<E> type) {
        List<E> events = new ArrayList<>();
        sim.on(type, events::add);
        return events;
    }

    public static List<String> faults(Scenario.Builder builder) {
        return catchThrowableOfType(ContentException.class, builder::build)
                .getMessage()
                .lines()
                .toList();
    }
}
