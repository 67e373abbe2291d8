package dev.tickwork.combat;

import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;

/** Tells an inspector which side an entity is on, and whether it is dead. */
final class CombatInsights {
    private CombatInsights() {}

    static void install(Setup setup, Combat combat, Teams teams) {
        setup.insights().explain(Insights.STATUS, (slot, out) -> {
            Teams.Team team = teams.of(slot);
            if (team != null) {
                out.fact("team", team.name());
            }
            if (combat.isDead(slot)) {
                out.fact("state", "dead");
            }
        });
    }
}
