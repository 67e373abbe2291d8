package dev.tickwork;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.tickwork.content.Decimals;
import dev.tickwork.state.Column;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.Store;
import dev.tickwork.state.ValueColumn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A whole state as JSON: each entity by its handle, with a member for each of its components. */
final class StateJson {
    private StateJson() {}

    static void write(Simulation sim, Writer out) {
        Store store = sim.setup().world().store();
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator(""))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        // The first two are the slots and the living entities, which the handles already show.
        List<Component> components =
                new ArrayList<>(store.components().subList(2, store.components().size()));
        components.sort(Comparator.comparing(Component::name));
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            String hash = String.format(Locale.ROOT, "%016x", sim.hash());
            json.setPrettyPrinter(layout).writeStartObject();
            json.writeNumberField("tick", sim.tick());
            json.writeStringField("hash", hash);
            json.writeObjectFieldStart("entities");
            for (int slot = store.entities().first();
                    slot >= 0;
                    slot = store.entities().after(slot)) {
                json.writeObjectFieldStart(Entity.describe(store.handle(slot)));
                for (Component component : components) {
                    if (component.has(slot)) {
                        write(component, slot, json);
                    }
                }
                json.writeEndObject();
            }
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Component component, int slot, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(component.name());
        for (Column column : component.columns()) {
            json.writeFieldName(column.name().substring(component.name().length() + 1));
            if (column instanceof FloatColumn floats) {
                json.writeNumber(Decimals.format(floats.get(slot)));
            } else if (column instanceof IntColumn || column instanceof LongColumn) {
                json.writeRawValue(column.describe(slot));
            } else if (column instanceof ValueColumn<?> values) {
                write(values.get(slot), json);
            } else {
                json.writeString(column.describe(slot));
            }
        }
        json.writeEndObject();
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeString(value == null ? null : value.toString());
        }
    }
}
