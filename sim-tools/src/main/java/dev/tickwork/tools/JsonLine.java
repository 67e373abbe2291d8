package dev.tickwork.tools;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.tickwork.content.Decimals;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps and lists as JSON, for {@code --json} and the inspector's page. */
public final class JsonLine {
    private static final JsonFactory JSON = new JsonFactory();

    private JsonLine() {}

    /**
     * One line of JSON, in the map's order. Values are strings, numbers, booleans, nulls, and maps and lists of these.
     * JSON has no NaN or infinity, so they become null.
     */
    public static String of(Map<String, ?> fields) {
        return value(fields);
    }

    public static String value(Object value) {
        return text(value, null);
    }

    /** On as many lines as it takes, for a file that people will edit. */
    public static String indented(Object value) {
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        return text(value, new DefaultPrettyPrinter(separators));
    }

    private static String text(Object value, @Nullable PrettyPrinter layout) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            write(json.setPrettyPrinter(layout), value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(String.valueOf(field.getKey()));
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Float number) {
            json.writeNumber(Float.isFinite(number) ? Decimals.format(number) : null);
        } else if (value instanceof Double number) {
            json.writeNumber(Double.isFinite(number) ? Decimals.format(number) : null);
        } else {
            json.writeObject(value);
        }
    }
}
