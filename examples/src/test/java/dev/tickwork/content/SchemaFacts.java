package dev.tickwork.content;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A schema as lines such as {@code /prefabs/ * /radius number 0 16}. The items of a list share the list's path. */
final class SchemaFacts {
    static final Path FOLDER = Path.of("../schemas");

    final Set<String> lines = new TreeSet<>();

    /** The paths of objects whose keys are the designer's own names. */
    private final Set<String> tables = new TreeSet<>();

    static JsonNode read(String file) {
        try {
            return new ObjectMapper().readTree(FOLDER.resolve(file).toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void add(String file, JsonNode schema, String path) {
        String[] ref = schema.path("$ref").asText().split("#", -1);
        if (schema.has("$ref") && !schema.get("$ref").asText().matches(".*/(tree|node)")) {
            String other = ref[0].isEmpty() ? file : ref[0];
            add(other, read(other).at(ref.length > 1 ? ref[1] : ""), path);
        }
        schema.path("anyOf").forEach(each -> add(file, each, path));
        schema.path("allOf").forEach(each -> add(file, each, path));
        schema.path("properties").properties().stream()
                .filter(key -> !key.getKey().equals("$schema"))
                .forEach(key -> {
                    lines.add(path + "/" + key.getKey());
                    add(file, key.getValue(), path + "/" + key.getKey());
                });
        if (schema.has("items")) {
            add(file, schema.get("items"), path);
        }
        if (schema.path("additionalProperties").isObject()) {
            tables.add(path);
            add(file, schema.get("additionalProperties"), path + "/*");
        }
        addValue(schema, path);
    }

    private void addValue(JsonNode schema, String path) {
        String types = schema.path("type").toString();
        for (String type : List.of("number", "integer")) {
            if (types.contains(type)) {
                double min = schema.has("exclusiveMinimum")
                        ? Float.MIN_NORMAL
                        : schema.path("minimum").asDouble(-Float.MAX_VALUE);
                lines.add(path + " " + range(type, min, schema.path("maximum").asDouble(Float.MAX_VALUE)));
            }
        }
        if (types.contains("boolean")) {
            lines.add(path + " type boolean");
        }
        schema.path("enum").forEach(word -> lines.add(path + " enum " + word.asText()));
        lines.remove(path + " enum null");
        if (schema.has("default")) {
            lines.add(path + " default " + value(schema.get("default").toString()));
        }
    }

    /** The path under which the schema has what a reader reached by these keys. */
    String path(String from, List<String> keys) {
        String path = from;
        for (int i = 0; i < keys.size(); i++) {
            boolean isItem = i > 0 && keys.get(i).equals(keys.get(i - 1));
            path += isItem ? "" : tables.contains(path) ? "/*" : "/" + keys.get(i);
        }
        return path;
    }

    static String range(String type, double min, double max) {
        return type + " " + (min <= Integer.MIN_VALUE ? "any" : min == Float.MIN_NORMAL ? "above 0" : value(min)) + " "
                + (max >= Integer.MAX_VALUE ? "any" : value(max));
    }

    static String value(Object given) {
        String text = given.toString().replaceAll("[\" ]", "");
        double number = Decimals.parse(text);
        return Double.isNaN(number) ? text : Float.toString((float) number).replaceAll("\\.0$", "");
    }
}
