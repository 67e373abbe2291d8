package dev.tickwork.grid;

import static dev.tickwork.grid.TiledFiles.base64;
import static dev.tickwork.grid.TiledFiles.csv;
import static dev.tickwork.grid.TiledFiles.read;
import static dev.tickwork.grid.TiledFiles.row;
import static dev.tickwork.grid.TiledFiles.tmj;
import static dev.tickwork.grid.TiledFiles.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.content.ContentException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledMapTest {
    private static final TiledOptions WALLS = TiledOptions.walls("walls");
    private static final TiledOptions BY_PROPERTY = new TiledOptions(null, "solid", "cost");
    private static final String TILESET = """
            <tileset>
            <tile id='0'><properties><property name='Solid' type='bool' value='true'/></properties></tile>
            <tile id='1'><properties><property name='cost' value='3'/></properties></tile>
            <tile id='2'><properties><property name='solid' value='false'/><property name='cost'>0.5</property></properties></tile>
            </tileset>""";

    private static String draw(TiledOptions options, String... files) {
        return TextMaps.draw(read(options, files).grid());
    }

    /** One layer in each way that Tiled can save it, as a file's name and text. */
    private static List<List<String>> everyEncoding(int width, int height, int[] gids, boolean isInfinite)
            throws IOException {
        Map<String, String> xml = new LinkedHashMap<>();
        Map<String, String> json = new LinkedHashMap<>();
        xml.put(
                "",
                Arrays.stream(gids)
                        .mapToObj(gid -> gid == 0 ? "<tile/>" : "<tile gid='" + csv(gid) + "'/>")
                        .collect(Collectors.joining("\n")));
        xml.put("encoding='csv'", csv(gids));
        json.put("", "[" + csv(gids) + "]");
        for (String compression : List.of("", "gzip", "zlib")) {
            xml.put("encoding='base64' compression='" + compression + "'", base64(compression, gids));
            json.put("'encoding':'base64','compression':'" + compression + "',", "'" + base64(compression, gids) + "'");
        }
        List<List<String>> files = new ArrayList<>();
        String size = "width='" + width + "' height='" + height + "'";
        xml.forEach((format, data) -> files.add(List.of(
                "m.TMX",
                tmx(
                                width,
                                height,
                                "<tileset firstgid='1' source='missing.tsx'/><layer name='walls' " + size + "><data "
                                        + format + ">\r\n "
                                        + (isInfinite
                                                ? "<chunk x='-16' y='32' " + size + ">" + data + "</chunk>"
                                                : data)
                                        + "\r\n</data></layer>")
                        .replace("<map", isInfinite ? "<map infinite='1'" : "<map"))));
        json.forEach((format, data) -> {
            String block = "'width':" + width + ",'height':" + height + ",'data':" + data;
            files.add(List.of(
                    "m.tmj",
                    tmj(
                            width,
                            height,
                            "'infinite':" + isInfinite + ",'layers':[{'type':'tilelayer','name':'walls'," + format
                                    + (isInfinite ? "'chunks':[{'x':-16,'y':32," + block + "}]" : block) + "}]")));
        });
        return files;
    }

    @Property(seed = "1", tries = 30)
    void everyEncodingGivesTheGridThatWasDrawn(
            @ForAll @IntRange(min = 1, max = 20) int width,
            @ForAll @IntRange(min = 1, max = 20) int height,
            @ForAll long seed,
            @ForAll boolean isInfinite)
            throws IOException {
        Random random = new Random(seed);
        Grid drawn = new Grid(width, height, (x, y) -> random.nextBoolean());
        int[] gids = IntStream.range(0, width * height)
                .map(i -> random.nextInt(16) << 28 | (drawn.isOpen(i % width, i / width) ? 0 : 1 + random.nextInt(999)))
                .toArray();
        assertThat(everyEncoding(width, height, gids, isInfinite))
                .hasSize(9)
                .allSatisfy(file ->
                        assertThat(draw(WALLS, file.get(0), file.get(1))).isEqualTo(TextMaps.draw(drawn)));
    }

    @ParameterizedTest
    @CsvSource({"3, only 3", "5, more", "100000, more"})
    void tilesThatDoNotFitTheDeclaredSizeAreRefusedInEveryEncoding(int count, String found) throws IOException {
        for (List<String> file : everyEncoding(2, 2, new int[count], false)) {
            assertThatThrownBy(() -> read(WALLS, file.get(0), file.get(1)))
                    .hasMessageContaining("2x2 needs 4 tiles, but there are " + found);
        }
    }

    @Test
    void anInfiniteMapSpansTheChunksOfAllItsLayers() {
        TiledMap map = read(WALLS, "m.tmx", """
                <map infinite='1' width='9999' height='0' tilewidth='16' tileheight='8'>
                <layer name='floor'><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,1</chunk></data></layer>
                <layer name='unused' width='99' height='99'><data encoding='csv'/></layer>
                <layer name='walls'><data encoding='csv'><chunk x='0' y='1' width='2' height='1'>0,1</chunk></data></layer>
                <objectgroup><object x='-24' y='-4'/></objectgroup>
                </map>""");
        assertThat(TextMaps.draw(map.grid())).isEqualTo("....\n....\n...#\n");
        assertThat(List.of(map.originX(), map.originY())).containsExactly(-2, -1);
        TiledObject object = map.objects().get(0);
        assertThat(List.of(object.x(), object.y(), map.pixelX(0.5f), map.pixelY(0.5f), map.flipY(0.5f)))
                .containsExactly(0.5f, 0.5f, -24f, -4f, 2.5f);
    }

    @ParameterizedTest
    @CsvSource({"walls, ##..", "cellar/walls, .#..", "cellar, .##.", "Walls, ...#", "' ROCKS ', ..#."})
    void aLayerIsFoundByNamePathOrGroup(String name, String picture) {
        String map = tmx(
                4,
                1,
                row("walls", 1, 0, 0, 0) + "<group name='cellar'>" + row("walls", 0, 1, 0, 0) + row("rocks", 0, 0, 1, 0)
                        + "</group>" + row("Walls", 0, 0, 0, 1));
        assertThat(draw(TiledOptions.walls(name), "m.tmx", map)).isEqualTo(picture + "\n");
    }

    @Test
    void propertiesGiveWallsFromAnyLayerAndCostFromTheTopmost() {
        String map = tmx(
                5,
                1,
                "<tileset firstgid='1' source='unused.tsx'/><tileset firstgid='11' source='../sets/t'/>"
                        + row("ground", 11, 12, 12, 12, 0) + row("top", 13, 13 | 1 << 31, 14, 11, 14));
        String json = """
                {'type':'tileset','tiles':[{'id':0,'properties':[{'name':'solid','type':'bool','value':true}]},
                {'id':1,'properties':[{'name':'cost','value':3}]},{'id':2,'properties':[{'name':'cost','value':0.5}]}]}""";
        Map.of("t.tsx", TILESET, "t.tsj", json).forEach((name, tileset) -> {
            Grid grid = read(BY_PROPERTY, "maps/m.tmx", map.replace("sets/t", "sets/" + name), "sets/" + name, tileset)
                    .grid();
            assertThat(IntStream.range(0, 5).mapToObj(x -> grid.get(x, 0)))
                    .containsExactly(Cell.WALL, Cell.costing(0.5f), Cell.costing(3), Cell.WALL, Cell.OPEN);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orthogonal      | isometric                            | m.tmx:1: the orientation "isometric" is not read; in Tiled, set Map > Map Properties > Orientation
            encoding='csv'  | encoding='base64' compression='zstd' | Zstandard (zstd) compression is not read; in Tiled, set Map > Map Properties > Tile Layer Format
            encoding='csv'  | encoding='base64' compression='gzip' | m.tmx:2: the tiles are not valid gzip data
            encoding='csv'  | encoding='hex'                       | the encoding "hex" is not read
            csv'>0002       | base64'>*                            | not valid base64
            >0002           | >-2                                  | m.tmx:2: tile 1 must be a whole number from 0 to 4294967295, got "-2"
            >0002           | >99999999999999999999999             | tile 1 must be a whole number
            width='1'       | width='4097'                         | "width" must be a whole number from 1 to 4096
            tilewidth='16'  | tilewidth='0'                        | m.tmx:1: "tilewidth" must be a whole number from 1
            name='walls'    | name='Mauern'                        | there is no tile layer "walls"; the tile layers are "Mauern"
            t.tsx           | ../t.tsx                             | m.tmx:2: "../t.tsx" is outside the content folder
            t.tsx           | gone.tsx                             | m.tmx:2: gone.tsx: no such file
            firstgid='1'    | firstgid='5'                         | tile 2 is in none of the tilesets
            value='3'       | value='0'                            | t.tsx:3: the tile property "cost" must be a cost from 0.01 to 100
            name='cost'     | name='costs'                         | unknown tile property "cost"; did you mean "costs"?
            map             | tileset                              | expected a Tiled map
            """)
    void aBadMapSaysWhereAndWhatToChange(String right, String wrong, String message) {
        String map = tmx(
                1, 1, "<tileset firstgid='1' source='t.tsx'/>" + row("walls", 2).replace(">2", ">0002"));
        assertThatThrownBy(() -> read(
                        WALLS.withCostProperty("cost"),
                        "m.tmx",
                        map.replace(right, wrong),
                        "t.tsx",
                        TILESET.replace(right, wrong)))
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMapThatAScriptWroteUntidilyStillLoads() {
        String map = tmj(
                3,
                1,
                "'Layers':[{'type':' TileLayer ','name':'walls','width':3.0,'height':'1','data':[0.0,2147483649.0,0,]}]");
        assertThat(draw(WALLS, "m.json", "\uFEFF" + map)).isEqualTo(".#.\n");
    }

    @Test
    void chunksFarApartAreRefusedBeforeAnyIsDecoded() {
        String chunk = "{'x':%s,'y':0,'width':16,'height':16,'data':'?'}";
        assertThatThrownBy(() -> read(
                        WALLS,
                        "m.json",
                        tmj(
                                1,
                                1,
                                "'infinite':true,'layers':[{'type':'tilelayer','name':'walls','chunks':["
                                        + chunk.formatted(-1_000_000_000) + "," + chunk.formatted(1_000_000_000)
                                        + "]}]")))
                .hasMessageContaining("span 2000000016x16 tiles, above the limit of 4096");
    }
}
