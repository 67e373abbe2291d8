package dev.tickwork.plugin;

import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Minds;
import dev.tickwork.world.World;

/** Tells an inspector what keeps a mind from thinking, and what is on its blackboard. */
final class MindInsights {
    private MindInsights() {}

    static void install(Setup setup, Blackboard blackboard) {
        Minds minds = setup.minds();
        setup.insights().explain(Insights.STATUS, (slot, out) -> {
            if (minds.nameOf(slot) != null && minds.isHeld(slot)) {
                out.fact("mind", minds.isSuspended(slot) ? "suspended" : "held");
            }
        });
        setup.insights().explain(Insights.BLACKBOARD, (slot, out) -> {
            for (Blackboard.Entry entry : blackboard.entries(slot)) {
                // Any entity can read any key, but a rock has no use for them all.
                if (minds.nameOf(slot) != null || entry.isOwn()) {
                    out.fact(entry.name() + (entry.isShared() ? " (shared)" : ""), text(setup.world(), entry.value()));
                }
            }
        });
    }

    private static String text(World world, Object value) {
        if (value instanceof Float number) {
            return Wording.number(number);
        }
        if (value instanceof Long entity) {
            return Wording.entity(world, entity);
        }
        return value instanceof String text ? '"' + text + '"' : value.toString();
    }
}
