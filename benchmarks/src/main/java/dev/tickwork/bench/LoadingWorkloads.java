package dev.tickwork.bench;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.tickwork.Scenario;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.cli.Tickwork;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonJson;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.examples.village.Village;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.grid.TiledOptions;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The survey's workloads that come before a game's first tick: content, maps, dungeons and commands. */
final class LoadingWorkloads {
    private static final int ROOMS = 8;

    private static final String POOLS = """
            {"kinds": {"~": {"blocks": true}}, "rules": [
              {"name": "aisle", "before": ["|D_"], "after": ["??="]},
              {"name": "pool", "level": 1, "oncePer": 15, "before": ["__", "__"], "after": ["~~", "~A"]},
              {"name": "guard", "level": 2, "oncePer": 40, "before": ["A"], "after": ["e"]}]}""";

    private static final String WILDCARDS = """
            {"rules": [
              {"name": "rubble", "oncePer": 6, "before": ["??"], "after": ["#?"]},
              {"name": "floor", "level": 1, "before": ["?"], "after": ["."]}]}""";

    static final ImmutableList<Workload> ALL = ImmutableList.of(
            content(
                    "load-prefabs",
                    "prefab",
                    20,
                    2000,
                    "{prefabs: {%s}}",
                    i -> "p%d: {speed: 2, team: t%d, stats: {health: 3}, sight: {range: 5, seeks: p0}}"
                            .formatted(i, i % 4)),
            content(
                    "load-entities",
                    "entity",
                    100,
                    20_000,
                    "{prefabs: {rat: {}}, entities: [%s]}",
                    i -> "{prefab: rat, at: [%d.5, %d.5], stats: {health: 2}}".formatted(i % 100, i / 100)),
            content("load-trees", "tree", 10, 1000, "{stats: {gold: {}}, trees: {%s}}", i -> """
                    t%d: {class: Selector, children: [
                      {class: Check, if: "gold > %d && health < 2"}, {class: Wait, seconds: 1}]}""".formatted(i, i)),
            new Workload("load-text-map", "cell", 32 * 32, 1024 * 1024, cells -> {
                String text = TextMaps.draw(pillars(cells));
                return () -> TextMaps.parse(text);
            }),
            new Workload("load-tiled-map", "cell", 32 * 32, 1024 * 1024, LoadingWorkloads::tiledMap),
            new Workload(
                    "build-on-map",
                    "cell",
                    32 * 32,
                    512 * 512,
                    cells -> Village.scattered(1).map(pillars(cells))::build),
            new Workload("start", "mage", 10, 2000, mages -> {
                Scenario village =
                        Village.scattered(mages).map(pillars(100 * mages)).build();
                return () -> village.start(1);
            }),
            rooms("dungeon-standard", Grammar.standard()),
            rooms("dungeon-caverns", Grammar.caverns()),
            rooms("dungeon-pools", Grammar.read(new TextFile("pools.json", POOLS))),
            rooms("dungeon-wildcards", Grammar.read(new TextFile("wildcards.json", WILDCARDS))),
            new Workload("dungeon-json", "room", 25, 5000, rooms -> {
                Dungeon dungeon = new DungeonGenerator(
                                DungeonSettings.builder().rooms(rooms).build())
                        .generate(1);
                return () -> DungeonJson.read(new TextFile("dungeon.json", DungeonJson.write(dungeon)));
            }),
            command("command-dungeon", "room", 25, 5000, "dungeon --rooms %d"),
            command("command-village", "tick", 1, 20_000, "village --ticks %d --json"));

    private LoadingWorkloads() {}

    /** A square map with a block of 2x2 in every 8x8. */
    static Grid pillars(int cells) {
        int side = (int) Math.sqrt(cells);
        return new Grid(side, side, (x, y) -> x % 8 < 6 || y % 8 < 6);
    }

    /** Builds and starts a scenario that has many parts of one kind. */
    private static Workload content(
            String name, String item, int small, int large, String whole, IntFunction<String> part) {
        return new Workload(name, item, small, large, size -> {
            String json =
                    whole.formatted(IntStream.range(0, size).mapToObj(part).collect(Collectors.joining(",\n")));
            return () -> Scenario.builder()
                    .use(new BehaviorTrees())
                    .json(json)
                    .build()
                    .start(1);
        });
    }

    private static Supplier<TiledMap> tiledMap(int cells) {
        Grid grid = pillars(cells);
        byte[] file = """
                <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
                 <layer name="Walls" width="%1$d" height="%1$d"><data encoding="csv">%2$s</data></layer>
                </map>""".formatted(
                        grid.width(),
                        IntStream.range(0, cells)
                                .mapToObj(cell -> grid.isOpen(cell % grid.width(), cell / grid.width()) ? "0" : "17")
                                .collect(Collectors.joining(",")))
                .getBytes(StandardCharsets.UTF_8);
        return () -> TiledMap.read(
                ContentFile.of(name -> new ByteArrayInputStream(file), "map.tmx"), TiledOptions.walls("Walls"));
    }

    /** The size is that of all rooms together, which grow from 8x8 cells to 64x64. */
    private static Workload rooms(String name, Grammar grammar) {
        return new Workload(name, "cell", ROOMS * 8 * 8, ROOMS * 64 * 64, cells -> {
            int side = (int) Math.sqrt((double) cells / ROOMS);
            DungeonGenerator generator = new DungeonGenerator(
                    DungeonSettings.builder()
                            .rooms(ROOMS)
                            .keys(1)
                            .roomSize(side, side)
                            .build(),
                    grammar);
            SplittableRandom seeds = new SplittableRandom(1);
            return () -> generator.generate(seeds.nextLong());
        });
    }

    private static Workload command(String name, String item, int small, int large, String line) {
        return new Workload(name, item, small, large, size -> () -> {
            StringWriter text = new StringWriter();
            PrintWriter out = new PrintWriter(text);
            checkState(Tickwork.run(out, out, line.formatted(size).split(" ", -1)) == Tickwork.DONE, "%s", text);
            return text;
        });
    }
}
