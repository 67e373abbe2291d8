package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.tickwork.content.Decimals;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Entity;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A question from the browser, on its way from the server's thread to the game's. */
final class Request {
    /** Taken from the world on the game's thread, and turned into bytes on the server's. */
    @FunctionalInterface
    interface Answer {
        byte[] toBytes() throws IOException;
    }

    final String name;
    final CompletableFuture<Answer> answer = new CompletableFuture<>();
    private final Map<String, String> parameters = new LinkedHashMap<>();

    Request(String name, String query) {
        this.name = name;
        for (String pair : Splitter.on('&').omitEmptyStrings().split(query)) {
            List<String> halves = Splitter.on('=').limit(2).splitToList(pair);
            parameters.put(decode(halves.get(0)), halves.size() > 1 ? decode(halves.get(1)) : "");
        }
    }

    private static String decode(String text) {
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }

    boolean has(String parameter) {
        return parameters.containsKey(parameter);
    }

    String text(String parameter) {
        return parameters.getOrDefault(parameter, "");
    }

    /** Lines, since no name holds a line break. */
    List<String> list(String parameter) {
        return Splitter.on('\n').omitEmptyStrings().splitToList(text(parameter));
    }

    float number(String parameter) {
        double number = Decimals.parse(text(parameter));
        checkArgument(Math.abs(number) <= Space.MAX_COORDINATE, "%s must be a number", parameter);
        return (float) number;
    }

    long whole(String parameter) {
        return Long.parseLong(text(parameter));
    }

    /** An entity as {@link Entity#describe} writes it; none for anything else. */
    long entity(String parameter) {
        List<String> parts = Splitter.on('.').splitToList(text(parameter));
        return parts.size() == 2
                ? Entity.of(Integer.parseInt(parts.get(0)), Integer.parseUnsignedInt(parts.get(1)))
                : Entity.NONE;
    }
}
