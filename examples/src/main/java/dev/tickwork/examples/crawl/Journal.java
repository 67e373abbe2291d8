package dev.tickwork.examples.crawl;

import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.dungeon.PickedUp;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Follows the hero's progress, from the events. */
public final class Journal {
    private final Simulation sim;
    private final List<String> untold = new ArrayList<>();
    private final int allKeys;
    private int kills;

    public Journal(Simulation sim) {
        this.sim = sim;
        this.allKeys = sim.entities("key").length;
        sim.on(PickedUp.class, taken -> note("takes the " + taken.prefab()));
        sim.on(Died.class, died -> {
            if (died.prefab().equals("hero")) {
                note("falls");
            } else {
                kills++;
                note("slays the " + died.prefab());
            }
        });
    }

    public boolean isFinished() {
        return sim.entities("escaped").length > 0;
    }

    public boolean isAlive() {
        return sim.entities("hero").length > 0;
    }

    public int keys() {
        return allKeys - sim.entities("key").length;
    }

    public int kills() {
        return kills;
    }

    /** Hands over a line for each thing that happened since the last call. */
    public void tell(Consumer<String> lines) {
        untold.forEach(lines);
        untold.clear();
    }

    public String summary() {
        String fate = isFinished() ? "left the dungeon" : isAlive() ? "is still inside" : "died";
        return "The hero " + fate + ". Keys: " + keys() + " of " + allKeys + ". Kills: " + kills + ".";
    }

    private void note(String deed) {
        untold.add("Second " + sim.tick() / sim.get(World.class).tickRate() + ": the hero " + deed + ".");
    }
}
