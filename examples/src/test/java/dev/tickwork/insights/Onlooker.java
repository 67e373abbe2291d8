package dev.tickwork.insights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.plugin.Wording;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;

/** Stands in for an inspector, and writes down what it is told and shown, a line for each call. */
final class Onlooker implements Explanation, Sketch {
    final Simulation sim;
    final List<Integer> colours = new ArrayList<>();
    View view = new View(-1000, -1000, 1000, 1000, 16);
    private final Insights insights;
    private final List<String> lines = new ArrayList<>();
    private int selected = -1;

    Onlooker(Simulation sim) {
        this.sim = sim;
        insights = sim.get(Insights.class);
    }

    static Onlooker of(String json) {
        return new Onlooker(Scenario.builder()
                .use(new BehaviorTrees(), new MovementScripts(), new SmartObjects())
                .json(json.replace('\'', '"'))
                .build()
                .start(1));
    }

    void select(long entity) {
        selected = sim.get(World.class).store().find(entity);
        insights.watch(true, selected);
    }

    List<String> told(String title, long entity) {
        lines.clear();
        insights.sections().stream()
                .filter(section -> section.title().equals(title))
                .forEach(section -> section.explainer().explain(Entity.slot(entity), this));
        return List.copyOf(lines);
    }

    List<String> shown(String name) {
        lines.clear();
        colours.clear();
        insights.overlays().stream()
                .filter(overlay -> overlay.name().equals(name))
                .forEach(overlay -> overlay.painter().accept(this));
        return List.copyOf(lines);
    }

    List<String> overlays() {
        return insights.overlays().stream().map(Insights.Overlay::name).toList();
    }

    @Override
    public void fact(String name, String value) {
        lines.add(name + ": " + value);
    }

    @Override
    public void bar(String name, float value, float min, float max, boolean isAlarming) {
        note(isAlarming ? name + "!" : name, value, min, max);
    }

    @Override
    public void table(List<String> head, List<List<String>> rows, int marked) {
        for (int i = 0; i < rows.size(); i++) {
            assertThat(rows.get(i)).hasSameSizeAs(head);
            lines.add((i == marked ? "*" : "") + String.join("|", rows.get(i)));
        }
    }

    @Override
    public void node(int depth, String name, String detail, Status status) {
        lines.add(" ".repeat(depth)
                + name
                + (detail.isEmpty() ? "" : " (" + detail + ")")
                + (status == null ? "" : " " + status));
    }

    @Override
    public int selected() {
        return selected;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY, int colour) {
        draw("line", colour, fromX, fromY, toX, toY);
    }

    @Override
    public void ring(float x, float y, float radius, int colour) {
        draw("ring", colour, x, y);
    }

    @Override
    public void sector(float x, float y, float radius, float direction, float degrees, int colour) {
        draw("sector", colour, x, y, radius, direction, degrees);
    }

    @Override
    public void box(float left, float top, float width, float height, int colour) {
        draw("box", colour, left, top, width, height);
    }

    @Override
    public void label(float x, float y, String text, int colour) {
        draw(text, colour, x, y);
    }

    private void draw(String shape, int colour, float... numbers) {
        colours.add(colour);
        note(shape, numbers);
    }

    private void note(String what, float... numbers) {
        StringBuilder line = new StringBuilder(what);
        for (float number : numbers) {
            line.append(' ').append(Wording.number(number));
        }
        lines.add(line.toString());
    }
}
