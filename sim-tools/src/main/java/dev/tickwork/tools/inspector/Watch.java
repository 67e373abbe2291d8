package dev.tickwork.tools.inspector;

import dev.tickwork.Simulation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.world.Command;
import dev.tickwork.world.Probe;
import dev.tickwork.world.Rejected;
import dev.tickwork.world.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that an inspector keeps about one world while somebody looks, and that goes when nobody does. */
final class Watch implements Probe, AutoCloseable {
    final World world;
    final Insights insights;
    final Looks looks;
    final MapImage map;
    final Timeline timeline;
    final EventLog events;
    final Timings timings = new Timings();

    /** The viewer is told if this is rejected. */
    @Nullable
    Command lastClick;

    private final Runnable stopListening;
    private final boolean isLive;

    /** The log outlives a reload. A world that is not live is a replay's, and needs no timeline. */
    Watch(Simulation sim, EventLog events, boolean isLive, Consumer<String> notices) {
        this.events = events;
        this.isLive = isLive;
        world = sim.get(World.class);
        insights = sim.get(Insights.class);
        looks = new Looks(sim);
        map = new MapImage(sim);
        timeline = new Timeline(world);
        stopListening = sim.on(Object.class, event -> {
            events.add(sim.tick(), event);
            if (event instanceof Rejected rejected && rejected.command().equals(lastClick)) {
                notices.accept(rejected.command().getClass().getSimpleName() + " was rejected: " + rejected.reason());
            }
        });
        world.runner().probe(this);
        insights.watch(true, -1);
    }

    @Override
    public void beforeTick() {
        if (isLive && timeline.beforeTick()) {
            events.forgetAfter(world.tick());
        }
        timings.switchTo("commands");
    }

    @Override
    public void beforeSystem(String name) {
        timings.switchTo(name);
    }

    @Override
    public void afterTick() {
        timings.switchTo(null);
        timings.countTick();
        if (isLive) {
            timeline.afterTick();
        }
    }

    @Override
    public void close() {
        stopListening.run();
        world.runner().probe(null);
        insights.watch(false, -1);
    }
}
