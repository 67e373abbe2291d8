package dev.tickwork.grid;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of a Tiled map, with what it inherits from its template and its tile. Lengths are in cells of the grid.
 *
 * @param type its class, which some versions of Tiled call its type; empty if it has none
 * @param x of its centre
 * @param y of its centre, growing downward
 * @param width before it is rotated; 0 for a point
 * @param rotation in degrees, clockwise
 * @param properties by name, as written; a member of a property with a class is {@code "outer.inner"}
 */
public record TiledObject(
        int id,
        String name,
        String type,
        String layer,
        float x,
        float y,
        float width,
        float height,
        float rotation,
        Map<String, String> properties,
        Place place) {
    public TiledObject {
        properties = ImmutableMap.copyOf(properties);
    }

    /** The property of this name, in any letter case, or null. */
    public @Nullable String property(String wanted) {
        String folded = Names.fold(wanted);
        return properties.entrySet().stream()
                .filter(entry -> Names.fold(entry.getKey()).equals(folded))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }
}
