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
import java.util.stream.Collectors;

/** Shows a game or an inspector an agent's tree, with the status of each node. */
final class Outlines {
    private final Map<String, List<OutlineRow>> byMind = new LinkedHashMap<>();
    private final Minds minds;
    private final Tracer tracer;

    Outlines(Setup setup, Tracer tracer) {
        this.minds = setup.minds();
        this.tracer = tracer;
        setup.insights().explain(Insights.MIND, this::explain);
    }

    void add(String mind, List<OutlineRow> rows) {
        byMind.put(mind, rows);
    }

    List<String> running(int slot) {
        return byMind.getOrDefault(minds.nameOf(slot), List.of()).stream()
                .filter(row ->
                        row.step != null && row.step.action != null && row.appliesTo(slot) && row.isRunning(slot))
                .map(OutlineRow::name)
                .collect(Collectors.toList());
    }

    private void explain(int slot, Explanation out) {
        List<OutlineRow> rows = byMind.getOrDefault(minds.nameOf(slot), List.of());
        BitSet running = new BitSet();
        for (OutlineRow row : rows) {
            for (OutlineRow around = row.isRunning(slot) ? row : null; around != null; around = around.parent) {
                running.set(around.index);
            }
        }
        for (OutlineRow row : rows) {
            if (row.appliesTo(slot)) {
                // The store alone says what is running: a node may have been halted since it said so.
                Status noted = tracer.noted(slot, row);
                Status ended = noted == Status.RUNNING ? null : noted;
                out.node(row.depth, row.name(), row.detail(slot), running.get(row.index) ? Status.RUNNING : ended);
            }
        }
    }
}
