package dev.tickwork.examples.village;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.content.ContentSource;
import dev.tickwork.smartobjects.SmartObjects;
import java.util.List;
import java.util.Map;

/** The village. The game itself is all in {@code village.json}. */
public final class Village {
    private Village() {}

    public static void main(String[] args) {
        Simulation sim = builder().build().start(1);
        Chronicle chronicle = new Chronicle(sim);
        for (int day = 1; day <= 10 && !sim.isOver(); day++) {
            sim.step(sim.get(Calendar.class).ticksPerDay());
            System.out.println(chronicle.closeDay());
        }
        System.out.println(chronicle.summary());
    }

    /** The shipped village, with its one mage. */
    public static Scenario.Builder builder() {
        return Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects())
                .load(ContentSource.beside(Village.class), "village.json");
    }

    /** The village for any map: mages, objects in proportion to them, and the enemies' gates are placed by seed. */
    public static Scenario.Builder scattered(int mages) {
        return builder()
                .set(
                        "entities",
                        List.of(
                                ImmutableMap.of("prefab", "mage", "count", mages),
                                nearMages("tower", mages),
                                nearMages("bread", mages),
                                nearMages("stew", mages),
                                nearMages("barrel", 2 * mages),
                                ImmutableMap.of("prefab", "gate", "count", 8, "at", "edge")));
    }

    private static Map<String, Object> nearMages(String prefab, int count) {
        return ImmutableMap.of("prefab", prefab, "count", count, "near", "mage", "within", 16);
    }
}
