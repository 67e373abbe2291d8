package dev.tickwork.bench;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.Task.Status;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.math.Vector2;
import dev.tickwork.grid.Point;
import java.util.SplittableRandom;

/** The blackboard of one of the peer's agents, and what the leaves of its tree do. */
final class GdxResident {
    /** Half a cell between the bodies of user and object. */
    private static final float REACH = 2 * Town.RADIUS + 0.5f;

    private static final int TRIES = 16;

    private enum Deed {
        CLAIM,
        GO_TO_CLAIM,
        USE,
        PICK_SPOT,
        STROLL,
        PAUSE
    }

    private static final class Do extends LeafTask<GdxResident> {
        private Deed deed;

        Do(Deed deed) {
            this.deed = deed;
        }

        @Override
        public Task.Status execute() {
            GdxResident resident = getObject();
            return switch (deed) {
                case CLAIM -> resident.claim();
                case GO_TO_CLAIM -> resident.goToClaim();
                case USE -> resident.use();
                case PICK_SPOT -> resident.pickSpot();
                case STROLL -> resident.walker.progress();
                case PAUSE -> resident.spend(Town.PAUSE_SECONDS);
            };
        }

        @Override
        protected Task<GdxResident> copyTo(Task<GdxResident> task) {
            ((Do) task).deed = deed;
            return task;
        }
    }

    private final GdxTownsfolk.Needs needs;
    private final GdxWalker walker;
    private final GdxStalls stalls;
    private final SplittableRandom random;
    private final int strollRadius;
    private int stall;
    private int ticksSpent;

    GdxResident(
            GdxTownsfolk.Needs needs, GdxWalker walker, GdxStalls stalls, int strollRadius, SplittableRandom random) {
        this.strollRadius = strollRadius;
        this.needs = needs;
        this.walker = walker;
        this.stalls = stalls;
        this.random = random;
    }

    BehaviorTree<GdxResident> tree() {
        Selector<GdxResident> live = new Selector<>();
        live.addChild(sequence(Deed.CLAIM, Deed.GO_TO_CLAIM, Deed.USE));
        live.addChild(sequence(Deed.PICK_SPOT, Deed.STROLL, Deed.PAUSE));
        return new BehaviorTree<>(live, this);
    }

    private static Task<GdxResident> sequence(Deed... deeds) {
        Sequence<GdxResident> sequence = new Sequence<>();
        for (Deed deed : deeds) {
            sequence.addChild(new Do(deed));
        }
        return sequence;
    }

    private Status claim() {
        stall = stalls.claimBest(walker.getPosition(), needs.levels);
        if (stall < 0) {
            return Status.FAILED;
        }
        Point at = stalls.get(stall).at();
        walker.goTo((int) at.x(), (int) at.y(), REACH);
        return Status.SUCCEEDED;
    }

    private Status goToClaim() {
        Status status = walker.progress();
        if (status == Status.FAILED) {
            stalls.release(stall);
        } else if (status == Status.SUCCEEDED) {
            needs.restoring = stalls.get(stall).need();
        }
        return status;
    }

    private Status use() {
        Status status = spend(Town.USE_SECONDS);
        if (status == Status.SUCCEEDED) {
            needs.restoring = -1;
            stalls.complete(stall);
        }
        return status;
    }

    private Status pickSpot() {
        Vector2 at = walker.getPosition();
        int radius = strollRadius;
        for (int tried = 0; tried < TRIES; tried++) {
            int dx = random.nextInt(-radius, radius + 1);
            int dy = random.nextInt(-radius, radius + 1);
            if (dx * dx + dy * dy <= radius * radius && walker.goTo((int) at.x + dx, (int) at.y + dy, Town.RADIUS)) {
                return Status.SUCCEEDED;
            }
        }
        return Status.FAILED;
    }

    private Status spend(int seconds) {
        if (++ticksSpent < seconds * Town.TICK_RATE) {
            return Status.RUNNING;
        }
        ticksSpent = 0;
        return Status.SUCCEEDED;
    }
}
