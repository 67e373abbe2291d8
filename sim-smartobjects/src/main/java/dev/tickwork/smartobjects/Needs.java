package dev.tickwork.smartobjects;

import dev.tickwork.calendar.Calendar;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scenario's needs, and their decay. */
final class Needs {
    private final Catalog<Need> all = new Catalog<>("need");
    private final List<Need> list = all.all();
    private final @Nullable Calendar calendar;
    private final Stat health;
    private final Component invulnerable;

    Needs(Setup setup) {
        calendar = setup.find(Calendar.class);
        health = setup.stat("health");
        invulnerable = setup.tag("invulnerable");
        setup.section("needs", section -> section.members().forEach(need -> read(setup.world(), need)));
    }

    private void read(World world, Node node) {
        Stat stat = world.definitions().stats().find(node.name());
        if (stat == null
                || stat.max() == Float.MAX_VALUE
                || stat.min() == -Float.MAX_VALUE
                || stat.max() == stat.min()) {
            if (stat != null) {
                node.fault("a need must have bounds; in \"stats\", give " + stat.name()
                        + " a \"min\" and a higher \"max\"");
            }
            return;
        }
        float decay = node.get("decay").or(0).notNegative();
        float perTick = world.secondsPerTick();
        all.add(
                stat.name(),
                new Need(
                        stat,
                        Curve.read(node.get("curve"), stat),
                        decay * perTick,
                        node.get("nightDecay").or(decay).notNegative() * perTick,
                        node.get("harm").or(0).notNegative() * perTick,
                        node.get("seekBelow")
                                .or(stat.min() / 2 + stat.max() / 2)
                                .number(stat.min(), stat.max()),
                        node.get("criticalBelow").or(stat.min()).number(stat.min(), stat.max())));
    }

    Catalog<Need> catalog() {
        return all;
    }

    boolean anyIsCritical(int slot) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).isCritical(slot)) {
                return true;
            }
        }
        return false;
    }

    void decay(Claims claims, Memories memories) {
        boolean night = calendar != null && calendar.isNight();
        for (int i = 0; i < list.size(); i++) {
            decay(list.get(i), night, claims, memories);
        }
    }

    /** Lowers a need by its rate for this hour. One that is being restored does not fall. */
    private void decay(Need need, boolean night, Claims claims, Memories memories) {
        Stat stat = need.stat();
        Component needy = stat.holders();
        float loss = night ? need.nightLoss() : need.dayLoss();
        for (int slot = needy.first(); slot >= 0; slot = needy.after(slot)) {
            if (!claims.isRestoring(slot, stat)) {
                stat.add(slot, -loss * memories.decay(slot, need));
                if (stat.get(slot) <= stat.min() && health.holders().has(slot) && !invulnerable.has(slot)) {
                    health.add(slot, -need.harm());
                }
            }
        }
    }
}
