package dev.tickwork.smartobjects;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;

/** The scenario's needs. */
final class Needs {
    private final Catalog<Need> all = new Catalog<>("need");
    /** Those with a critical level above their minimum; no other can fall below it. */
    private final List<Need> vital = new ArrayList<>();

    final Stat health;
    final Component invulnerable;

    Needs(Setup setup) {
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
        Need need = all.add(
                stat.name(),
                new Need(
                        all.all().size(),
                        stat,
                        Curve.read(node.get("curve"), stat),
                        decay * perTick,
                        node.get("nightDecay").or(decay).notNegative() * perTick,
                        node.get("harm").or(0).notNegative() * perTick,
                        node.get("seekBelow")
                                .or(stat.min() / 2 + stat.max() / 2)
                                .number(stat.min(), stat.max()),
                        node.get("criticalBelow").or(stat.min()).number(stat.min(), stat.max())));
        if (need.criticalBelow() > stat.min()) {
            vital.add(need);
        }
    }

    Catalog<Need> catalog() {
        return all;
    }

    boolean anyIsCritical(int slot) {
        for (int i = 0; i < vital.size(); i++) {
            if (vital.get(i).isCritical(slot)) {
                return true;
            }
        }
        return false;
    }
}
