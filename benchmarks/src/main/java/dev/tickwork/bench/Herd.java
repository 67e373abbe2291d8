package dev.tickwork.bench;

import com.google.common.base.Ascii;
import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulation to copy and save: entities of three prefabs, each with a body, a velocity and three stats. */
final class Herd {
    private static final String CONTENT = """
            {"prefabs": {
                "deer": {"radius": 0.4, "stats": {"health": 100, "hunger": 0, "energy": 1}},
                "boar": {"radius": 0.5, "stats": {"health": 100, "hunger": 0, "energy": 1}},
                "hare": {"radius": 0.2, "stats": {"health": 100, "hunger": 0, "energy": 1}}}}""";

    private record Velocities(FloatColumn x, FloatColumn y) {}

    final Simulation sim =
            Scenario.builder().use(Herd::install).json(CONTENT).build().start(1);

    private final World world = sim.get(World.class);
    private final Space space = sim.get(Space.class);
    private final Velocities velocities = sim.get(Velocities.class);

    private final Snapshot snapshot = new Snapshot();
    private final SaveBuffer save = new SaveBuffer();

    Herd(int size) {
        List<Creature.Kind> kinds = List.of(Creature.Kind.values());
        Random random = new Random(1);
        for (int i = 0; i < size; i++) {
            String prefab =
                    Ascii.toLowerCase(kinds.get(random.nextInt(kinds.size())).name());
            int slot = Entity.slot(sim.spawn(prefab, random.nextFloat(1000), random.nextFloat(1000)));
            velocities.x.component().add(slot);
            velocities.x.set(slot, random.nextFloat(-2, 2));
            velocities.y.set(slot, random.nextFloat(-2, 2));
            space.face(slot, velocities.x.get(slot), velocities.y.get(slot));
            set("health", slot, random.nextInt(1, 101));
            set("hunger", slot, random.nextFloat());
            set("energy", slot, random.nextFloat());
        }
        // After a tick, no body is where it last was.
        sim.step();
    }

    private static void install(Setup setup) {
        Stream.of("health", "hunger", "energy").forEach(setup::stat);
        Space space = setup.space();
        Component moving = setup.component("velocity");
        FloatColumn x = moving.floats("x", 0);
        FloatColumn y = moving.floats("y", 0);
        setup.provide(Velocities.class, new Velocities(x, y));
        setup.system("roam", Phase.MOTION, moving, slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                space.move(slot, space.x(slot) + x.get(slot) / 30, space.y(slot) + y.get(slot) / 30);
            }
        });
    }

    private void set(String stat, int slot, float value) {
        world.definitions().stats().get(stat).set(slot, value);
    }

    /** Puts the state away, in memory that is reused. Returns the size of the save in bytes, or 0 for a snapshot. */
    int keep(Medium medium) {
        save.reset();
        switch (medium) {
            case SNAPSHOT -> sim.snapshot(snapshot);
            case SAVE -> Save.of(sim).uncompressed().write(save);
            case COMPRESSED -> sim.save(save);
        }
        return save.size();
    }

    void bringBack(Medium medium) {
        if (medium == Medium.SNAPSHOT) {
            sim.restore(snapshot);
        } else {
            sim.load(save.read());
        }
    }

    /** The same data as objects, in slot order. */
    Creature[] asObjects() {
        return IntStream.rangeClosed(1, space.bodies().size())
                .mapToObj(this::asObject)
                .toArray(Creature[]::new);
    }

    private Creature asObject(int slot) {
        long entity = world.store().handle(slot);
        Creature creature = new Creature();
        creature.generation = Entity.generation(entity);
        creature.kind = Creature.Kind.valueOf(Ascii.toUpperCase(sim.prefab(entity)));
        creature.body = new Creature.Body();
        creature.body.x = space.x(slot);
        creature.body.y = space.y(slot);
        creature.body.lastX = space.x(slot, 0);
        creature.body.lastY = space.y(slot, 0);
        creature.body.radius = space.radius(slot);
        creature.body.headingX = space.headingX(slot);
        creature.body.headingY = space.headingY(slot);
        creature.velocity = new Creature.Velocity();
        creature.velocity.x = velocities.x.get(slot);
        creature.velocity.y = velocities.y.get(slot);
        creature.stats = new Creature.Stats();
        creature.stats.health = sim.stat(entity, "health");
        creature.stats.hunger = sim.stat(entity, "hunger");
        creature.stats.energy = sim.stat(entity, "energy");
        return creature;
    }
}
