package dev.tickwork.examples.siege;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentSource;
import dev.tickwork.world.World;

/** The siege. Every monster runs {@code monster.json}, and its prefab says which {@link Search} it uses. */
public final class Siege {
    public static final int SECONDS = 120;
    public static final int SECONDS_PER_LINE = 15;

    private Siege() {}

    public static void main(String[] args) {
        Simulation sim = builder().build().start(1);
        Tally tally = new Tally(sim);
        for (int second = 0; second < SECONDS; second += SECONDS_PER_LINE) {
            sim.step((long) SECONDS_PER_LINE * sim.get(World.class).tickRate());
            System.out.println(tally.standing());
        }
        System.out.println(tally.summary());
    }

    public static Scenario.Builder builder() {
        return Scenario.builder()
                .use(new BehaviorTrees(), Search::install)
                .load(ContentSource.beside(Siege.class), "siege.json");
    }
}
