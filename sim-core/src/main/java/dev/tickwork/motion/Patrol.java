package dev.tickwork.motion;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Point;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import java.util.ArrayList;
import java.util.List;

/** Leaf: walks to the next point of a round, pauses, and succeeds. Points that it cannot reach are passed over. */
final class Patrol implements Action {
    private final Motion motion;
    private final List<Point> points = new ArrayList<>();
    private final boolean isRelative;
    private final Pause pause;

    /** It outlasts a halt, so that the round resumes where it left off. */
    private final IntColumn next;

    private Patrol(Setup setup, LeafUse use, List<Node> written, boolean isRelative) {
        this.motion = setup.require(Motion.class);
        this.isRelative = isRelative;
        for (Node node : written) {
            Point point = Point.read(node);
            points.add(point);
            if (!isRelative) {
                setup.check(node, () -> setup.space().objection(point.x(), point.y()));
            }
        }
        pause = new Pause(setup, use);
        next = use.intField();
    }

    /** With no points, a patrol is a wander that keeps near home. */
    static Action of(Setup setup, LeafUse use) {
        List<Node> points = use.get("points").items();
        boolean isRelative = use.get("relative").or(false).flag();
        if (points.isEmpty()) {
            return new Wander(setup, use, true);
        }
        if (use.get("radius").isPresent()) {
            use.get("radius").fault("a patrol takes \"points\" or a \"radius\"; remove one");
        }
        return new Patrol(setup, use, points, isRelative);
    }

    @Override
    public boolean canStart(int slot) {
        return nextInReach(slot) >= 0;
    }

    @Override
    public void start(int slot) {
        int point = Math.max(0, nextInReach(slot));
        next.set(slot, point);
        pause.reset(slot);
        motion.stop(slot);
        motion.goTo(slot, x(slot, point), y(slot, point));
    }

    @Override
    public Status tick(int slot) {
        Status status = pause.after(slot, motion.progress(slot));
        if (status != Status.RUNNING) {
            next.set(slot, (next.get(slot) + 1) % points.size());
        }
        return status;
    }

    @Override
    public void halt(int slot) {
        motion.stop(slot);
    }

    private int nextInReach(int slot) {
        for (int i = 0; i < points.size(); i++) {
            int point = (next.get(slot) + i) % points.size();
            if (motion.canReach(slot, x(slot, point), y(slot, point))) {
                return point;
            }
        }
        return -1;
    }

    private float x(int slot, int point) {
        return points.get(point).x() + (isRelative ? motion.homeX(slot) : 0);
    }

    private float y(int slot, int point) {
        return points.get(point).y() + (isRelative ? motion.homeY(slot) : 0);
    }
}
