package dev.tickwork.bench;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import dev.tickwork.grid.Point;
import java.util.SplittableRandom;

/** The whole game on the usual stack: Artemis-odb's components and systems, with gdx-ai's trees, paths and steering. */
@SuppressWarnings("NullAway.Init") // Artemis makes the components and injects the mappers.
final class GdxTownsfolk implements Townsfolk {
    public static final class Needs extends Component {
        final float[] levels = new float[Town.NEEDS];

        /** The need that is being met, and so does not fall; -1 for none. */
        int restoring = -1;
    }

    public static final class Mind extends Component {
        BehaviorTree<GdxResident> tree;
    }

    public static final class Body extends Component {
        GdxWalker walker;
    }

    private static final class Decay extends IteratingSystem {
        ComponentMapper<Needs> needs;

        Decay() {
            super(Aspect.all(Needs.class));
        }

        @Override
        protected void process(int entity) {
            Needs own = needs.get(entity);
            for (int need = 0; need < Town.NEEDS; need++) {
                float level = own.levels[need]
                        + (need == own.restoring ? Town.GAIN / Town.USE_SECONDS : -Town.DECAY) / Town.TICK_RATE;
                own.levels[need] = level < 0 ? 0 : level > 1 ? 1 : level;
            }
        }
    }

    private static final class Think extends IteratingSystem {
        ComponentMapper<Mind> minds;

        Think() {
            super(Aspect.all(Mind.class));
        }

        @Override
        protected void process(int entity) {
            minds.get(entity).tree.step();
        }
    }

    private static final class Move extends IteratingSystem {
        ComponentMapper<Body> bodies;

        Move() {
            super(Aspect.all(Body.class));
        }

        @Override
        protected void process(int entity) {
            bodies.get(entity).walker.move();
        }
    }

    private final World world = new World(new WorldConfiguration()
            .setSystem(new Decay())
            .setSystem(new Think())
            .setSystem(new Move()));
    private final GdxStalls stalls;

    GdxTownsfolk(Town town) {
        SplittableRandom random = new SplittableRandom(1);
        GdxStreets streets = new GdxStreets(town.grid);
        GdxNeighbours neighbours = new GdxNeighbours(town.grid.width(), town.residents.size());
        stalls = new GdxStalls(town, random);
        for (Town.Resident resident : town.residents) {
            int entity = world.create();
            Needs needs = world.getMapper(Needs.class).create(entity);
            for (int need = 0; need < Town.NEEDS; need++) {
                needs.levels[need] = resident.levels().get(need);
            }
            GdxWalker walker = new GdxWalker(entity, resident.at(), streets, neighbours);
            world.getMapper(Body.class).create(entity).walker = walker;
            world.getMapper(Mind.class).create(entity).tree =
                    new GdxResident(needs, walker, stalls, town.strollRadius, random).tree();
        }
    }

    @Override
    public void step() {
        world.process();
    }

    @Override
    public Point position(int agent) {
        GdxWalker walker = world.getMapper(Body.class).get(agent).walker;
        return new Point(walker.getPosition().x, walker.getPosition().y);
    }

    @Override
    public long errands() {
        return stalls.completed();
    }
}
