package dev.tickwork.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the tiles of a Tiled map become cells. A cell is a wall if either the layers or the property say so.
 *
 * @param wallLayers tile layers, or groups of them, in which any tile is a wall; an empty list says that there are none
 * @param wallProperty a bool property that makes a tile a wall, in any layer
 * @param costProperty a number property that gives a tile's cost; the topmost tile that has it counts
 */
public record TiledOptions(
        @Nullable List<String> wallLayers,
        @Nullable String wallProperty,
        @Nullable String costProperty) {
    static final TiledOptions NONE = new TiledOptions(null, null, null);

    public TiledOptions {
        wallLayers = wallLayers == null ? null : List.copyOf(wallLayers);
    }

    /** Any tile in these layers is a wall. A layer in a group is {@code "walls"} or {@code "cellar/walls"}. */
    public static TiledOptions walls(String... layers) {
        return new TiledOptions(List.of(layers), null, null);
    }

    public TiledOptions withWallProperty(String name) {
        return new TiledOptions(wallLayers, name, costProperty);
    }

    public TiledOptions withCostProperty(String name) {
        return new TiledOptions(wallLayers, wallProperty, name);
    }
}
