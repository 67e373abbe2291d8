package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.TreeFormats;
import dev.tickwork.bt.script.Script;
import dev.tickwork.cli.PathQuery;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonJson;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.grid.TiledObject;
import dev.tickwork.grid.TiledOptions;
import dev.tickwork.logic.Condition;
import dev.tickwork.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every reader gives the clean file's result for a file as people really save it. */
class UntidyFilesTest {
    /** A name that the author chose. Its capital I is what a Turkish locale gets wrong. */
    private static final String NAME = "INN";

    enum Format {
        SCENARIO("json", """
                {
                  "map": ["..", ".#"]
                  PREFABS: {INN: {RADIUS: 0.25, stats: {health: 1.5}}} // a comment
                  ENTITIES: [{prefab: INN, at: [1.5, 0.5]}]
                  end: "count('INN') > 1.5"
                }"""),
        JSON_TREE("json", """
                {"class": "TIMEOUT", "name": "INN", "seconds": 1.5, "CHILDREN": [
                  {"class": "Check", "IF": "TIME > 0.5"}]}"""),
        XML_TREE("xml", """
                <?xml version="1.0" encoding="UTF-8"?>
                <select name="INN">
                  <IS class="Check" IF="TIME > 0.5"/>
                  <WAIT seconds="[0.5, 1.5]"/>
                </select>"""),
        BTCPP("xml", """
                <root BTCPP_format="4">
                  <BehaviorTree ID="Main"><Sequence>
                    <SCRIPT code="INN := 1.5"/>
                    <SubTree ID="INN" size="{INN}"/>
                  </Sequence></BehaviorTree>
                  <BehaviorTree ID="INN"><INVERTER><ScriptCondition code="size > 0.5"/></INVERTER></BehaviorTree>
                </root>"""),
        GDX("tree", """
                import INN:"com.example.INN"
                subtree name:"INN"
                  WAIT seconds:"TRIANGULAR,0.5,1.5"
                root
                  sequence # a comment
                    $INN
                    (random success:0.5) INN"""),
        BEHAVIOR3("b3", """
                {"root": "INN", "nodes": {
                  "INN": {"name": "PRIORITY", "title": "INN", "children": ["b"]},
                  "b": {"name": "Wait", "properties": {"milliseconds": 1500.5}}}}"""),
        SCRIPT("script", """
                # INN
                -2, 2, 3, 3, -1, 24
                0,0,0,0,1,1"""),
        MAP("map", """
                TYPE OCTILE
                HEIGHT 2
                WIDTH 3
                map
                .T.
                ..@"""),
        SCEN("scen", """
                VERSION 1
                0\tINN.map\t3\t2\t0\t0\t1\t1\t1.41421356
                0\tINN.map\t3\t2\t0\t0\t2\t0\t2"""),
        TILED_XML("tmx", """
                <?xml version="1.0" encoding="UTF-8"?>
                <map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
                  <layer name="WINDOWS" width="2" height="2"><data encoding="csv">
                1,0,
                0,1
                  </data></layer>
                  <objectgroup><object name="INN" x="1.5" y="2.5"/></objectgroup>
                </map>"""),
        TILED_JSON("tmj", """
                {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
                  {"type": "tilelayer", "name": "WINDOWS", "width": 2, "height": 1, "data": [1, 0]},
                  {"type": "objectgroup", "objects": [{"name": "INN", "x": 1.5, "y": 2.5}]}]}"""),
        GRAMMAR("json", """
                {"rules": [
                  {"name": "INN", "WEIGHT": 1.5, "INTENSITY": [0.25, 1], "before": ["A"], "after": ["e"]}]}"""),
        DUNGEON("json", """
                {"rooms": [{"ID": 0, "x": 0, "y": 0, "role": "START", "level": 0, "INTENSITY": 0.5,
                  "cells": ["...", ".#.", "..."]}]}""");

        final String extension;
        final String text;

        Format(String extension, String text) {
            this.extension = extension;
            this.text = text + "\n";
        }

