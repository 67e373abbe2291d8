package dev.tickwork.limits;

import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Unpacked;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.Script;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.grid.TiledOptions;
import dev.tickwork.logic.Condition;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes large files into a folder. Each method returns what reads them. */
record Inputs(Path folder) {
    Runnable json(String head, int count, String piece, String tail) throws IOException {
        return json(head, count, i -> piece, tail);
    }

    Runnable json(String head, int count, IntFunction<String> piece, String tail) throws IOException {
        Path file = write("game.json", head, count, piece, tail);
        Condition standIn = slot -> true;
        return () -> Scenario.builder()
                .use(new BehaviorTrees((node, isKnown) -> isKnown ? null : standIn))
                .load(file)
                .build();
    }

    Runnable foreign(String head, int count, String piece, String tail) throws IOException {
        Path file = write("a.json", head, count, i -> piece, tail);
        return () -> ContentFile.of(file).json();
    }

    Runnable tree(String name, String head, int count, String piece, String tail) throws IOException {
        return tree(name, head, count, i -> piece, tail);
    }

    Runnable tree(String name, String head, int count, IntFunction<String> piece, String tail) throws IOException {
        write(name, head, count, piece, tail);
        return json("{trees: {a: " + name + "}}", 0, "", "");
    }

    Runnable btcpp(String head, int count, String piece, String tail) throws IOException {
        return tree(
                "a.xml",
                "<root BTCPP_format='4'><BehaviorTree ID='a'>" + head,
                count,
                piece,
                tail + "</BehaviorTree></root>");
    }

    Runnable behavior3(int nodes) throws IOException {
        String children =
                IntStream.range(0, nodes - 1).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return tree(
                "a.b3",
                "{root: r, nodes: {r: {name: Priority, children: [" + children + "]},",
                nodes - 1,
                i -> i + ":{name:Failer},",
                "}}");
    }

    /** Each subtree holds two of the next, so that the whole has at least so many nodes, and under twice as many. */
    Runnable doublingSubtrees(int nodes) throws IOException {
        int levels = Integer.SIZE - Integer.numberOfLeadingZeros(nodes / 4);
        IntFunction<String> level = i -> "subtree name:\"t%d\"\n selector\n  $t%d\n  $t%d\n".formatted(i + 1, i, i);
        return tree("a.tree", "subtree name:\"t0\"\n failure\n", levels, level, "root\n $t" + levels);
    }

    /** Prefabs that all name one file of 2,000 values. */
    Runnable includes(int values) throws IOException {
        write("tags.json", "[", 1999, i -> "a,", "]");
        return json(
                "{prefabs: {", Math.min(10_000, (values + 1999) / 2000), i -> "p" + i + ": {tags: tags.json},", "}}");
    }

    Runnable xml(String head, int count, String piece, String tail) throws IOException {
        Path file = write("a.xml", head, count, i -> piece, tail);
        return () -> ContentFile.of(file).xml();
    }

    Runnable entities(int count) {
        return () -> Scenario.builder()
                .json("{prefabs: {a: {}}, entities: [{prefab: a, count: " + count + "}]}")
                .build()
                .start(1);
    }

    Runnable script(int count, String instruction) throws IOException {
        Path file = write("a.script", "", count, i -> instruction, "");
        return () -> Script.read(file);
    }

    Runnable zip(int entries, int bytesEach) throws IOException {
        Path file = folder.resolve("a.zip");
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (int i = 0; i < entries; i++) {
                zip.putNextEntry(new ZipEntry(i + ".txt"));
                zeros(zip, bytesEach);
            }
        }
        return () -> ContentFile.of(file).texts(name -> true);
    }

    Runnable map(int width, int height) throws IOException {
        String row = ".".repeat(width) + "\n";
        Path file = write("a.map", "", height, i -> row, "");
        return () -> TextMaps.read(TextFile.read(file));
    }

    Runnable tiled(int width, int height, int layers, int tilesEach) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            zeros(out, Integer.BYTES * tilesEach);
        }
        String size = " width='" + width + "' height='" + height + "'>";
        String layer = "<layer name='a'" + size + "<data encoding='base64' compression='zlib'>"
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</data></layer>";
        Path file = write("a.tmx", "<map tilewidth='1' tileheight='1'" + size, layers, i -> layer, "</map>");
        return () -> TiledMap.read(file, TiledOptions.walls("a"));
    }

    Runnable grammar(int rules) throws IOException {
        Path file = write("a.json", "{rules: [", rules, i -> "{name: r" + i + ", before: [A], after: [e]},", "]}");
        return () -> Grammar.read(TextFile.read(file));
    }

    Runnable save(int megabytes) throws IOException {
        Path file = Files.write(folder.resolve("a.save"), Unpacked.saveOfZeros(megabytes));
        return () -> Save.read(file);
    }

    private Path write(String name, String head, int count, IntFunction<String> piece, String tail) throws IOException {
        StringBuilder text = new StringBuilder(head);
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            for (int i = 0; i < count; i++) {
                if (text.append(piece.apply(i)).length() > 1 << 16) {
                    out.append(text);
                    text.setLength(0);
                }
            }
            out.append(text).append(tail);
        }
        return folder.resolve(name);
    }

    private static void zeros(OutputStream out, int count) throws IOException {
        byte[] zeros = new byte[Math.min(count, 1 << 16)];
        for (int left = count; left > 0; left -= zeros.length) {
            out.write(zeros, 0, Math.min(left, zeros.length));
        }
    }
}
