package dev.tickwork.smartobjects;

import dev.tickwork.calendar.Calendar;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Stat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The system that lowers needs. Nearly all agents lose the same amount, so each need falls in one pass over its column,
 * and the few exceptions are then put right: those who are restoring it, and those whose memories change the rate.
 */
final class Decay {
    /** The agents for which one need does not fall at its usual rate in this tick. */
    private static final class Exceptions {
        int[] slots = {};
        float[] levels = {};
        int count;

        void add(int slot) {
            if (count == slots.length) {
                slots = Arrays.copyOf(slots, count + count / 2 + 4);
                levels = new float[slots.length];
            }
            slots[count++] = slot;
        }
    }

    private final @Nullable Calendar calendar;
    private final List<Need> needs;
    private final Stat health;
    private final Component invulnerable;
    private final Claims claims;
    private final Memories memories;
    private final List<Exceptions> byNeed = new ArrayList<>();

    Decay(Setup setup, Needs needs, Claims claims, Memories memories) {
        this.calendar = setup.find(Calendar.class);
        this.needs = needs.catalog().all();
        this.health = needs.health;
        this.invulnerable = needs.invulnerable;
        this.claims = claims;
        this.memories = memories;
    }

    void run() {
        while (byNeed.size() < needs.size()) {
            byNeed.add(new Exceptions());
        }
        findRestoring();
        boolean night = calendar != null && calendar.isNight();
        for (int i = 0; i < needs.size(); i++) {
            Need need = needs.get(i);
            lower(need, night ? need.nightLoss() : need.dayLoss(), byNeed.get(i));
            if (need.harm() > 0) {
                harm(need);
            }
        }
    }

    private void findRestoring() {
        for (int i = 0; i < byNeed.size(); i++) {
            byNeed.get(i).count = 0;
        }
        for (int slot = claims.users.first(); slot >= 0; slot = claims.users.after(slot)) {
            List<Gain> gains = claims.inUse(slot).offer(slot).gains;
            for (int i = 0; i < gains.size(); i++) {
                Need need = gains.get(i).raisedNeed();
                if (need != null && need.stat().holders().has(slot)) {
                    byNeed.get(need.index()).add(slot);
                }
            }
        }
    }

    private void lower(Need need, float loss, Exceptions exceptions) {
        Stat stat = need.stat();
        int restoring = exceptions.count;
        if (memories.canChangeDecay(need)) {
            Component mindful = memories.holders();
            for (int slot = mindful.first(); slot >= 0; slot = mindful.after(slot)) {
                if (stat.holders().has(slot) && !claims.isRestoring(slot, stat)) {
                    exceptions.add(slot);
                }
            }
        }
        for (int i = 0; i < exceptions.count; i++) {
            exceptions.levels[i] = stat.get(exceptions.slots[i]);
        }
        stat.addToAll(-loss);
        for (int i = 0; i < exceptions.count; i++) {
            int slot = exceptions.slots[i];
            stat.set(slot, exceptions.levels[i]);
            if (i >= restoring) {
                stat.add(slot, -loss * memories.decay(slot, need));
            }
        }
    }

    private void harm(Need need) {
        Stat stat = need.stat();
        Component needy = stat.holders();
        for (int slot = needy.first(); slot >= 0; slot = needy.after(slot)) {
            if (stat.get(slot) <= stat.min()
                    && health.holders().has(slot)
                    && !invulnerable.has(slot)
                    && !claims.isRestoring(slot, stat)) {
                health.add(slot, -need.harm());
            }
        }
    }
}
