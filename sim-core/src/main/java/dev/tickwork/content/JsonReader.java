package dev.tickwork.content;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON into values, straight from Jackson's parser, which knows lines where its tree model does not. */
final class JsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    private final String file;
    private final LooseJson loose;
    private final JsonParser parser;
    private final List<Fault> faults = new ArrayList<>();
    private final HeapShare share;

    private JsonReader(String file, LooseJson loose, JsonParser parser) {
        this.loose = loose;
        this.file = file;
        this.parser = parser;
        this.share = new HeapShare(file);
    }

    static Value read(TextFile file) {
        LooseJson loose = new LooseJson(file);
        try (JsonParser parser = JSON.createParser(loose.text())) {
            return new JsonReader(file.name(), loose, parser).document();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Value document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new ContentException(Place.of(file), "the file is empty; expected JSON such as {}");
            }
            Value root = value(0);
            if (parser.nextToken() != null) {
                faults.add(new Fault(
                        here(), "more text follows the end of the JSON; look for a bracket that closes early"));
            }
            if (faults.isEmpty()) {
                return root;
            }
        } catch (JsonProcessingException e) {
            // Jackson's messages end in remarks about its own settings, which mean nothing to a designer.
            String message = e.getOriginalMessage()
                    .replaceAll("(?s)\\s*\\((for \\w+ starting|start marker) at.*|: enable `.*", "");
            faults.add(new Fault(place(parser.currentLocation()), "not valid JSON: " + message));
        }
        throw new ContentException(faults);
    }

    private Value value(int depth) throws IOException {
        Place place = here();
        if (depth > Value.MAX_DEPTH) {
            throw new ContentException(place, "nested deeper than the limit of " + Value.MAX_DEPTH);
        }
        share.take(1);
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(place, depth);
            case START_ARRAY -> items(place, depth);
            case VALUE_NULL -> new Value.Nothing(place);
            default -> new Value.Scalar(place, parser.getText());
        };
    }

    private Value items(Place place, int depth) throws IOException {
        List<Value> items = new ArrayList<>();
        WholeNumbers packed = new WholeNumbers(place);
        for (parser.nextToken(); isPackable(); parser.nextToken()) {
            packed.append((int) parser.getLongValue());
            if (items.size() < WholeNumbers.SHORTEST) {
                items.add(value(depth + 1));
            }
        }

        if (parser.currentToken() == JsonToken.END_ARRAY && packed.size() >= WholeNumbers.SHORTEST) {
            return new Value.Items(place, packed);
        }
        share.take(packed.size() - items.size());
        items.addAll(packed.subList(items.size(), packed.size()));
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            items.add(value(depth + 1));
        }
        return new Value.Items(place, items);
    }

    private boolean isPackable() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                && parser.getLongValue() >>> Integer.SIZE == 0;
    }

    private Value members(Place place, int depth) throws IOException {
        Map<String, Value.Member> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName().trim();
            Place keyPlace = here();
            share.take(1);
            parser.nextToken();
            Value.Member first =
                    members.putIfAbsent(Names.fold(key), new Value.Member(key, keyPlace, value(depth + 1)));
            if (first != null) {
                faults.add(new Fault(
                        keyPlace,
                        "\"" + key + "\" is already given on line "
                                + first.place().line() + "; remove or rename one"));
            }
        }
        return new Value.Members(place, members);
    }

    private Place here() {
        return place(parser.currentTokenLocation());
    }

    private Place place(JsonLocation location) {
        return new Place(file, location.getLineNr(), loose.sourceColumn(location.getLineNr(), location.getColumnNr()));
    }
}
