package dev.tickwork.motion;

import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Minds;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Commands;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** Carries out {@link MoveTo}, holding the agent's mind for as long as it takes. */
final class Orders {
    private final World world;
    private final Space space;
    private final Minds minds;
    private final Motion motion;
    private final Component ordered;

    private Orders(Setup setup, Motion motion) {
        this.world = setup.world();
        this.space = setup.space();
        this.minds = setup.minds();
        this.motion = motion;
        this.ordered = setup.component("ordered");
    }

    static void install(Setup setup, Motion motion) {
        Orders orders = new Orders(setup, motion);
        setup.command("MoveTo", MoveTo.class, MoveTo.CODEC, orders::accept);
        setup.system("orders", Phase.MOTION, orders.ordered, orders::finish);
    }

    private @Nullable String accept(MoveTo order) {
        int slot = world.store().find(order.entity());
        if (!motion.canMove(slot)) {
            return Commands.lacks(order.entity(), slot, "cannot move; give its prefab a \"speed\"");
        }
        if (!motion.canSetOff(slot, order.x(), order.y(), order.routing())) {
            String objection = space.objection(order.x(), order.y());
            return objection != null ? objection : "there is no way to " + new Point(order.x(), order.y());
        }
        if (!ordered.has(slot)) {
            ordered.add(slot);
            minds.hold(slot);
        }
        motion.goTo(slot, order.x(), order.y(), order.routing());
        return null;
    }

    private void finish(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Status progress = motion.progress(slot);
            if (progress != Status.RUNNING) {
                ordered.remove(slot);
                minds.release(slot);
                if (world.events().isHeard(MoveEnded.class)) {
                    world.events().emit(new MoveEnded(world.store().handle(slot), motion.outcome(slot)));
                }
            }
        }
    }
}
