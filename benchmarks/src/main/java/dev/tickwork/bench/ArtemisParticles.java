package dev.tickwork.bench;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;

/** The particles on Artemis-odb: two components, and an iterating system with a mapper for each. */
final class ArtemisParticles implements Particles {
    public static final class Position extends Component {
        float x;
        float y;
    }

    public static final class Velocity extends Component {
        float x;
        float y;
    }

    @SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
    private static final class Drift extends IteratingSystem {
        ComponentMapper<Position> positions;
        ComponentMapper<Velocity> velocities;

        Drift() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void process(int entity) {
            Position position = positions.get(entity);
            Velocity velocity = velocities.get(entity);
            position.x += velocity.x * TICK_SECONDS;
            position.y += velocity.y * TICK_SECONDS;
        }
    }

    private final Drift drift = new Drift();
    private final World world = new World(new WorldConfiguration().setSystem(drift));
    private int count;

    @Override
    public void add(float x, float y, float velocityX, float velocityY) {
        int entity = world.create();
        Position position = drift.positions.create(entity);
        position.x = x;
        position.y = y;
        Velocity velocity = drift.velocities.create(entity);
        velocity.x = velocityX;
        velocity.y = velocityY;
        count++;
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public void pass() {
        drift.process();
    }

    @Override
    public float[] positions() {
        float[] all = new float[2 * count];
        for (int entity = 0; entity < count; entity++) {
            all[2 * entity] = drift.positions.get(entity).x;
            all[2 * entity + 1] = drift.positions.get(entity).y;
        }
        return all;
    }
}
