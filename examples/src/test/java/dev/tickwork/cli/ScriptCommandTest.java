package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class ScriptCommandTest {
    @TempDir
    Path folder;

    @Test
    void compilesAndRunsBothFormsAlike() throws IOException {
        Path written =
                Files.writeString(folder.resolve("a.txt"), "# out\n1, 1, 2, 2, -1, 2\n\n0,0,-3,-3,7,0 // bang\n");
        Outcome compiled = Outcome.of("script", "compile", written);
        assertThat(compiled.out()).isEqualTo("1,1,2,2,-1,2,0,0,-3,-3,7,0,");

        for (Path file : List.of(written, Files.writeString(folder.resolve("a.ia"), compiled.out()))) {
            assertThat(Outcome.of("script", "run", file, "--ticks", 4).lines())
                    .containsExactly("1 2 -1", "1 2 -1", "0 -3 7", "1 2 -1");
        }
    }

    @Test
    void theSeedDecidesTheDrawsAndBothEndsComeUp() throws IOException {
        Path file = Files.writeString(folder.resolve("a.ia"), "1,-1,0,0,-1,1,");
        Outcome first = Outcome.of("script", "run", file, "--ticks", 50);
        assertThat(first.lines()).containsOnly("-1 0 -1", "0 0 -1", "1 0 -1");
        assertThat(Outcome.of("script", "run", file, "--ticks", 50, "--seed", 1))
                .isEqualTo(first);
        assertThat(Outcome.of("script", "run", file, "--ticks", 50, "--seed", 2))
                .isNotEqualTo(first);
    }

    @Test
    void badInputIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("a.ia"), "\n1,2,3");
        Outcome outcome = Outcome.of("script", "compile", file);
        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).startsWith(file + ":2: each instruction is six numbers");
        assertThat(Outcome.of("script", "run", file, "--ticks", -1).err()).startsWith("--ticks must be at least 0");
        assertThat(Outcome.of("script").status()).isEqualTo(Tickwork.BAD_INPUT);
    }

    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void everyScriptOfTheCorpusCompilesToItself() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("tickwork.corpus"), "scripts"))) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    Outcome.of("script", "compile", file).out())
                            .isEqualTo(Files.readString(file)));
        }
    }
}
