package dev.tickwork.examples.shooter;

import dev.tickwork.Simulation;
import dev.tickwork.bt.script.WeaponFired;
import dev.tickwork.combat.Died;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Spawned;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Predicate;

/** Keeps the shooter's score from its events. */
public final class Score {
    private final Simulation sim;
    private int enemies;
    private int kills;
    private int volleys;

    public Score(Simulation sim) {
        this.sim = sim;
        this.enemies = sim.entities("enemy").length;
        Definitions definitions = sim.get(World.class).definitions();
        Predicate<String> isEnemy = prefab -> definitions.prefabs().get(prefab).is(definitions.tag("enemy"));
        sim.on(Spawned.class, spawned -> enemies += isEnemy.test(spawned.prefab()) ? 1 : 0);
        sim.on(Died.class, died -> kills += isEnemy.test(died.prefab()) ? 1 : 0);
        sim.on(WeaponFired.class, fired -> volleys++);
    }

    public int kills() {
        return kills;
    }

    public int escaped() {
        return enemies - kills - sim.entities("enemy").length;
    }

    /** How often the enemies' scripts have fired. */
    public int volleys() {
        return volleys;
    }

    public boolean isAlive() {
        return sim.entities("ship").length > 0;
    }

    /** How the game stands. */
    public String line() {
        double hull = Arrays.stream(sim.entities("ship"))
                .mapToDouble(ship -> sim.stat(ship, "health"))
                .sum();
        return String.format(
                Locale.ROOT,
                "%4d s  hull %2.0f  enemies %2d  kills %3d  escaped %3d",
                seconds(),
                hull,
                sim.entities("enemy").length,
                kills,
                escaped());
    }

    public String summary() {
        return (isAlive() ? "The ship holds out for " : "The ship is lost after ") + seconds() + " s: kills " + kills
                + ", escaped " + escaped() + ", enemy volleys " + volleys + ".";
    }

    private long seconds() {
        return sim.tick() / sim.get(World.class).tickRate();
    }
}
