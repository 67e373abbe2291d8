package dev.tickwork.grid;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Element.Attribute;
import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the tile layers of a map into cells. Only the layers and tilesets that the options call for are decoded. */
final class TiledCells {
    /** Compressed tiles are so small that the size of a file does not bound the work. */
    private static final long MAX_TILES = 1 << 28;

    private record Layer(TiledLayer layer, List<TileBlock> blocks) {}

    /** What a tile's properties make of a cell. The ground is null if the tile has no cost. */
    private record Meaning(boolean isWall, @Nullable Cell ground) {}

    final int left;
    final int top;
    private final int width;
    private final int height;
    private final TiledPart map;
    private final List<Layer> layers = new ArrayList<>();

    TiledCells(TiledPart map, List<TiledLayer> all) {
        this.map = map;
        boolean isInfinite = List.of("1", "true").contains(Names.fold(map.text("infinite")));
        for (TiledLayer layer : all) {
            if (layer.hasTiles()) {
                layers.add(new Layer(layer, TileBlock.of(layer.part(), isInfinite)));
            }
        }
        if (!isInfinite) {
            left = 0;
            top = 0;
            width = TileBlock.side(map, "width");
            height = TileBlock.side(map, "height");
            return;
        }
        List<TileBlock> chunks =
                layers.stream().flatMap(layer -> layer.blocks.stream()).collect(Collectors.toList());
        if (chunks.isEmpty()) {
            throw map.fault("infinite", "this infinite map has no tiles, and so no size; draw some");
        }
        left = chunks.stream().mapToInt(TileBlock::x).min().getAsInt();
        top = chunks.stream().mapToInt(TileBlock::y).min().getAsInt();
        width = chunks.stream()
                        .mapToInt(chunk -> chunk.x() + chunk.width())
                        .max()
                        .getAsInt()
                - left;
        height = chunks.stream()
                        .mapToInt(chunk -> chunk.y() + chunk.height())
                        .max()
                        .getAsInt()
                - top;
        if (width > Grid.MAX_SIDE || height > Grid.MAX_SIDE) {
            throw map.fault(
                    "infinite",
                    "the chunks span " + width + "x" + height + " tiles, above the limit of " + Grid.MAX_SIDE
                            + " a side; erase the tiles that lie far out");
        }
    }

    Grid toGrid(TiledOptions options, Tilesets tilesets) {
        List<TileBlock> wallBlocks = wallBlocks(options);
        List<String> properties = Stream.of(options.wallProperty(), options.costProperty())
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
        List<TileBlock> propertyBlocks = properties.isEmpty() ? List.of() : blocks(layer -> true);
        if (Math.max(tiles(wallBlocks), tiles(propertyBlocks)) > MAX_TILES) {
            throw map.fault("", "the layers to read hold more than the limit of " + MAX_TILES + " tiles; merge some");
        }
        Grid grid = Grid.of(width, height, (x, y) -> Cell.OPEN);
        Map<Integer, Meaning> meanings = new LinkedHashMap<>();
        for (TileBlock block : propertyBlocks) {
            block.decode((x, y, gid) -> {
                Meaning meaning = meanings.computeIfAbsent(gid, first -> meaning(tilesets.tile(first), options));
                paint(grid, x, y, meaning.isWall ? Cell.WALL : meaning.ground);
            });
        }
        properties.forEach(tilesets::checkSomeTileHas);
        wallBlocks.forEach(block -> block.decode((x, y, gid) -> paint(grid, x, y, Cell.WALL)));
        return grid;
    }

    /** Nothing covers a wall. Everything off the grid is wall, so a layer larger than its map is cut to size. */
    private void paint(Grid grid, int x, int y, @Nullable Cell cell) {
        if (cell != null && grid.isOpen(x - left, y - top)) {
            grid.set(x - left, y - top, cell);
        }
    }

    private List<TileBlock> wallBlocks(TiledOptions options) {
        List<String> names = options.wallLayers();
        if (names == null && options.wallProperty() == null) {
            throw map.fault(
                    "",
                    "say which tiles are walls: name a layer (\"walls\", --walls) or a tile property"
                            + " (\"wallProperty\", --wall-property); " + layerList());
        }
        Predicate<TiledLayer> isWall = layer -> false;
        for (String name : names == null ? List.<String>of() : ImmutableSet.copyOf(names)) {
            isWall = isWall.or(named(name));
        }
        return blocks(isWall);
    }

    /** Letter case counts only where it tells layers apart. */
    private Predicate<TiledLayer> named(String name) {
        for (Predicate<String> test : List.<Predicate<String>>of(
                name::equals, other -> Names.fold(other).equals(Names.fold(name)))) {
            if (layers.stream().anyMatch(layer -> layer.layer.answersTo(test))) {
                return layer -> layer.answersTo(test);
            }
        }
        throw map.fault("", "there is no tile layer " + TextMaps.quote(name) + "; " + layerList());
    }

    private String layerList() {
        return layers.isEmpty()
                ? "the map has no tile layers"
                : layers.stream()
                        .map(layer -> "\"" + layer.layer.path() + "\"")
                        .collect(Collectors.joining(", ", "the tile layers are ", ""));
    }

    private List<TileBlock> blocks(Predicate<TiledLayer> wanted) {
        return layers.stream()
                .filter(layer -> wanted.test(layer.layer))
                .flatMap(layer -> layer.blocks.stream())
                .collect(Collectors.toList());
    }

    private static long tiles(List<TileBlock> blocks) {
        return blocks.stream().mapToLong(TileBlock::size).sum();
    }

    private static Meaning meaning(Tilesets.Tile tile, TiledOptions options) {
        Attribute wall = property(tile, options.wallProperty());
        Attribute cost = property(tile, options.costProperty());
        boolean isWall = wall != null && flag(wall);
        return new Meaning(isWall, isWall || cost == null ? null : ground(cost));
    }

    private static @Nullable Attribute property(Tilesets.Tile tile, @Nullable String name) {
        return name == null ? null : tile.properties().get(Names.fold(name));
    }

    private static boolean flag(Attribute property) {
        return switch (Names.fold(property.value())) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw wrong(property, "true or false");
        };
    }

    private static Cell ground(Attribute property) {
        float cost = (float) Decimals.parse(property.value());
        if (cost >= Cell.MIN_COST && cost <= Cell.MAX_COST) {
            return Cell.costing(cost);
        }
        throw wrong(
                property, "a cost from " + Decimals.format(Cell.MIN_COST) + " to " + Decimals.format(Cell.MAX_COST));
    }

    private static ContentException wrong(Attribute property, String wanted) {
        return new ContentException(
                property.place(),
                "the tile property \"" + property.name() + "\" must be " + wanted + ", got "
                        + TextMaps.quote(property.value()));
    }
}
