package dev.tickwork.cli;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.tools.JsonLine;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork map}: a map file as the simulation sees it. */
@Command(
        name = "map",
        description = "Prints a map's grid, with # for a wall and . for open ground.",
        sortOptions = false)
final class MapCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = MapOptions.FORMATS)
    private Path map;

    @Mixin
    private MapOptions options;

    @Option(names = "--json", description = "Print one JSON object: the size, origin and rows, and any costs.")
    private boolean json;

    @Override
    public void run() {
        TiledMap tiled = options.readTiled(map);
        Grid grid = tiled == null ? options.read(map) : tiled.grid();
        List<String> rows = TextMaps.draw(grid).lines().toList();
        PrintWriter out = spec.commandLine().getOut();
        if (!json) {
            rows.forEach(out::println);
            return;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("width", grid.width());
        fields.put("height", grid.height());
        fields.put("origin", tiled == null ? List.of(0, 0) : List.of(tiled.originX(), tiled.originY()));
        fields.put("rows", rows);
        fields.put("costs", costs(grid));
        out.println(JsonLine.of(fields));
    }

    /** {@code [x, y, cost]} for each cell whose cost is not 1. */
    private static List<List<Number>> costs(Grid grid) {
        List<List<Number>> costs = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.get(x, y).cost() != 1) {
                    costs.add(List.of(x, y, grid.get(x, y).cost()));
                }
            }
        }
        return costs;
    }
}
