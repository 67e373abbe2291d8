package dev.tickwork.smartobjects;

import dev.tickwork.content.Node;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Stat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change to one stat, which may be a need. */
record Gain(Stat stat, @Nullable Need need, float amount) {
    static List<Gain> read(Node gains, Definitions definitions, Needs needs) {
        List<Gain> all = new ArrayList<>();
        for (Node gain : gains.members()) {
            Stat stat = definitions.stats().find(gain.name());
            if (stat != null) {
                all.add(new Gain(stat, needs.catalog().find(stat.name()), gain.number()));
            }
        }
        return all;
    }

    /** The need that this raises; null if it lowers one, or its stat is no need. */
    @Nullable
    Need raisedNeed() {
        return amount > 0 ? need : null;
    }

    void give(int slot, float part) {
        if (stat.holders().has(slot)) {
            stat.add(slot, amount * part);
        }
    }
}
