package dev.tickwork.bench;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.examples.village.Village;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.World;

/** The village on a town of 512x512 cells, played from its first morning until a second before nightfall. */
final class Township {
    static final int SIDE = 512;
    private static final int AFTERNOON_SECONDS = 10;

    final Simulation sim;
    final int ticksPerSecond;
    private final Snapshot afternoon;
    private final Snapshot dusk;

    Township(int mages) {
        sim = scenario(mages).build().start(1);
        ticksPerSecond = sim.get(World.class).tickRate();
        long daylight = lastTickOfDaylight();
        sim.step(daylight - (long) AFTERNOON_SECONDS * ticksPerSecond);
        afternoon = sim.snapshot();
        sim.step(daylight - ticksPerSecond - sim.tick());
        dusk = sim.snapshot();
    }

    static Scenario.Builder scenario(int mages) {
        return Village.scattered(mages).map(GeneratedMap.TOWN.generate());
    }

    /** Goes to ten seconds before nightfall. */
    void goToAfternoon() {
        sim.restore(afternoon);
    }

    /** Goes to a second before nightfall. */
    void goToDusk() {
        sim.restore(dusk);
    }

    /** The calendar follows from the tick, so an empty village finds the night at once. */
    private static long lastTickOfDaylight() {
        Simulation empty = Village.builder().set("end", null).build().startEmpty(1);

        while (!empty.get(Calendar.class).isNight()) {
            empty.step();
        }
        return empty.tick() - 1;
    }
}
