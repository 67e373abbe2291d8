package dev.tickwork.fuzz;

import com.google.common.base.Splitter;
import dev.tickwork.Replay;
import dev.tickwork.ReplayPlayer;
import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Unpacked;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.bt.script.Script;
import dev.tickwork.cli.PathQuery;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonChecker;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonJson;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.examples.shooter.Shooter;
import dev.tickwork.examples.village.Village;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.grid.TiledOptions;
import dev.tickwork.logic.Condition;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.net.Replication;
import dev.tickwork.smartobjects.SmartObjects;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Each parser as a game calls it, and a few ticks of what it accepts. A form feed parts a file from the one it names. */
final class Readers {
    static final Path STORED = Path.of("src/test/resources/format-1");

    private static final Pattern TO_COMPRESS = Pattern.compile("~(zlib|gzip)([^~]*)~");
    /** A scenario may well ask for more entities than a fuzzer has room for. */
    private static final Pattern CROWD = Pattern.compile("\\d{4}|\\d\\.?[eE]");

    private static final String AGENT = """
            {map: ["....", ".#..", "...."], stats: {gold: {}}, tags: [seated],
             blackboard: {n: 0, motto: "none", alarm: {value: false, shared: true}},
             prefabs: {agent: {speed: 1, stats: {health: 3}, mind: mind}}, entities: [{prefab: agent, at: [0.5, 0.5]}]}""";

    private Readers() {}

    static void scenario(byte[] input) {
        Scenario game = Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects(), new MovementScripts(), Replication.PLUGIN)
                .load(files("game.json", input), "game.json")
                .build();
        if (!CROWD.matcher(text(input)).find()) {
            game.start(1).step(2);
        }
    }

    static void expression(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        Map<String, String> leaf = text.startsWith(";")
                ? Map.of("class", "Set", "do", text.substring(1))
                : Map.of("class", "Check", "if", text);
        play(Scenario.builder().use(new BehaviorTrees(), new SmartObjects()).set("trees.mind", leaf));
    }

    static void tree(String name, byte[] input) {
        Condition standIn = slot -> true;
        ContentSource files = files(name, input);
        play(Scenario.builder()
                .use(new BehaviorTrees((node, isKnown) -> isKnown ? null : standIn))
                .load(naming("{trees: {mind: " + name + "}}", files), "game"));
    }

    static void script(byte[] input) {
        ContentSource files = files("mind.script", input);
        Script.parse(TextFile.read(files, "mind.script")).compiled();
        play(Scenario.builder()
                .use(new MovementScripts())
                .load(naming("{scripts: {files: [mind.script]}}", files), "game"));
    }

    static void map(byte[] input) {
        ContentSource files = files("a.map", input);
        Grid grid = TextMaps.read(TextFile.read(files, "a.map"));
        Pathfinder paths = new Pathfinder(grid);
        PathQuery.read(TextFile.read(files, "a.scen"), grid).forEach(query -> query.ask(paths));
    }

    /** What stands between {@code ~zlib} or {@code ~gzip} and {@code ~} is compressed, and put in base64. */
    static void tiled(byte[] input) {
        String text = TO_COMPRESS.matcher(text(input)).replaceAll(found -> compressed(found.group(1), found.group(2)));
        String name = text.startsWith("{") ? "a.tmj" : "a.tmx";
        TiledOptions options =
                text.contains("solid") ? new TiledOptions(null, "solid", "cost") : TiledOptions.walls("walls");
        TiledMap.read(ContentFile.of(files(name, text.getBytes(StandardCharsets.ISO_8859_1)), name), options)
                .objects();
    }

    static void dungeon(byte[] input) {
        TextFile file = TextFile.read(files("a.json", input), "a.json");
        if (file.text().contains("rooms")) {
            Dungeon dungeon = DungeonJson.read(file);
            DungeonChecker.check(dungeon);
            dungeon.tiles();
        } else {
            new DungeonGenerator(DungeonSettings.builder().rooms(6).keys(1).build(), Grammar.read(file)).generate(1);
        }
    }

    static void save(Scenario game, byte[] input) throws IOException {
        game.resume(Save.read(new ByteArrayInputStream(Unpacked.toSave(input)))).hash();
    }

    static void replay(Scenario game, byte[] input) throws IOException {
        Path file = Files.write(Files.createTempFile("fuzz", ".replay"), Unpacked.toReplay(input));
        try {
            Replay replay = Replay.read(file);
            ReplayPlayer player = replay.play(game);
            player.step(30);
            player.seek(replay.lastTick());
        } finally {
            Files.delete(file);
        }
    }

    private static void play(Scenario.Builder game) {
        game.json(AGENT).build().start(1).step(3);
    }

    private static ContentSource naming(String scenario, ContentSource files) {
        return name -> name.equals("game") ? stream(scenario) : files.open(name);
    }

    private static ContentSource files(String first, byte[] input) {
        List<String> parts = Splitter.on('\f').limit(2).splitToList(text(input));
        return name -> {
            if (name.equals(first) || parts.size() > 1) {
                return stream(parts.get(name.equals(first) ? 0 : 1));
            }
            return ContentSource.beside(name.endsWith(".script") ? Shooter.class : Village.class)
                    .open(name);
        };
    }

    private static String compressed(String how, String tiles) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = how.equals("gzip") ? new GZIPOutputStream(packed) : new DeflaterOutputStream(packed)) {
            stream(tiles).transferTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** A character for each byte, so that what is not UTF-8 stays so. */
    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1));
    }
}
