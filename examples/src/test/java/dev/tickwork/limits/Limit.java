package dev.tickwork.limits;

import java.io.IOException;

/** The limits of docs/limits.md that files can pass, each with a way to write input of any size. */
enum Limit {
    FILE_SIZE(32 << 20, 1 << 28, "limit of 32 MB", (in, n) -> in.json("{", n - 2, " ", "}")),
    JSON_NESTING(256, 15_000_000, "limit of 256", (in, n) -> in.foreign("[".repeat(n + 1), n + 1, "]", "")),
    LOOSE_JSON_NESTING(256, 7_000_000, "limit of 256", (in, n) -> in.foreign("{a:".repeat(n) + "1", n, "}", "")),
    // From JDK 24 the parser has the same limit, and speaks first.
    XML_NESTING(100, 4_000_000, "limit (of |.)100", (in, n) -> in.tree("a.xml", "<a>".repeat(n), n, "</a>", "")),
    INCLUDED_VALUES(2_000_000, 2_000_000_000, "limit of 2000000 values", Inputs::includes),
    JSON_VALUES(1 << 20, 15_000_000, "values for a heap of", (in, n) -> in.foreign("[", n - 1, "a,", "]")),
    JSON_NUMBERS(1 << 20, 7_000_000, "values for a heap of", (in, n) -> in.foreign("[", n - 1, "0.5,", "]")),
    JSON_CELLS(1 << 20, 15_000_000, "values for a heap of", (in, n) -> in.foreign("[", n - 2, "1,", "a]")),
    SCENARIO_CELLS(1 << 20, 15_000_000, "values for a heap of", (in, n) -> in.json("{\"tags\": [", n, "1,", "]}")),
    XML_VALUES(1 << 20, 8_000_000, "values for a heap of", (in, n) -> in.xml("<a>", n, "<a/>", "</a>")),
    EXTENDS(
            63,
            20_000,
            "limit of 64",
            (in, n) -> in.json("{prefabs: {", n, i -> "p" + i + ": {extends: p" + (i + 1) + "},", "p" + n + ": {}}}")),
    EXPRESSION_LENGTH(1000, 15_000_000, "limit of 1000", (in, n) -> in.json("{end: \"", (n - 3) / 2, "1+", "1>0\"}")),
    EXPRESSION_NESTING(
            64, 400, "limit of 64", (in, n) -> in.json("{end: \"" + "(".repeat(n - 1) + "true", n - 1, ")", "\"}")),
    ENTITIES((1 << 22) - 1, Integer.MAX_VALUE, "4194303", Inputs::entities),
    TREE_NODES(
            10_000,
            300_000,
            "limit of 10000 nodes",
            (in, n) -> in.tree("a.json", "{class: Sequence, children: [", n - 1, "{class: Fail},", "]}")),
    XML_NODES(
            10_000,
            1_000_000,
            "limit of 10000 nodes",
            (in, n) -> in.tree("a.xml", "<select>", n - 1, "<Fail/>", "</select>")),
    BTCPP_NODES(
            10_000,
            1_000_000,
            "limit of 10000 nodes",
            (in, n) -> in.btcpp("<Sequence>", n - 1, "<Eat/>", "</Sequence>")),
    GDX_NODES(
            10_000,
            3_000_000,
            "limit of 10000 nodes",
            (in, n) -> in.tree("a.tree", "selector\n", n - 1, " failure\n", "")),
    BEHAVIOR3_NODES(10_000, 200_000, "limit of 10000 nodes", Inputs::behavior3),
    EXPANDED_NODES(10_000, Integer.MAX_VALUE, "limit of 10000 nodes", Inputs::doublingSubtrees),
    TREE_DEPTH(
            200,
            5000,
            "limit of 200",
            (in, n) -> in.tree("a.tree", "", n, i -> " ".repeat(i) + (i < n - 1 ? "invert\n" : "failure"), "")),
    BTCPP_SCRIPT(1000, 15_000_000, "1000", (in, n) -> in.btcpp("<Script code='a:=", (n - 3) / 2, "1+", "1'/>")),
    SCRIPT(100_000, 2_500_000, "limit of 100000", (in, n) -> in.script(n, "1,1,1,1,1,1\n")),
    SCRIPT_ON_ONE_LINE(100_000, 2_500_000, "limit of 100000", (in, n) -> in.script(n, "1,1,1,1,1,1,")),
    ZIP_ENTRIES(10_000, 100_000, "limit of 10000", (in, n) -> in.zip(n, 12)),
    ZIP_UNPACKED(32 << 20, 1 << 28, "limit of 32 MB", (in, n) -> in.zip(1, n)),
    MAP_WIDTH(4096, 30_000_000, "4096", (in, n) -> in.map(n, 1)),
    MAP_HEIGHT(4096, 8000, "4096", (in, n) -> in.map(4096, n)),
    TILED_SIDE(4096, 1_000_000, "4096", (in, n) -> in.tiled(n, 4096, 1, 4096 * Math.min(n, 4096))),
    TILED_LAYERS(16, 200, "limit of 268435456 tiles", (in, n) -> in.tiled(4096, 4096, n, 4096 * 4096)),
    TILED_UNPACKED(64 * 64, 1 << 26, "there are more", (in, n) -> in.tiled(64, 64, 1, n)),
    GRAMMAR_RULES(256, 100_000, "256", Inputs::grammar),
    SAVE_UNPACKED(128, 1024, "MB for a heap of", Inputs::save);

    /** Writes input of a size, and returns what reads it. */
    interface Writing {
        Runnable write(Inputs inputs, int size) throws IOException;
    }

    final int most;
    /** About as far past it as a file can go. */
    final int farPast;

    final String refusal;

    @SuppressWarnings("ImmutableEnumChecker")
    final Writing writing;

    Limit(int most, int farPast, String refusal, Writing writing) {
        this.most = most;
        this.farPast = farPast;
        this.refusal = refusal;
        this.writing = writing;
    }
}
