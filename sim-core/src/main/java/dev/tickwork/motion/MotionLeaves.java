package dev.tickwork.motion;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Leaf;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Offers each way of moving as a leaf. */
final class MotionLeaves {

    private final Setup setup;
    private final Motion motion;
    private final Steering steering;

    private MotionLeaves(Setup setup) {
        this.setup = setup;
        this.motion = setup.require(Motion.class);
        this.steering = setup.require(Steering.class);
    }

    static void install(Setup setup) {
        MotionLeaves leaves = new MotionLeaves(setup);
        leaves.offer("GoTo", use -> new GoTo(setup, use, new Aim(setup, use.get("to")), false));
        leaves.offer("Chase", use -> new GoTo(setup, use, new Aim(setup, use.get("to")), true));
        leaves.offer("ReturnHome", use -> new GoTo(setup, use, new Aim(setup), false));
        leaves.offer("Patrol", use -> Patrol.of(setup, use));
        leaves.offer("Wander", use -> new Wander(setup, use, false));
        leaves.offer("Seek", use -> leaves.approach(use, 0, false));
        leaves.offer("Arrive", use -> leaves.approach(use, 2, false));
        leaves.offer("Pursue", use -> leaves.approach(use, 0, true));
        leaves.offer("Flee", use -> leaves.retreat(use, false));
        leaves.offer("Evade", use -> leaves.retreat(use, true));
        leaves.offer("Roam", leaves::roam);
        leaves.offer("Flock", leaves::flock);
        leaves.offer("AvoidWalls", leaves::avoidWalls);
    }

    private void offer(String name, Function<LeafUse, ? extends Leaf> maker) {
        setup.leaf(name, use -> maker.apply(use.needsPrefabKey("speed")));
    }

    private Action approach(LeafUse use, float usualSlowAt, boolean predicts) {
        Aim aim = new Aim(setup, use.get("to"));
        float slowAt = use.get("slow").or(usualSlowAt).notNegative();
        float stopAt = use.get("stop").or(0).notNegative();
        return new Steer(setup, use, aim::find, slot -> aim.isReached(slot, stopAt), slot -> {
            boolean leads = predicts && aim.entity >= 0;
            float x = leads ? steering.predictX(slot, aim.entity) : aim.x;
            float y = leads ? steering.predictY(slot, aim.entity) : aim.y;
            motion.closeIn(slot, aim.entity);
            steering.arrive(slot, x, y, slowAt, leads ? 0 : Math.max(stopAt, aim.touching(slot)));
        });
    }

    private Action retreat(LeafUse use, boolean predicts) {
        Aim aim = new Aim(setup, use.get("from"));
        float safeAt = use.get("until").or(Space.MAX_COORDINATE).positive();
        IntConsumer wary = wariness(use.get("walls"));
        return new Steer(setup, use, aim::find, slot -> aim.distance(slot) >= safeAt, wary.andThen(slot -> {
            if (predicts && aim.entity >= 0) {
                steering.evade(slot, aim.entity);
            } else {
                steering.flee(slot, aim.x, aim.y);
            }
        }));
    }

    private Action roam(LeafUse use) {
        float degrees = use.get("turn").or(60).number(0, 720);
        return new Steer(
                setup,
                use,
                slot -> true,
                slot -> false,
                wariness(use.get("walls")).andThen(slot -> steering.wander(slot, degrees)));
    }

    private Action flock(LeafUse use) {
        Flock flock = new Flock(
                use.get("radius").or(Flock.DEFAULT.radius()).number(0.1f, Grid.MAX_SIDE),
                use.get("separation").or(Flock.DEFAULT.separation()).number(0, 1000),
                use.get("alignment").or(Flock.DEFAULT.alignment()).number(0, 1000),
                use.get("cohesion").or(Flock.DEFAULT.cohesion()).number(0, 1000));
        IntConsumer wary = wariness(use.get("walls"));
        return new Action() {
            @Override
            public boolean canStart(int slot) {
                return motion.canMove(slot);
            }

            @Override
            public Status tick(int slot) {
                // Joins again if an action beside it in a Parallel has stopped the agent.
                if (!steering.flocks(slot)) {
                    wary.accept(slot);
                    steering.flock(slot, flock);
                }
                return Status.RUNNING;
            }

            @Override
            public void halt(int slot) {
                motion.stop(slot);
            }
        };
    }

    private Condition avoidWalls(LeafUse use) {
        IntConsumer wary = wariness(use.get("distance"));
        return slot -> {
            wary.accept(slot);
            return true;
        };
    }

    private IntConsumer wariness(Node distance) {
        float cells = distance.or(1.5).number(0, Grid.MAX_SIDE);
        // The default must not undo an AvoidWalls that came before.
        boolean isGiven = distance.isPresent() || distance.key().equals("distance");
        return slot -> {
            if (isGiven || !steering.avoidsWalls(slot)) {
                steering.avoidWalls(slot, cells);
            }
        };
    }
}
