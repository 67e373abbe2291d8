package dev.tickwork.examples.shooter;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.bt.script.Script;
import dev.tickwork.content.ContentSource;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;
import java.util.LinkedHashMap;
import java.util.Map;

/** The shooter. The game is in {@code shooter.json} and its scripts, and the ship's own leaves are in {@link Pilot}. */
public final class Shooter {
    /** How long a game lasts if the ship holds out. */
    public static final int SECONDS = 120;

    public static final int SECONDS_PER_LINE = 10;

    private Shooter() {}

    public static void main(String[] args) {
        Simulation sim = builder().build().start(1);
        Score score = new Score(sim);
        for (int second = 0; second < SECONDS && !sim.isOver(); second += SECONDS_PER_LINE) {
            sim.step((long) SECONDS_PER_LINE * sim.get(World.class).tickRate());
            System.out.println(score.line());
        }
        System.out.println(score.summary());
    }

    /** The shipped game. */
    public static Scenario.Builder builder() {
        return Scenario.builder()
                .use(new BehaviorTrees(), new MovementScripts(), new Pilot(), Shooter::letEnemiesEscape)
                .load(ContentSource.beside(Shooter.class), "shooter.json");
    }

    /** The game with one kind of enemy for each of these scripts, in place of its own. */
    public static Scenario.Builder against(Map<String, Script> scripts) {
        Map<String, Object> inline = new LinkedHashMap<>();
        Map<String, Object> prefabs = new LinkedHashMap<>();
        Map<String, Object> weights = new LinkedHashMap<>();
        scripts.forEach((name, script) -> {
            // Set apart, since a script may be called "ship".
            String guest = "guest (" + name + ")";
            inline.put(guest, script.compiled());
            prefabs.put(guest, ImmutableMap.of("extends", "enemy", "mind", guest));
            weights.put(guest, 1);
        });
        return builder()
                .set("scripts.inline", inline)
                .set("prefabs", prefabs)
                .set("spawners.waves.prefabs", null)
                .set("spawners.waves.prefabs", weights);
    }

    /** An enemy that reaches the bottom of the map has got past. */
    private static void letEnemiesEscape(Setup setup) {
        Space space = setup.space();
        setup.system("escapes", Phase.COMBAT, setup.tag("enemy"), slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                if (!space.isInside(space.x(slot), space.y(slot) + space.radius(slot) + 0.1f)) {
                    setup.world().remove(slot);
                }
            }
        });
    }
}
