package dev.tickwork.combat;

import dev.tickwork.content.Catalog;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Symbol;
import dev.tickwork.state.SymbolColumn;
import org.jspecify.annotations.Nullable;

/** Which side each entity is on, and whether allies can hurt each other. */
final class Teams {
    record Team(String name, int index) implements Symbol {}

    private final Catalog<Team> teams = new Catalog<>("team");
    private final SymbolColumn<Team> team;
    private boolean friendlyFire;

    Teams(Setup setup) {
        team = setup.component("team").symbols("name", teams.all());
        setup.section(
                "combat",
                combat -> friendlyFire = combat.get("friendlyFire").or(false).flag());
        setup.prefabKey("team", (prefab, name) -> {
            Team named = named(name.text());
            return slot -> join(slot, named);
        });
    }

    @Nullable
    Team of(int slot) {
        return team.get(slot);
    }

    void join(int slot, Team joined) {
        team.component().add(slot);
        team.set(slot, joined);
    }

    boolean areAllies(int slot, int other) {
        Team own = of(slot);
        return own != null && own.equals(of(other));
    }

    /** Whether a blow is held back for the sake of the team. Nobody is kept from hurting itself. */
    boolean spares(int attacker, int victim) {
        return !friendlyFire && attacker != victim && areAllies(attacker, victim);
    }

    private Team named(String name) {
        Team known = teams.find(name);
        return known != null
                ? known
                : teams.add(name, new Team(name, teams.all().size()));
    }
}
