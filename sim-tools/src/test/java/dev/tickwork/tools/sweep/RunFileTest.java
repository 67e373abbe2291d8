package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFileTest {
    private final Toy toy = new Toy();
    private Path file;
    private String whole;

    @BeforeEach
    void writeAWholeFile(@TempDir Path folder) throws IOException {
        file = folder.resolve("runs.csv");
        toy.beforeRun = seed -> checkState(seed != 2, "Größe, \"竜\"");
        sweep().build().run();
        whole = Files.readString(file);
    }

    private Sweep.Builder sweep() {
        return Toy.sweep(toy).seeds(1, 3).threads(1).csv(file);
    }

    @Test
    void continuesAFileThatWasCutAtAnyByte() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Sweep sweep = sweep().build();
        List<Summary> expected = sweep.run().summaries();
        for (int length = 0; length <= bytes.length; length++) {
            Files.write(file, Arrays.copyOf(bytes, length));

            assertThat(sweep.run().summaries()).isEqualTo(expected);
            assertThat(file).hasBinaryContent(bytes);
        }
    }

    @Test
    void moreSeedsPlayOnlyTheNewRunsAndChecksOfAGoodAndAFailedOne() {
        toy.played.set(0);

        assertThat(sweep().seeds(1, 5).build().run().runs()).hasSize(10);
        assertThat(toy.played).hasValue(4 + 1 + 1);
    }

    @Test
    void refusesTheFileOfAnotherSweep() throws IOException {
        assertRefused(sweep().argument("length", 4), whole, "not a file of this sweep");
        assertRefused(sweep().set("tickRate", 7), whole, "not a file of this sweep");
        assertRefused(sweep().vary("tickRate", 7), whole, "not a file of this sweep");
        assertRefused(sweep().seeds(2, 3), whole, "not a file of this sweep");
        assertRefused(sweep().seeds(1, 2), whole, "more seeds");
        assertRefused(sweep(), "my notes, with no line end", "not a file of this sweep");
        toy.variant = 2;
        assertRefused(sweep(), whole, "not a file of this sweep");
    }

    @Test
    void noticesThatTheGamesCodeChanged() throws IOException {
        toy.bonus = 1;

        assertRefused(sweep(), whole + "toy", "more seeds");
        assertRefused(sweep().seeds(1, 4), whole + "toy", "ends differently");
    }

    @Test
    void namesWhatASpreadsheetDidToTheFile() throws IOException {
        assertRefused(sweep(), "\uFEFF" + whole, "byte-order mark");
        assertRefused(sweep(), whole.replace("\n", "\r\n"), "CRLF");
        assertRefused(sweep(), whole.replace(',', ';'), "separator");
        assertRefused(sweep(), whole + "\n", "an empty row");
        assertRefused(sweep(), whole.replaceFirst("[0-9a-f]{16}", "1.2E+15"), "runs.csv:2: this row was changed");
        assertRefused(sweep(), whole.replaceFirst("\n.*\n", "\n"), "sorted, added or deleted");
    }

    @Test
    void twoSweepsNeverWriteOneFile() {
        Sweep second = sweep().build();

        assertThatThrownBy(sweep().progress((done, total) -> second.run()).build()::run)
                .hasMessageContaining("another sweep is writing");
    }

    @Test
    void aFormulaStaysTextAndANegativeNumberANumber() throws IOException {
        Files.delete(file);
        toy.beforeRun = seed -> {
            if (seed == 2) {
                throw new ContentException(Place.of("=SUM(A1)"), "oops");
            }
        };

        sweep().build().run();
        sweep().build().run();

        assertThat(file).content().contains(",'=SUM(A1): oops\n", ",1,1,-19,0.5,3,");
    }

    private void assertRefused(Sweep.Builder sweep, String content, String cause) throws IOException {
        Files.writeString(file, content);

        assertThatThrownBy(sweep.build()::run)
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(cause);
        assertThat(Files.readString(file)).isEqualTo(content);
    }
}
