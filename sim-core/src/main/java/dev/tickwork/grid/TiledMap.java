package dev.tickwork.grid;

import com.google.common.base.Suppliers;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Names;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * An orthogonal map from the Tiled editor, in XML or JSON. It needs no simulation. As in Tiled, y grows downward.
 *
 * <p>Bad input throws a {@link ContentException} with file and line.
 */
public final class TiledMap {
    private static final Pattern FILE_NAME = Pattern.compile("(?is).*\\.(tmx|xml|tmj|json)\\s*");

    private final int tileWidth;
    private final int tileHeight;
    private final int originX;
    private final int originY;
    private final Grid grid;
    private final Supplier<List<TiledObject>> objects;

    private TiledMap(TiledPart map, TiledOptions options) {
        String orientation = Names.fold(map.text("orientation"));
        if (map.has("orientation") && !orientation.equals("orthogonal")) {
            throw map.fault(
                    "orientation",
                    "the orientation " + TextMaps.quote(orientation)
                            + " is not read; in Tiled, set Map > Map Properties > Orientation to Orthogonal");
        }
        tileWidth = (int) map.whole("tilewidth", 1, TiledPart.FAR);
        tileHeight = (int) map.whole("tileheight", 1, TiledPart.FAR);
        Map<String, TiledPart> files = new LinkedHashMap<>();
        Tilesets tilesets = new Tilesets(map, files);
        List<TiledLayer> layers = TiledLayer.allOf(map);
        TiledCells cells = new TiledCells(map, layers);
        originX = cells.left;
        originY = cells.top;
        grid = cells.toGrid(options, tilesets);
        objects = Suppliers.memoize(() -> new TiledObjects(this, tilesets, files).read(layers));
    }

    /** Whether a file's name ends in .tmx, .xml, .tmj or .json, in any letter case. */
    public static boolean isTiled(String fileName) {
        return FILE_NAME.matcher(fileName).matches();
    }

    /** Reads a map whose tilesets and templates, if it needs any, are in or below its own folder. */
    public static TiledMap read(Path file, TiledOptions options) {
        return read(ContentFile.of(file), options);
    }

    /** Reads a map from anywhere: {@code ContentFile.of(source, "maps/cellar.tmx")} may name all files of the source. */
    public static TiledMap read(ContentFile file, TiledOptions options) {
        return new TiledMap(TiledPart.read(file).expect("map"), options);
    }

    /** A cell for each tile. It is the caller's to edit. */
    public Grid grid() {
        return grid;
    }

    /** In the file's order, hidden ones too. The first call reads the templates and tilesets that they refer to. */
    public List<TiledObject> objects() {
        return objects.get();
    }

    /** In pixels. */
    public int tileWidth() {
        return tileWidth;
    }

    /** In pixels. */
    public int tileHeight() {
        return tileHeight;
    }

    /** The column that Tiled shows for cell (0, 0). It is 0 unless the map is infinite. */
    public int originX() {
        return originX;
    }

    /** The row that Tiled shows for cell (0, 0). It is 0 unless the map is infinite. */
    public int originY() {
        return originY;
    }

    /** From Tiled's pixels to the grid's coordinates. */
    public float cellX(float pixelX) {
        return (float) ((double) pixelX / tileWidth - originX);
    }

    public float cellY(float pixelY) {
        return (float) ((double) pixelY / tileHeight - originY);
    }

    /** From the grid's coordinates to Tiled's pixels. */
    public float pixelX(float x) {
        return (float) (((double) x + originX) * tileWidth);
    }

    public float pixelY(float y) {
        return (float) (((double) y + originY) * tileHeight);
    }

    /** From the grid's y to a y that grows upward from the bottom edge, or back again. In cells. */
    public float flipY(float y) {
        return grid.height() - y;
    }
}
