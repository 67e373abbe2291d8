package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathCommandTest {
    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void drawMap() throws IOException {
        map = Files.writeString(folder.resolve("yard.map"), "..#.\n..#.\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version 1\n0\tyard.map\t4\t2\t0\t0\t1\t1\t1.41\n0\tyard.map\t4\t2\t0\t0\t3\t0\t0\n",
                "\uFEFFVersion 1.0\r\n\r\n 0 my yard.map  4 2 0 0 1 1 1.41 \r\n0 двор.map 4 2 0 0 9 -1 0"
            })
    void printsALengthOrNoneForEachRow(String scen) throws IOException {
        Outcome outcome = askAbout(scen);

        assertThat(outcome.lines()).containsExactly("1.41421", "none");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void printsThePointsAsJson() {
        assertThat(Outcome.of("path", map, "--from", "0,0", "--to", "0, 1", "--json")
                        .lines())
                .containsExactly("{\"from\":[0,0],\"to\":[0,1],\"length\":1,\"points\":[[0.5,0.5],[0.5,1.5]]}");
        assertThat(Outcome.of("path", map, "--from", "0,0", "--to", "-1,0", "--json")
                        .lines())
                .containsExactly("{\"from\":[0,0],\"to\":[-1,0],\"length\":null,\"points\":[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 1 1                   | a row has 9 fields
            0 m 4 2 0 0.5 1 1 1       | the start y must be a whole number, got "0.5"
            0 m 4 2 0 0 1 1 1,41      | the length must be a number
            0 m 512 512 0 0 1 1 1.41  | this row is for a map of 512x512 but the map is 4x2
            """)
    void namesTheLineOfABadRow(String row, String message) throws IOException {
        assertRefused(askAbout("version 1\n" + row), "yard.scen:2: " + message);
    }

    @Test
    void refusesAnEmptyFileOfQueries() throws IOException {
        assertRefused(askAbout("\n"), "yard.scen: the file is empty");
    }

    @Test
    void explainsMisuse() {
        assertRefused(Outcome.of("path", map), "Give either --scen");
        assertRefused(Outcome.of("path", map, "--from", "0,0"), "Give either --scen");
        assertRefused(Outcome.of("path", map, "--from", "0,x", "--to", "1,1"), "two whole numbers");
        assertRefused(Outcome.of("path", folder.resolve("lost.map"), "--from", "0,0", "--to", "1,1"), "no such file");
        assertRefused(Outcome.of("paht"), "tickwork --help");
    }

    @Test
    void offersHelpAtEveryLevel() {
        assertThat(Outcome.of("--help").out()).contains("path", "tickwork bench");
        assertThat(Outcome.of("path", "--help").out()).contains("--scen");
    }

    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void matchesEveryPublishedLengthOfTheMovingAiBenchmarks() throws IOException {
        List<Path> maps;
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("tickwork.corpus"), "maps"))) {
            maps = files.filter(file -> file.toString().endsWith(".map")).toList();
        }
        assertThat(maps).isNotEmpty().allSatisfy(PathCommandTest::assertMatchesPublishedLengths);
    }

    private static void assertMatchesPublishedLengths(Path map) {
        Path scen = Path.of(map + ".scen");
        Grid grid = TextMaps.read(TextFile.read(map));
        List<PathQuery> queries = PathQuery.read(TextFile.read(scen), grid);

        List<String> lengths = Outcome.of("path", map, "--scen", scen).lines();

        assertThat(lengths).isNotEmpty().hasSameSizeAs(queries);
        for (int row = 0; row < queries.size(); row++) {
            PathQuery query = queries.get(row);
            if (grid.isOpen(query.fromX(), query.fromY()) && grid.isOpen(query.toX(), query.toY())) {
                assertThat(Decimals.parse(lengths.get(row)))
                        .as("%s", query)
                        .isCloseTo(query.publishedLength(), within(0.01));
            } else {
                assertThat(lengths.get(row)).isEqualTo("none");
            }
        }
    }

    private Outcome askAbout(String scen) throws IOException {
        return Outcome.of("path", map, "--scen", Files.writeString(folder.resolve("yard.scen"), scen));
    }

    private static void assertRefused(Outcome outcome, String message) {
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(message).doesNotContain("Exception");
    }
}
