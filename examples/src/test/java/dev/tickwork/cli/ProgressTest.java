package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void redrawsOnlyWhenThePercentageChangesAndWipesItself() {
        assertThat(printed(true)).isEqualTo("day 0%\rday 50%\r       \r");
    }

    @Test
    void staysOutOfPipesAndFiles() {
        assertThat(printed(false)).isEmpty();
    }

    private static String printed(boolean onTerminal) {
        StringWriter err = new StringWriter();
        try (Progress progress = new Progress(new PrintWriter(err), onTerminal)) {
            progress.show("day", 0, 1000);
            progress.show("day", 1, 1000);
            progress.show("day", 500, 1000);
        }
        return err.toString();
    }
}
