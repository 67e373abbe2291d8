package dev.tickwork.bt.btcpp;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Definition;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A list or object as the value of a port, which BehaviorTree.CPP writes as {@code json:[1, 2]}. */
final class JsonPort {
    private static final String PREFIX = "json:";
    private static final int MOST_NESTED = 64;
    private static final JsonFactory JSON = new JsonFactory();

    private JsonPort() {}

    /** Strings, lists and maps, as our own JSON gives them. */
    static Object read(String port, Place place) {
        if (!port.startsWith(PREFIX)) {
            return port;
        }
        try (JsonParser parser = JSON.createParser(port.substring(PREFIX.length()))) {
            parser.nextToken();
            Object value = read(parser, 0);
            if (parser.nextToken() != null) {
                throw new IOException("more text follows its end");
            }
            return value;
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage()).replaceAll("(?s)\\s*(\\n|\\(start marker|\\(for ).*", "");
            throw new ContentException(place, "what follows \"json:\" is not valid: " + cause);
        }
    }

    private static Object read(JsonParser parser, int depth) throws IOException {
        if (depth > MOST_NESTED) {
            throw new IOException("it nests deeper than the limit of " + MOST_NESTED);
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            ImmutableList.Builder<Object> items = ImmutableList.builder();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser, depth + 1));
            }
            return items.build();
        }
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> members = new LinkedHashMap<>();
            Set<String> folded = new LinkedHashSet<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (!folded.add(Names.fold(key))) {
                    throw new IOException("\"" + key + "\" is given twice");
                }
                parser.nextToken();
                members.put(key, read(parser, depth + 1));
            }
            return ImmutableMap.copyOf(members);
        }
        if (!parser.hasCurrentToken() || parser.hasToken(JsonToken.VALUE_NULL)) {
            throw new IOException("expected a string, number, list or object");
        }
        return parser.getText();
    }

    /** Plain text where that reads back the same. */
    static String write(Object value) {
        if (value instanceof Located located) {
            return write(located.value());
        }
        if (!(value instanceof List || value instanceof Map || value instanceof Definition)) {
            String text = value.toString();
            boolean isPlain = !text.trim().isEmpty()
                    && !text.startsWith(PREFIX)
                    && !Scope.isPointer(text)
                    && CharMatcher.javaIsoControl().matchesNoneOf(text);
            if (isPlain) {
                return text;
            }
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PREFIX + text;
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Located located) {
            write(located.value(), json);
        } else if (value instanceof Definition definition) {
            write(definition.asContent(), json);
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> members) {
            json.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                json.writeFieldName(member.getKey().toString());
                write(member.getValue(), json);
            }
            json.writeEndObject();
        } else if (value.toString().matches("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?")) {
            json.writeRawValue(value.toString());
        } else {
            json.writeString(value.toString());
        }
    }
}
