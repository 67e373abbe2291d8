package dev.tickwork.examples.siege;

import dev.tickwork.Simulation;
import dev.tickwork.combat.Damaged;
import dev.tickwork.combat.Died;
import dev.tickwork.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Keeps the score of a siege, from its events. */
public final class Tally {
    private static final List<String> FACTIONS = List.of("orc", "goblin");

    private final Simulation sim;
    private final Map<String, Integer> fallen = byFaction(faction -> 0);
    private int blows;

    public Tally(Simulation sim) {
        this.sim = sim;
        sim.on(Damaged.class, blow -> blows++);
        sim.on(Died.class, died -> fallen.merge(died.prefab(), 1, Integer::sum));
    }

    public int blows() {
        return blows;
    }

    public Map<String, Integer> alive() {
        return byFaction(faction -> sim.entities(faction).length);
    }

    public Map<String, Integer> fallen() {
        return new LinkedHashMap<>(fallen);
    }

    public String standing() {
        return "Second " + sim.tick() / sim.get(World.class).tickRate() + ": standing " + words(alive()) + "; fallen "
                + words(fallen) + ".";
    }

    public String summary() {
        return blows + " blows were struck. Fallen: " + words(fallen) + ".";
    }

    private static Map<String, Integer> byFaction(ToIntFunction<String> count) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        FACTIONS.forEach(faction -> counts.put(faction, count.applyAsInt(faction)));
        return counts;
    }

    private static String words(Map<String, Integer> counts) {
        return "orcs " + counts.get("orc") + ", goblins " + counts.get("goblin");
    }
}
