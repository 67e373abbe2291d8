package dev.tickwork.plugin;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Shows an entity's stats in an inspector: bars for health and those with bounds, and then the rest as facts. */
public final class StatBars {
    /** The part of full health under which its bar is alarming. */
    private static final float LOW_HEALTH = 0.25f;

    private final World world;
    private final Map<Stat, IntPredicate> alarms = new LinkedHashMap<>();
    /** By prefab; 0 for one that starts with none. */
    private final float[] startingHealth;

    StatBars(World world) {
        this.world = world;
        startingHealth = new float[world.definitions().prefabs().all().size()];
    }

    /** Makes a stat's bar stand out for the slots that pass a test, which must change nothing. */
    public void alarmWhen(Stat stat, IntPredicate isAlarming) {
        alarms.put(stat, isAlarming);
    }

    void read(Prefab prefab) {
        for (Node stat : prefab.definition().get("stats").members()) {
            if (Names.fold(stat.key()).equals("health") && stat.isText()) {
                startingHealth[prefab.index()] = (float) Decimals.parse(stat.text());
            }
        }
    }

    void explain(int slot, Explanation out) {
        Stat health = world.definitions().stats().find("health");
        if (health != null && health.holders().has(slot)) {
            explainHealth(health, slot, out);
        }
        List<Stat> unbounded = new ArrayList<>();
        for (Stat stat : world.definitions().stats().all()) {
            if (stat == health || !stat.holders().has(slot)) {
                continue;
            }
            if (stat.min() > -Float.MAX_VALUE && stat.max() < Float.MAX_VALUE && stat.min() < stat.max()) {
                out.bar(stat.name(), stat.get(slot), stat.min(), stat.max(), isAlarming(stat, slot));
            } else {
                unbounded.add(stat);
            }
        }
        unbounded.forEach(stat -> out.fact(stat.name(), Wording.number(stat.get(slot))));
    }

    private void explainHealth(Stat health, int slot, Explanation out) {
        Prefab prefab = world.prefabOf(slot);
        float now = health.get(slot);
        float full = health.max() < Float.MAX_VALUE
                ? health.max()
                : Math.max(now, prefab == null ? 0 : startingHealth[prefab.index()]);
        if (full > 0) {
            out.bar(health.name(), now, 0, full, now < LOW_HEALTH * full || isAlarming(health, slot));
        } else {
            out.fact(health.name(), Wording.number(now));
        }
    }

    private boolean isAlarming(Stat stat, int slot) {
        IntPredicate alarm = alarms.get(stat);
        return alarm != null && alarm.test(slot);
    }
}
