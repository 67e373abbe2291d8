package dev.tickwork.tools.inspector;

import static dev.tickwork.tools.inspector.Json.object;

import com.google.common.base.Ascii;
import dev.tickwork.content.Names;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All about one entity: what the plugins say, and then every column. */
final class Dossier implements Explanation {
    private static final List<String> ORDER =
            List.of(Insights.STATUS, Insights.MIND, Insights.CHOICE, Insights.MEMORIES, Insights.BLACKBOARD);
    private static final int LONGEST_TEXT = 500;
    private static final int MOST_LINES = 2000;

    private final List<Object> lines = new ArrayList<>();

    private Dossier() {}

    static Object of(Watch watch, int slot) {
        Map<String, Dossier> sections = new LinkedHashMap<>();
        ORDER.forEach(title -> sections.put(title, new Dossier()));
        for (Insights.Section section : watch.insights.sections()) {
            Dossier dossier = sections.computeIfAbsent(section.title(), first -> new Dossier());
            try {
                section.explainer().explain(slot, dossier);
            } catch (RuntimeException failure) {
                dossier.fact("The explainer threw", failure.toString());
            }
        }
        sections.computeIfAbsent("Columns", first -> new Dossier()).addColumns(watch.world.store(), slot);
        return object(
                "id", Entity.describe(watch.world.store().handle(slot)),
                "prefab", slot == Entity.WORLD ? "the world" : String.valueOf(watch.world.prefabOf(slot)),
                "colour", watch.looks.colour(slot),
                "sections",
                        sections.entrySet().stream()
                                .filter(section -> !section.getValue().lines.isEmpty())
                                .map(section -> object("title", section.getKey(), "lines", section.getValue().lines))
                                .toList());
    }

    private void addColumns(Store store, int slot) {
        for (Component component : store.components()) {
            if (component.has(slot) && component != store.entities()) {
                component.columns().forEach(column -> fact(column.name(), column.describe(slot)));
                if (component.columns().isEmpty()) {
                    fact(component.name(), "present");
                }
            }
        }
    }

    static String shorten(String text) {
        return Ascii.truncate(text, LONGEST_TEXT, "…");
    }

    @Override
    public void fact(String name, String value) {
        add("kind", "fact", "name", name, "value", shorten(value));
    }

    @Override
    public void bar(String name, float value, float min, float max, boolean isAlarming) {
        add("kind", "bar", "name", name, "value", value, "min", min, "max", max, "alarming", isAlarming);
    }

    @Override
    public void table(List<String> head, List<List<String>> rows, int marked) {
        add(
                "kind",
                "table",
                "head",
                List.copyOf(head),
                "rows",
                rows.stream().limit(MOST_LINES).map(List::copyOf).toList(),
                "marked",
                marked);
    }

    @Override
    public void node(int depth, String name, String detail, @Nullable Status status) {
        add(
                "kind",
                "node",
                "depth",
                depth,
                "name",
                name,
                "detail",
                shorten(detail),
                "status",
                status == null ? "idle" : Names.fold(status.name()));
    }

    private void add(Object... members) {
        if (lines.size() < MOST_LINES) {
            lines.add(object(members));
        }
    }
}
