package dev.tickwork.bt.gdx;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The attributes of one of gdx-ai's own tasks. Any that is not asked for is an error. */
final class Attributes {
    private final Line.Call call;
    private final Map<String, Located> left = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> asked = new ArrayList<>();

    Attributes(Line.Call call) {
        this.call = call;
        call.attributes().forEach((key, value) -> {
            if (left.put(key, value) != null) {
                throw new ContentException(value.place(), "\"" + key + "\" is given twice; remove one");
            }
        });
    }

    Located or(String name, String fallback) {
        asked.add(name);
        Located given = left.remove(name);
        return given == null ? new Located(fallback, call.place()) : given;
    }

    Located required(String name) {
        Located given = or(name, "");
        if (given.value().equals("")) {
            throw new ContentException(call.place(), call.name() + " needs the attribute " + name);
        }
        return given;
    }

    /** One of these words in lower case, by default the first. */
    String oneOf(String name, String... words) {
        Located given = or(name, words[0]);
        String word = Names.fold(given.value().toString());
        if (!List.of(words).contains(word)) {
            throw new ContentException(given.place(), Names.unknown("value of " + name, word, List.of(words)));
        }
        return word;
    }

    void finish() {
        left.forEach((key, value) -> {
            throw new ContentException(value.place(), Names.unknown("attribute", key, asked));
        });
    }
}
