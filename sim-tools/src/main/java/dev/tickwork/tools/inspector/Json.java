package dev.tickwork.tools.inspector;

import dev.tickwork.tools.JsonLine;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the small objects that the page is sent. */
final class Json {

    private Json() {}

    /** Names and values in turn. */
    static Map<String, @Nullable Object> object(@Nullable Object... members) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            object.put(String.valueOf(members[i]), members[i + 1]);
        }
        return object;
    }

    static byte[] toBytes(Object value) {
        return JsonLine.value(value).getBytes(StandardCharsets.UTF_8);
    }
}
