package dev.tickwork.starter;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.combat.Died;
import dev.tickwork.content.ContentSource;

/** A wolf hunts four sheep for 15 simulated seconds. Every run prints the same lines. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Scenario pasture = Scenario.builder()
                .use(new BehaviorTrees())
                .load(ContentSource.beside(Main.class), "pasture.json")
                .build();

        Simulation sim = pasture.start(42);
        sim.on(Died.class, died -> System.out.println("A " + died.prefab() + " dies on tick " + sim.tick()));
        sim.step(15 * 30);

        System.out.printf("Sheep left: %d. Hash: %016x%n", sim.entities("sheep").length, sim.hash());
    }
}
