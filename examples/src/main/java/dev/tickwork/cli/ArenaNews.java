package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.examples.arena.Arena;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Counts and tells the joins, leaves and kills that one end of an arena hears of. */
final class ArenaNews {
    private final Map<Long, String> names = new LinkedHashMap<>();
    private long joins;
    private long leaves;
    private long kills;

    ArenaNews(Simulation sim, Consumer<String> lines) {
        sim.on(Arena.Joined.class, joined -> {
            joins++;
            names.put(joined.entity(), joined.name());
            lines.accept(joined.name() + " joined.");
        });
        sim.on(Arena.Left.class, left -> {
            leaves++;
            names.remove(left.entity());
            lines.accept(left.name() + " left.");
        });
        sim.on(Died.class, died -> {
            kills++;
            lines.accept(nameOf(died.entity()) + " was killed by " + nameOf(died.killer()) + ".");
        });
    }

    void describe(Map<String, Object> fields) {
        fields.put("joins", joins);
        fields.put("leaves", leaves);
        fields.put("kills", kills);
    }

    String summary() {
        return "Joins: " + joins + ". Leaves: " + leaves + ". Kills: " + kills + ".";
    }

    /** A client is not told the names of those who came before it. */
    private String nameOf(long entity) {
        return names.getOrDefault(entity, "another player");
    }
}
