package dev.tickwork.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.TextFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextMapsTest {
    private static final String CLEAN = "#..\n..#\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "#..\n..#",
                "\uFEFF#..\r\n..#\r\n",
                "\n  #.. \t\n\n  ..#\u00a0\n\n",
                "type octile\nheight 2\nwidth 3\nmap\n@.G\nS.T\n",
                " Type  Octile\r\rWIDTH: 3 \rHeight\t2\rMap\ro.g\rs.w"
            })
    void readsTheSameGridHoweverItWasSaved(String text) {
        assertThat(TextMaps.draw(TextMaps.parse(text))).isEqualTo(CLEAN);
    }

    @Test
    void theFirstRowIsTheTopOne() {
        Grid grid = TextMaps.parse("#.\n##\n##");

        assertThat(List.of(grid.width(), grid.height())).containsExactly(2, 3);
        assertThat(grid.isOpen(1, 0)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../  .x              | cave.map:2:4: unknown cell "x"
            . .                  | cave.map:1:2: unknown cell " "
            .🧱                  | cave.map:1:2: unknown cell "🧱"
            ...//..              | cave.map:3:3: this row is 2 wide but the first is 3
            /                    | cave.map: the map has no rows
            type hex/..          | cave.map:1: the type must be octile, got "hex"
            map ../..            | cave.map:1: start the first row on the line after
            height 3/map/../..   | cave.map:1: the header gives a height of 3 but the rows have a height of 2
            height 1/width 3/..  | cave.map:2: the header gives a width of 3
            width 2000000000/..  | cave.map:1: the width must be a whole number from 1 to 4096
            height two/..        | cave.map:1: the height must be a whole number
            """)
    void saysWhereAndWhyAFileIsBad(String lines, String message) {
        assertThatThrownBy(() -> TextMaps.read(new TextFile("cave.map", lines.replace('/', '\n'))))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void refusesAMapAboveTheLimit() {
        assertThat(TextMaps.parse(".\n".repeat(4096)).height()).isEqualTo(4096);
        assertThatThrownBy(() -> TextMaps.parse(".\n".repeat(4097))).hasMessageContainingAll(":4097:", "limit");
        assertThatThrownBy(() -> TextMaps.parse(".".repeat(4097))).hasMessageContaining("limit");
    }

    @Test
    void readsRowsFromContent() {
        assertThat(TextMaps.draw(rows("[\"#..\", \"..#\"]"))).isEqualTo(CLEAN);
    }

    @Test
    void reportsABadRowOfContentAtItsLine() {
        assertThatThrownBy(() -> rows("[\"..\",\n\".?\"]"))
                .hasMessageContainingAll("cave.json:2", "character 2", "unknown cell \"?\"");
        assertThatThrownBy(() -> rows("[[]]")).hasMessageContaining("must be a string");
        assertThatThrownBy(() -> rows("[]")).hasMessageContaining("no rows");
    }

    private static Grid rows(String list) {
        return Content.empty()
                .withJson(new TextFile("cave.json", "{\"map\": " + list + "}"))
                .read(root -> TextMaps.rows(root.get("map"), Map.of()));
    }
}
