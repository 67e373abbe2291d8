package dev.tickwork.grid;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Element.Attribute;
import dev.tickwork.content.Names;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the objects of a map. What an object does not say comes from its template, and then from its tile. */
final class TiledObjects {
    private static final Splitter COORDINATES =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    /** An object as written, and the tilesets that its tile id refers to. */
    private record Written(TiledPart part, Tilesets tilesets) {}

    /** The box around an object, in pixels from the point that it turns about. */
    private record Box(double left, double top, double width, double height) {}

    private final TiledMap map;
    private final Tilesets tilesets;
    private final Map<String, TiledPart> files;
    private final Map<String, Written> templates = new LinkedHashMap<>();

    TiledObjects(TiledMap map, Tilesets tilesets, Map<String, TiledPart> files) {
        this.map = map;
        this.tilesets = tilesets;
        this.files = files;
    }

    List<TiledObject> read(List<TiledLayer> layers) {
        ImmutableList.Builder<TiledObject> objects = ImmutableList.builder();
        for (TiledLayer layer : layers) {
            layer.part().children("object", "objects").forEach(object -> objects.add(read(object, layer)));
        }
        return objects.build();
    }

    private TiledObject read(TiledPart object, TiledLayer layer) {
        Written own = new Written(object, tilesets);
        Written base = object.has("template") ? template(object) : own;
        Function<String, TiledPart> giving = key -> object.has(key) ? object : base.part;
        Written tiled = object.has("gid") ? own : base;
        int gid = tiled.part.has("gid") ? (int) tiled.part.whole("gid", 0, TileBlock.MAX_GID) & TileBlock.ID_BITS : 0;
        Tilesets.Tile tile = gid == 0 ? Tilesets.Tile.PLAIN : tiled.tilesets.tile(gid);

        Box box = new Box(
                0,
                0,
                giving.apply("width").number("width"),
                giving.apply("height").number("height"));
        box = gid == 0 ? outline(object, outline(base.part, box)) : aligned(box, tiled.tilesets.holding(gid));
        double rotation = giving.apply("rotation").number("rotation");
        double cos = StrictMath.cos(rotation / 180 * Math.PI);
        double sin = StrictMath.sin(rotation / 180 * Math.PI);
        double across = box.left + box.width / 2;
        double down = box.top + box.height / 2;

        Map<String, Attribute> properties = new LinkedHashMap<>(tile.properties());
        properties.putAll(base.part.properties());
        properties.putAll(object.properties());
        return new TiledObject(
                object.has("id") ? (int) object.whole("id", 0, Integer.MAX_VALUE) : 0,
                giving.apply("name").text("name"),
                Stream.of(object.type(), base.part.type(), tile.type())
                        .filter(type -> !type.isEmpty())
                        .findFirst()
                        .orElse(""),
                layer.name(),
                map.cellX((float) (layer.offsetX() + object.number("x") + across * cos - down * sin)),
                map.cellY((float) (layer.offsetY() + object.number("y") + across * sin + down * cos)),
                (float) (box.width / map.tileWidth()),
                (float) (box.height / map.tileHeight()),
                (float) rotation,
                properties.values().stream().collect(ImmutableMap.toImmutableMap(Attribute::name, Attribute::value)),
                object.element().place());
    }

    private Written template(TiledPart object) {
        TiledPart template = object.follow("template", "template", files);
        return templates.computeIfAbsent(template.file().name(), first -> {
            List<TiledPart> objects = template.children("object");
            if (objects.size() != 1) {
                throw template.fault("", "a template holds one object, but this one has " + objects.size());
            }
            return new Written(objects.get(0), new Tilesets(template, files));
        });
    }

    /** A tile object hangs from its bottom left corner, unless its tileset names another point. */
    private static Box aligned(Box box, TiledPart tileset) {
        int named = ALIGNMENTS.indexOf(Names.fold(tileset.text("objectalignment")));
        int anchor = named < 0 ? ALIGNMENTS.indexOf("bottomleft") : named;
        int column = anchor % 3;
        int row = anchor / 3;
        double width = box.width == 0 ? tileset.number("tilewidth") : box.width;
        double height = box.height == 0 ? tileset.number("tileheight") : box.height;
        return new Box(-width * column / 2, -height * row / 2, width, height);
    }

    /** The box around a polygon or polyline, if the object is one. */
    private static Box outline(TiledPart object, Box otherwise) {
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        for (TiledPart shape : object.children("polygon", "polyline")) {
            // XML has all the points in one attribute, and JSON has an object for each.
            String points = shape.has("points") ? shape.text("points") : shape.text("x") + "," + shape.text("y");
            for (String coordinate : COORDINATES.split(points)) {
                (xs.getCount() == ys.getCount() ? xs : ys).accept(Decimals.parse(coordinate));
            }
            if (xs.getCount() != ys.getCount() || !(reach(xs) <= TiledPart.FAR && reach(ys) <= TiledPart.FAR)) {
                throw shape.fault("", "the points must be pairs of numbers, got " + TextMaps.quote(points));
            }
        }
        return xs.getCount() == 0
                ? otherwise
                : new Box(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    private static double reach(DoubleSummaryStatistics coordinates) {
        return Math.max(-coordinates.getMin(), coordinates.getMax());
    }
}
