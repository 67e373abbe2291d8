package dev.tickwork.grid;

import dev.tickwork.content.Node;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code "map"}: the name of a file, or a list of rows. */
public final class MapSection {
    private MapSection() {}

    /** Null if there is no map, or after a fault. */
    public static @Nullable Grid read(Node map) {
        if (!map.isPresent()) {
            return null;
        }
        return map.isList() ? TextMaps.rows(map) : map.file(TextMaps::read);
    }
}
