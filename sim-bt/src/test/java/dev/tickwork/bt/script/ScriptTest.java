package dev.tickwork.bt.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
    private static Script parse(String text) {
        return Script.parse(new TextFile("a.txt", text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,-3,4,-1,0,5,6,7,8,9,10,",
                "1,2,-3,4,-1,0,5,6,7,8,9,10",
                "\uFEFF# x1,x2\r\n\r\n 1, +2,\t-3, 4, -1, 0,  // in\r\n;5,5\r\n5,6,7,8,9,10 ; 3 shots\r\n,,,,,\r\n",
                "１，２，\u22123,4,-1,0\u00a0\r5,6,7,8,9,010"
            })
    void untidyTextReadsAsTidyText(String text) {
        assertThat(parse(text).compiled()).isEqualTo("1,2,-3,4,-1,0,5,6,7,8,9,10,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,2,3,4,5 | this line has 5",
                "1,2,3,4,5,6,7 | this line has 7",
                "1,2,,4,5,6 | got \"\"",
                "1,2,3.5,4,5,6 | got \"3.5\"",
                "1;2;3;4;5;6 | with commas between",
                "1,2,3,4,5,6;1,2,3,4,5,6 | with commas between",
                "1,2,3,4,5,99999999999 | within two billion",
                "1,2,3,4,-2,6 | the weapon must be -1",
                "1,2,3,4,5,-6 | the loop must be at least 0"
            })
    void aBadLineIsNamed(String line, String message) {
        assertThatThrownBy(() -> parse("0,0,0,0,0,0\n\n" + line))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith("a.txt:3: ")
                .hasMessageContaining(message);
    }

    @Test
    void emptyAndHugeScriptsAreRefused() {
        assertThatThrownBy(() -> parse("# nothing")).hasMessageContaining("the script is empty");
        assertThatThrownBy(() -> parse("0,".repeat(6 * 100_001))).hasMessageContaining("limit of 100000");
    }
}
