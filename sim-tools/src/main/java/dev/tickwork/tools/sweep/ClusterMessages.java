package dev.tickwork.tools.sweep;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickwork.tools.JsonLine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that travels between a sweep and its workers. Each message is a JSON list of lists of strings, and a map is a
 * list of keys and values by turns.
 *
 * <pre>
 * recipe  [[experiment, first seed, content hash], arguments, overrides, setting, measures]
 * order   [[sweep, row, seed, recipe]]
 * answer  [[sweep, row, refusal or ""], the run's cells]
 * </pre>
 *
 * Reading a malformed message throws a {@link RuntimeException}.
 */
final class ClusterMessages {
    private static final JsonFactory JSON = new JsonFactory();

    private ClusterMessages() {}

    /** The recipe stays text, so that a worker can answer even if it cannot read it. */
    record Order(String sweep, int row, long seed, String recipe) {
        String text() {
            return write(List.of(List.of(sweep, Integer.toString(row), Long.toString(seed), recipe)));
        }

        static Order of(String text) {
            List<String> head = read(text).get(0);
            return new Order(head.get(0), Integer.parseInt(head.get(1)), Long.parseLong(head.get(2)), head.get(3));
        }
    }

    record Answer(String sweep, int row, String refusal, List<String> cells) {
        String text() {
            return write(List.of(List.of(sweep, Integer.toString(row), refusal), cells));
        }

        static Answer of(String text) {
            List<List<String>> parts = read(text);
            List<String> head = parts.get(0);
            return new Answer(head.get(0), Integer.parseInt(head.get(1)), head.get(2), parts.get(1));
        }
    }

    /** {@link Plan#fingerprint} is a hash of this text, so a change to it shuts out every earlier CSV file. */
    static String writeRecipe(Recipe recipe) {
        return write(List.of(
                List.of(recipe.experiment(), Long.toString(recipe.firstSeed()), recipe.contentHash()),
                flatten(recipe.arguments()),
                flatten(recipe.overrides()),
                flatten(recipe.setting()),
                recipe.measures()));
    }

    static Recipe readRecipe(String text) {
        List<List<String>> parts = read(text);
        List<String> head = parts.get(0);
        return new Recipe(
                head.get(0),
                pair(parts.get(1)),
                pair(parts.get(2)),
                pair(parts.get(3)),
                parts.get(4),
                Long.parseLong(head.get(1)),
                head.get(2));
    }

    private static List<String> flatten(Map<String, String> map) {
        return map.entrySet().stream()
                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Map<String, String> pair(List<String> flat) {
        return Lists.partition(flat, 2).stream()
                .collect(ImmutableMap.toImmutableMap(two -> two.get(0), two -> two.get(1)));
    }

    private static String write(List<List<String>> parts) {
        return JsonLine.value(parts);
    }

    private static List<List<String>> read(String text) {
        List<List<String>> parts = new ArrayList<>();
        try (JsonParser json = JSON.createParser(text)) {
            json.nextToken();
            while (json.nextToken() == JsonToken.START_ARRAY) {
                List<String> part = new ArrayList<>();
                while (json.nextToken() == JsonToken.VALUE_STRING) {
                    part.add(json.getText());
                }
                parts.add(part);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return parts;
    }
}