        /** All that was read, as text, but for where it stood. */
        String read(Path file) {
            return switch (this) {
                case SCENARIO -> state(Scenario.builder().load(file).build().start(1));
                case JSON_TREE, XML_TREE, BTCPP, GDX, BEHAVIOR3 -> tree(file);
                case SCRIPT ->
                    Script.readAll(ContentFile.of(file.getParent())).values().toString();
                case MAP -> TextMaps.draw(TextMaps.read(TextFile.read(file)));
                case SCEN ->
                    PathQuery.read(TextFile.read(file), TextMaps.parse("...\n..."))
                            .toString();
                case TILED_XML, TILED_JSON -> tiled(TiledMap.read(file, TiledOptions.walls("windows")));
                case GRAMMAR -> grammar(Grammar.read(TextFile.read(file)));
                case DUNGEON -> DungeonJson.write(DungeonJson.read(TextFile.read(file)));
            };
        }
    }

    private final Locale locale = Locale.getDefault();

    @TempDir
    Path folder;

    @AfterEach
    void restoreTheLocale() {
        Locale.setDefault(locale);
    }

    @ParameterizedTest
    @EnumSource
    void marksLineEndsBlankLinesAndStraySpacesMeanNothing(Format format) throws IOException {
        String text = format.text;
        String clean = read(format, text);
        for (String untidy : List.of(
                "\uFEFF" + text,
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.strip(),
                "\n" + text.replace("\n", "\n\n \t\n"),
                text.replace("\n", " \t \n"),
                text.indent(3),
                text.replace(" ", "  ").replace(",", " , "),
                "\uFEFF \r\n" + text.replace("\n", " \r\n\r\n"))) {
            assertThat(read(format, untidy).replace(" ", "")).as(untidy).isEqualTo(clean.replace(" ", ""));
        }
    }

    @ParameterizedTest
    @EnumSource
    void namesMayBeInAnyScript(Format format) throws IOException {
        String clean = read(format, format.text);
        for (String name : List.of("Трактир", "宿屋", "İçki", "Straße", "सराय", "نزل", "𠮷野家")) {
            assertThat(read(format, format.text.replace(NAME, name))).isEqualTo(clean.replace(NAME, name));
        }
    }

    @ParameterizedTest
    @EnumSource
    void pathsMayHaveSpacesAndCapitalsInAnyLocale(Format format) throws IOException {
        String clean = read(format, format.text);
        for (String tag : List.of("en", "tr-TR", "de-DE", "ar-EG")) {
            Locale.setDefault(Locale.forLanguageTag(tag));
            String name = "My Games (2)/FIRST DRAFT." + Ascii.toUpperCase(format.extension);
            assertThat(format.read(write(name, format.text.getBytes(StandardCharsets.UTF_8))))
                    .as(tag)
                    .isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anotherEncodingIsNamedAsTheCause(Format format) throws IOException {
        for (var encoding : List.of(StandardCharsets.UTF_16, StandardCharsets.ISO_8859_1)) {
            Path file = write("a." + format.extension, (format.text + "é").getBytes(encoding));
            assertThatThrownBy(() -> format.read(file))
                    .isInstanceOf(ContentException.class)
                    .hasMessageContaining(file + ": the file is not UTF-8 text; save it as UTF-8");
        }
    }

    private String read(Format format, String text) throws IOException {
        return format.read(write("a." + format.extension, text.getBytes(StandardCharsets.UTF_8)));
    }

    private Path write(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    private static String state(Simulation sim) {
        long entity = sim.entities(sim.get(World.class)
                .definitions()
                .prefabs()
                .all()
                .get(0)
                .name())[0];
        return List.of(sim.prefab(entity), sim.x(entity), sim.y(entity), sim.stat(entity, "health"))
                .toString();
    }

    private static String tree(Path file) {
        Tree tree = TreeFormats.read(
                ContentSource.folder(file.getParent()), file.getFileName().toString());
        Condition standIn = slot -> true;
        Scenario.builder()
                .use(new BehaviorTrees((node, isKnown) -> isKnown ? null : standIn))
                .set("trees.a", tree)
                .build();
        return tree.asContent().toString();
    }

    private static String tiled(TiledMap map) {
        TiledObject object = map.objects().get(0);
        return TextMaps.draw(map.grid()) + List.of(object.name(), object.x(), object.y());
    }

    private static String grammar(Grammar grammar) {
        return grammar.rules().get(0).name()
                + DungeonJson.write(
                        new DungeonGenerator(DungeonSettings.builder().build(), grammar).generate(1));
    }
}
