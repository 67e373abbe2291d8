package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Column;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.Store;
import dev.tickwork.state.SymbolColumn;
import dev.tickwork.state.ValueColumn;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game has marked to be sent, and the schemas that follow from it. */
final class Marks {
    /** Floats that are sent exactly change in their low bits. */
    private static final int EXACT_FLOAT_ORDER = 16;

    private static final Pattern ENGINES_OWN =
            Pattern.compile("(slot|entity|clock|dice|commands|map|prefab)(\\..*)?|body(\\.[xy])?");

    private record Mark(
            Column column, Audience audience, @Nullable Steps steps) {}

    private final Setup setup;
    private final Store store;

    /** These are by name, so that the order of marking does not matter. */
    private final Map<String, Mark> columns = new TreeMap<>();

    private final Map<String, Audience> components = new TreeMap<>();
    private Steps position = Steps.ofPosition(0.01f);
    private Steps heading = Steps.ofAngle(1);

    Marks(Setup setup) {
        this.setup = setup;
        this.store = setup.world().store();
        setup.afterPrefabs(() -> {
            if (store.findComponent("over") != null) {
                resolve("over", Audience.EVERYONE, null);
            }
        });
    }

    /** The name is looked up once all plugins have declared their columns. A fault is the node's, or else thrown. */
    void add(String name, Audience audience, @Nullable Steps steps, @Nullable Node written) {
        // Twice put off, since some columns are themselves declared after the prefabs.
        setup.afterPrefabs(() -> setup.afterPrefabs(() -> refuse(written, () -> resolve(name, audience, steps))));
    }

    void read(Node section) {
        position = Steps.ofPosition(section.get("positionStep").or(0.01f).number(0.0001f, 16));
        heading = Steps.ofAngle(section.get("headingStep").or(1).number(0.01f, 180));
        for (Node entry : section.get("share").members()) {
            Audience audience = entry.get("audience").or("viewers").oneOf(Audience.values());
            boolean isAngle = entry.get("angle").or(false).flag();
            Node range = entry.get("range");
            Node step = entry.get("step");
            refuse(entry, () -> {
                checkArgument(
                        step.isPresent() == (isAngle || range.isPresent()),
                        "a \"step\" goes with a \"range\", or with \"angle\": true");
                Steps steps = !step.isPresent()
                        ? null
                        : isAngle
                                ? Steps.ofAngle(step.number())
                                : Steps.between(
                                        range.range().get(0).number(),
                                        range.range().get(1).number(),
                                        step.number());
                add(entry.key(), audience, steps, entry.name());
            });
        }
    }

    private static void refuse(@Nullable Node written, Runnable work) {
        try {
            work.run();
        } catch (IllegalArgumentException refused) {
            if (written == null) {
                throw refused;
            }
            written.fault(String.valueOf(refused.getMessage()));
        }
    }

    private void resolve(String name, Audience audience, @Nullable Steps steps) {
        Column column = store.findColumn(name);
        Component component = column == null ? store.findComponent(name) : column.component();
        if (component == null) {
            throw new IllegalArgumentException(Names.unknown("column or component", name, allNames()));
        }
        checkArgument(
                !ENGINES_OWN
                        .matcher(column == null ? component.name() : column.name())
                        .matches(),
                "%s is the engine's to send or keep; leave it out",
                name);
        components.merge(component.name(), audience, (old, added) -> old == Audience.OWNER ? added : old);
        for (Column each : column == null ? component.columns() : List.of(column)) {
            checkArgument(
                    steps == null || each instanceof FloatColumn,
                    "%s is no float, so it has no step; share it as it is",
                    each);
            checkArgument(
                    columns.put(each.name(), new Mark(each, audience, steps)) == null,
                    "%s is shared twice; keep one",
                    each);
        }
    }

    private List<String> allNames() {
        return store.components().stream()
                .flatMap(component -> Stream.concat(
                        Stream.of(component.name()),
                        component.columns().stream().map(Column::name)))
                .collect(Collectors.toList());
    }

    Schema schema(boolean forOwner) {
        Schema.Builder schema = new Schema.Builder(setup.world(), forOwner);
        Space space = setup.space();
        if (forOwner) {
            schema.lively(Fields.position(space, null), 2, EXACT_FLOAT_ORDER, 0);
            for (String axis : List.of("body.headingX", "body.headingY")) {
                add(schema, requireNonNull(store.findColumn(axis)), null);
            }
        } else {
            schema.lively(Fields.position(space, position), 2, position.order(), 0);
            schema.lively(Fields.heading(space, heading), 1, heading.order(), heading.around());
        }
        components.forEach((name, audience) -> {
            if (forOwner || audience != Audience.OWNER) {
                schema.steady(Fields.presence(requireNonNull(store.findComponent(name))), 1);
            }
        });
        for (Mark mark : columns.values()) {
            if (forOwner || mark.audience != Audience.OWNER) {
                add(schema, mark.column, forOwner ? null : mark.steps);
            }
        }
        return schema.build();
    }

    private static void add(Schema.Builder schema, Column column, @Nullable Steps steps) {
        if (column instanceof FloatColumn floats) {
            schema.lively(
                    Fields.floats(floats, steps),
                    1,
                    steps == null ? EXACT_FLOAT_ORDER : steps.order(),
                    steps == null ? 0 : steps.around());
        } else if (column instanceof IntColumn ints) {
            IntStream.range(0, ints.length()).forEach(index -> schema.steady(Fields.ints(ints, index), 1));
        } else if (column instanceof LongColumn longs) {
            schema.steady(Fields.pair(longs, longs::get, longs::set), 2);
        } else if (column instanceof EntityColumn entities) {
            schema.steady(Fields.pair(entities, entities::get, entities::set), 2);
        } else if (column instanceof SymbolColumn<?> symbols) {
            schema.steady(Fields.symbols(symbols), 1);
        } else {
            schema.value(new ValueField<>((ValueColumn<?>) column));
        }
    }

    String describe() {
        StringBuilder text = new StringBuilder(components.toString());
        columns.forEach((name, mark) -> text.append(name)
                .append(mark.audience)
                .append(mark.column instanceof FloatColumn)
                .append(mark.column instanceof IntColumn ints ? ints.length() : 1)
                .append(
                        mark.steps == null
                                ? ""
                                : Decimals.format(mark.steps.origin()) + "+" + Decimals.format(mark.steps.size()) + "/"
                                        + mark.steps.order() + "/" + mark.steps.around()));
        return text.toString();
    }
}
