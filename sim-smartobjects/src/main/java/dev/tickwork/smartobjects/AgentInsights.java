package dev.tickwork.smartobjects;

import dev.tickwork.logic.Status;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.StatBars;
import dev.tickwork.plugin.Wording;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Tells an inspector which needs are critical, what an agent is using or has claimed, and what it remembers. */
final class AgentInsights {
    private final World world;
    private final Motion motion;
    private final Claims claims;
    private final Uses uses;
    private final Memories memories;

    private AgentInsights(Setup setup, Claims claims, Uses uses, Memories memories) {
        this.world = setup.world();
        this.motion = setup.require(Motion.class);
        this.claims = claims;
        this.uses = uses;
        this.memories = memories;
    }

    static void install(Setup setup, Needs needs, Claims claims, Uses uses, Memories memories) {
        AgentInsights insights = new AgentInsights(setup, claims, uses, memories);
        setup.insights().explain(Insights.STATUS, insights::explainClaims);
        setup.insights().explain(Insights.MEMORIES, insights::explainMemories);
        StatBars bars = setup.require(StatBars.class);
        setup.afterPrefabs(() -> needs.catalog().all().forEach(need -> bars.alarmWhen(need.stat(), need::isCritical)));
    }

    private void explainClaims(int slot, Explanation out) {
        boolean isWalkingToOnlyClaim = motion.progress(slot) == Status.RUNNING && claims.objectsOf(slot).length == 1;
        for (Claims.Hand hand : claims.hands) {
            if (!hand.holders.has(slot)) {
                continue;
            }
            Interaction offer = hand.offer(slot);
            String what = offer.verb + " at " + Wording.entity(world, hand.object.get(slot));
            if (claims.isUsing(slot, hand)) {
                out.fact("doing", what);
                out.bar("progress", (float) uses.ticksDone(slot) / offer.ticks, 0, 1, false);
            } else {
                out.fact("claimed", what + (isWalkingToOnlyClaim ? " (walking)" : ""));
            }
        }
    }

    private void explainMemories(int slot, Explanation out) {
        List<List<String>> rows = memories.of(slot).stream()
                .sorted(Comparator.comparingLong(Fragment::fadesAt))
                .map(fragment -> List.of(
                        fragment.memory(), subject(fragment), Integer.toString(fragment.times()), lasts(fragment)))
                .collect(Collectors.toList());
        if (!rows.isEmpty()) {
            out.table(List.of("memory", "about", "times", "lasts"), rows, -1);
        }
    }

    private String subject(Fragment fragment) {
        if (fragment.object() != Entity.NONE) {
            return Wording.entity(world, fragment.object());
        }
        return fragment.kind().isEmpty() ? "" : "any " + fragment.kind();
    }

    private String lasts(Fragment fragment) {
        return fragment.isPermanent()
                ? "permanent"
                : Wording.number((fragment.fadesAt() - world.tick()) * world.secondsPerTick()) + " s";
    }
}
