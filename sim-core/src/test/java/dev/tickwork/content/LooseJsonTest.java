package dev.tickwork.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LooseJsonTest {
    private static Object read(String json) {
        return Content.empty().withJson(new TextFile("a.json", json)).read(Node::plain);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{class : Selector, at : [1, 2.5, far away], 7 : 06:00}",
                "{class:Selector,at:[1,2.5,far away,],7:06:00,}",
                "{\r\nclass: Selector // first\r\nat: [\r\n1\r\n2.5 /* it's */\r\n\r\nfar away\t\r\n]\r\n7\r\n:\r\n06:00\r\n}\r\n",
                "{'class': 'Selector'\n\"at\": [1\n, 2.5, 'far away']\n'7': \"06:00\", gone: null}"
            })
    void looseTextMeansWhatStrictTextDoes(String json) {
        assertThat(read(json))
                .isEqualTo(Map.of("class", "Selector", "at", List.of("1", "2.5", "far away"), "7", "06:00"));
    }

    @Test
    void bareWordsMayBeExpressionsPathsAndOtherScripts() {
        assertThat(read("{if: is('elf') && a / 2 > 1, map: maps/a.tmx, 名: 攻击, id: 007}"))
                .isEqualTo(Map.of("if", "is('elf') && a / 2 > 1", "map", "maps/a.tmx", "名", "攻击", "id", "007"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.", ".5", "-", "1e", "1e+5", "-0.5 m", "2 * 3", "trueish", "nullable", "1.2.3", "+1"})
    void aWordThatStartsLikeALiteralIsKeptWhole(String word) {
        assertThat(read("{a: [1, 2, " + word + " , " + word + "]}"))
                .isEqualTo(Map.of("a", List.of("1", "2", word, word)));
    }

    @Test
    void strictTextIsNotCopied() {
        String json = "{\"a\\\"\": [0, 10,\n-1.5e3, true, null],\n\"b\": \"it's // {\"} // end";
        assertThat(new LooseJson(new TextFile("a.json", json)).text()).isSameAs(json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"a\": 1 \"b\": 2}",
                "{a: b c: [d]}",
                "{a\nb: 1}",
                "{a: “b”}",
                "{\u00a0a: 1}",
                "{a: [1,,2]}",
                "{a: b",
                "words",
                "{a: 1 /*"
            })
    void whatIsAmbiguousIsStillRefused(String json) {
        assertThatThrownBy(() -> read(json)).hasMessageContaining("not valid JSON");
    }

    @Test
    void aSyntaxErrorKeepsItsColumn() {
        assertThatThrownBy(() -> read("{a: b\nc: d, e: f]")).hasMessageStartingWith("a.json:2:12: ");
    }

    @Property(seed = "1", tries = 100)
    void everyValueKeepsItsLineAndColumn(@ForAll @Size(max = 40) List<@IntRange(max = 11) Integer> styles) {
        StringBuilder json = new StringBuilder("{");
        List<Place> written = new ArrayList<>();
        for (int style : styles) {
            String quote = List.of("", "'", "\"").get(style % 3);
            json.append("key").append(written.size()).append(": ");
            written.add(
                    new Place("a.json", (int) json.toString().lines().count(), json.length() - json.lastIndexOf("\n")));
            json.append(quote + "two words" + quote)
                    .append(List.of(",", "\n", ",\n  ", " // c\n").get(style / 3));
        }
        List<Place> found = Content.empty()
                .withJson(new TextFile("a.json", json + "}"))
                .read(root -> root.members().stream().map(Node::place).toList());
        assertThat(found).isEqualTo(written);
    }
}
