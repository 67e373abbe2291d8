package dev.tickwork.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Other people's maps, against a plain decoding through the DOM. */
@EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
class TiledCorpusTest {
    static List<Path> maps() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("tickwork.corpus"), "tiled"))) {
            return files.filter(file ->
                            file.toString().endsWith(".tmx") && !file.toString().contains("zstandard"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("maps")
    void eachLayerOfAMapAndOfItsJsonTwinMatchesAPlainDecoding(Path file) throws Exception {
        Element map = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
        List<Element> frame = map.getAttribute("infinite").equals("1") ? all(map, "chunk") : List.of(map);
        int left = frame.stream().mapToInt(part -> number(part, "x")).min().orElseThrow();
        int top = frame.stream().mapToInt(part -> number(part, "y")).min().orElseThrow();
        int right = frame.stream()
                .mapToInt(part -> number(part, "x") + number(part, "width"))
                .max()
                .orElseThrow();
        int bottom = frame.stream()
                .mapToInt(part -> number(part, "y") + number(part, "height"))
                .max()
                .orElseThrow();
        assertThat(all(map, "layer")).isNotEmpty();
        for (Element layer : all(map, "layer")) {
            Set<List<Integer>> tiles = tiles(layer);
            String expected = TextMaps.draw(
                    new Grid(right - left, bottom - top, (x, y) -> !tiles.contains(List.of(x + left, y + top))));
            for (Path twin : Stream.of(file, file.resolveSibling("map.json"))
                    .filter(Files::exists)
                    .toList()) {
                TiledMap read = TiledMap.read(twin, TiledOptions.walls(layer.getAttribute("name")));
                assertThat(TextMaps.draw(read.grid())).as("%s", twin).isEqualTo(expected);
                assertThat(read.objects()).hasSameSizeAs(all(map, "object"));
            }
        }
    }

    private static Set<List<Integer>> tiles(Element layer) throws IOException {
        Set<List<Integer>> tiles = new HashSet<>();
        Element data = all(layer, "data").get(0);
        for (Element block : all(layer, "chunk").isEmpty() ? List.of(data) : all(layer, "chunk")) {
            int width = number(block == data ? layer : block, "width");
            int[] gids = gids(data, block);
            IntStream.range(0, gids.length)
                    .filter(i -> gids[i] << 4 != 0)
                    .forEach(i -> tiles.add(List.of(number(block, "x") + i % width, number(block, "y") + i / width)));
        }
        return tiles;
    }

    private static int[] gids(Element data, Element block) throws IOException {
        if (!data.hasAttribute("encoding")) {
            return all(block, "tile").stream()
                    .mapToInt(tile -> number(tile, "gid"))
                    .toArray();
        }
        if (data.getAttribute("encoding").equals("csv")) {
            return Pattern.compile("\\d+")
                    .matcher(block.getTextContent())
                    .results()
                    .mapToInt(gid -> Integer.parseUnsignedInt(gid.group()))
                    .toArray();
        }
        InputStream in = new ByteArrayInputStream(Base64.getMimeDecoder().decode(block.getTextContent()));
        byte[] bytes = (switch (data.getAttribute("compression")) {
                    case "gzip" -> new GZIPInputStream(in);
                    case "zlib" -> new InflaterInputStream(in);
                    default -> in;
                })
                .readAllBytes();
        int[] gids = new int[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
        return gids;
    }

    private static int number(Element element, String name) {
        return element.hasAttribute(name) ? (int) Long.parseLong(element.getAttribute(name)) : 0;
    }

    private static List<Element> all(Element parent, String name) {
        NodeList found = parent.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
