package dev.tickwork.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.grid.TiledOptions;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every subcommand that reads a map file. */
final class MapOptions {
    static final String FORMATS =
            "A Tiled map (.tmx, .xml, .tmj, .json), a Moving AI .map, or rows of # and . as text.";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "Tiled: any tile in this layer or group is a wall. May be repeated.")
    private @Nullable List<String> walls;

    @Option(
            names = "--wall-property",
            paramLabel = "NAME",
            description = "Tiled: a tile for which this property is true is a wall.")
    private @Nullable String wallProperty;

    @Option(
            names = "--cost-property",
            paramLabel = "NAME",
            description = "Tiled: this property of a tile is the cost of crossing it.")
    private @Nullable String costProperty;

    @Option(
            names = "--content-folder",
            paramLabel = "DIR",
            description = "Tiled: tilesets may be anywhere in this folder; the map's own by default.")
    private @Nullable Path folder;

    Grid read(Path map) {
        TiledMap tiled = readTiled(map);
        return tiled == null ? TextMaps.read(TextFile.read(map)) : tiled.grid();
    }

    /** Null for a map in any other format. */
    @Nullable
    TiledMap readTiled(Path map) {
        if (!TiledMap.isTiled(map.toString())) {
            refuse("the name of one ends in .tmx, .xml, .tmj or .json");
            return null;
        }
        return TiledMap.read(locate(map), new TiledOptions(walls, wallProperty, costProperty));
    }

    /** Stops if any of these options was given, when there is no Tiled map for it. */
    void refuse(String advice) {
        if (walls != null || wallProperty != null || costProperty != null || folder != null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--walls, --wall-property, --cost-property and --content-folder are for Tiled maps; " + advice
                            + ".");
        }
    }

    private ContentFile locate(Path map) {
        if (folder == null) {
            return ContentFile.of(map);
        }
        Path root = folder.toAbsolutePath().normalize();
        Path file = map.toAbsolutePath().normalize();
        try {
            checkArgument(file.startsWith(root), "it must hold the map, but %s is not in %s", map, folder);
            return ContentFile.of(
                    ContentSource.folder(folder), root.relativize(file).toString());
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), "--content-folder: " + e.getMessage(), e);
        }
    }
}
