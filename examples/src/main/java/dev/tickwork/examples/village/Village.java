package dev.tickwork.examples.village;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.content.ContentSource;
import dev.tickwork.smartobjects.SmartObjects;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The village. The game itself is all in {@code village.json} and the files beside it. */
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

    /** The shipped village, with its one mage, and with these features switched off. */
    public static Scenario.Builder builder(Feature... without) {
        ContentSource files = ContentSource.beside(Village.class);
        Scenario.Builder builder =
                Scenario.builder().use(new BehaviorTrees(), new SmartObjects()).load(files, "village.json");
        for (Feature feature : without) {
            builder.load(files, "without/" + feature + ".json");
        }
        return builder;
    }

    /** The village for any map: mages, objects in proportion to them, and the enemies' gates are placed by seed. */
    public static Scenario.Builder scattered(int mages, Feature... without) {
        List<Map<String, Object>> entities = new ArrayList<>();
        entities.add(ImmutableMap.of("prefab", "mage", "count", mages));
        for (String common : List.of("tower", "bread", "barrel", "keg", "book")) {
            entities.add(nearMages(common, mages));
        }
        for (String rare : List.of("stew", "herring", "leftovers", "primer", "tome")) {
            entities.add(nearMages(rare, (mages + 3) / 4));
        }
        entities.add(ImmutableMap.of("prefab", "gate", "count", 8, "at", "edge"));
        return builder(without).set("entities", entities);
    }

    private static Map<String, Object> nearMages(String prefab, int count) {
        return ImmutableMap.of("prefab", prefab, "count", count, "near", "mage", "within", 16);
    }
}
