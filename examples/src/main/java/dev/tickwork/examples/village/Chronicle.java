package dev.tickwork.examples.village;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.combat.Damaged;
import dev.tickwork.combat.Died;
import dev.tickwork.smartobjects.InteractionEnded;
import dev.tickwork.world.Spawned;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells the village's story from its events. */
public final class Chronicle {
    private static final ImmutableList<String> STATS =
            ImmutableList.of("health", "hunger", "thirst", "energy", "magic");

    private final Simulation sim;
    private final Map<String, Integer> interactions =
            new TreeMap<>(ImmutableMap.of("eat", 0, "drink", 0, "sleep", 0, "open", 0, "recharge", 0));
    private final Set<Long> everyMage = new LinkedHashSet<>();
    private int kills;
    private int enemiesToday;
    private int hitsToday;

    public Chronicle(Simulation sim) {
        this.sim = sim;
        sim.on(
                InteractionEnded.class,
                ended -> interactions.merge(ended.interaction(), ended.completed() ? 1 : 0, Integer::sum));
        Arrays.stream(sim.entities("mage")).forEach(everyMage::add);
        sim.on(Spawned.class, spawned -> welcome(spawned.entity()));
        sim.on(Damaged.class, damaged -> hitsToday += everyMage.contains(damaged.entity()) ? 1 : 0);
        sim.on(Died.class, died -> kills += everyMage.contains(died.killer()) ? 1 : 0);
    }

    private void welcome(long entity) {
        if (sim.isAlive(entity) && sim.is(entity, "mage")) {
            everyMage.add(entity);
        } else if (sim.isAlive(entity) && sim.is(entity, "enemy")) {
            enemiesToday++;
        }
    }

    /** Whole days that a mage has lived through. */
    public long days() {
        return (sim.isOver() ? sim.tick() - 1 : sim.tick())
                / sim.get(Calendar.class).ticksPerDay();
    }

    public int alive() {
        return sim.entities("mage").length;
    }

    /** How many enemies the mages have killed. */
    public int kills() {
        return kills;
    }

    /** How many of each interaction were seen through. */
    public Map<String, Integer> interactions() {
        return Collections.unmodifiableMap(interactions);
    }

    /** A line about the day that has just passed, with the mages' mean stats. Starts the next day's counts. */
    public String closeDay() {
        long[] mages = sim.entities("mage");
        long day = (sim.tick() - 1) / sim.get(Calendar.class).ticksPerDay() + 1;
        StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "Day %2d  mages %d", day, mages.length));
        for (String stat : STATS) {
            double mean = Arrays.stream(mages)
                    .mapToDouble(mage -> sim.stat(mage, stat))
                    .average()
                    .orElse(0);
            line.append(String.format(Locale.ROOT, "  %s %.2f", stat, mean));
        }
        line.append(String.format(Locale.ROOT, "  enemies %2d  hits %d", enemiesToday, hitsToday));
        enemiesToday = 0;
        hitsToday = 0;
        return line.toString();
    }

    public String summary() {
        String outcome =
                alive() == 0 ? "No mage is left" : alive() == 1 ? "One mage is alive" : alive() + " mages are alive";
        String done = interactions.entrySet().stream()
                .map(entry -> entry.getKey() + " " + entry.getValue())
                .collect(Collectors.joining(", "));
        return outcome + " after " + days() + (days() == 1 ? " whole day: " : " whole days: ") + done + "; kills "
                + kills + ".";
    }
}
