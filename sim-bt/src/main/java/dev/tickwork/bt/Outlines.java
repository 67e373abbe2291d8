package dev.tickwork.bt;

import dev.tickwork.logic.Minds;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shows an inspector an agent's tree, with the status of each node. */
final class Outlines {
    private final Map<String, List<Row>> byMind = new LinkedHashMap<>();
    private final Minds minds;
    private final Tracer tracer;

    Outlines(Setup setup, Tracer tracer) {
        this.minds = setup.minds();
        this.tracer = tracer;
        setup.insights().explain(Insights.MIND, this::explain);
    }

    void add(String mind, List<Row> rows) {
        byMind.put(mind, rows);
    }

    private void explain(int slot, Explanation out) {
        List<Row> rows = byMind.getOrDefault(minds.nameOf(slot), List.of());
        BitSet running = new BitSet();
        for (Row row : rows) {
            for (Row around = row.isRunning(slot) ? row : null; around != null; around = around.parent) {
                running.set(around.index);
            }
        }
        for (Row row : rows) {
            if (row.appliesTo(slot)) {
                // The store alone says what is running: a node may have been halted since it said so.
                Status noted = tracer.noted(slot, row);
                Status ended = noted == Status.RUNNING ? null : noted;
                out.node(row.depth, row.name(), row.detail(slot), running.get(row.index) ? Status.RUNNING : ended);
            }
        }
    }
}
