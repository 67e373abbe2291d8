package dev.tickwork.smartobjects;

import dev.tickwork.state.Component;
import dev.tickwork.state.Symbol;
import dev.tickwork.world.Stat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the objects of a prefab offer.
 *
 * @param name the prefab's name, a dot and the verb
 * @param objects the entities that offer it
 * @param place its position among the prefab's offers
 * @param ticks how long it lasts; the gains are spread evenly over them
 * @param users how many agents may claim it on one object at once
 * @param grants tags that the user has while it lasts
 */
record Interaction(
        String name,
        int index,
        String verb,
        Component objects,
        int place,
        int ticks,
        int users,
        List<Gain> gains,
        List<Component> grants)
        implements Symbol {
    /** A change to one of the user's stats, which may be a need. */
    record Gain(Stat stat, @Nullable Need need, float amount) {}

    boolean raises(Stat stat) {
        for (int i = 0; i < gains.size(); i++) {
            if (gains.get(i).stat == stat && gains.get(i).amount > 0) {
                return true;
            }
        }
        return false;
    }

    /** What it is worth to an agent; nothing unless it raises a need that presses. */
    float worth(int slot) {
        float worth = 0;
        boolean helps = false;
        for (int i = 0; i < gains.size(); i++) {
            Gain gain = gains.get(i);
            if (gain.need != null) {
                worth += gain.need.worth(slot, gain.amount);
                helps |= gain.amount > 0 && gain.need.presses(slot);
            }
        }
        return helps ? worth : 0;
    }
}
