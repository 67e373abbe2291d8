package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.cli.PathQuery;
import dev.tickwork.cli.Tickwork;
import dev.tickwork.nav.Pathfinder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;

class BenchTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(GeneratedMap.class)
    void bothSidesFindTheSameLengthsOnAGeneratedMap(GeneratedMap map) {
        PathWorkload workload = PathWorkload.load("", map.label(), 5);
        Pathfinder ours = new Pathfinder(workload.grid());
        GdxPathfinder peer = new GdxPathfinder(workload.grid());

        assertThat(workload.queries()).hasSize(5).allSatisfy(query -> {
            assertThat(peer.search(query)).isTrue();
            assertThat(query.ask(ours).length()).isCloseTo(peer.cost(), within(0.01));
        });
    }

    @ParameterizedTest
    @EnumSource(WeightedMap.class)
    void bothSidesFindTheSameCostsOnAWeightedMap(WeightedMap map) {
        PathWorkload workload = PathWorkload.withRandomQueries(map.generate(), 3);
        Pathfinder ours = new Pathfinder(workload.grid());

        GdxPathfinder peer = GdxPathfinder.checkedAgainst(ours, workload);

        assertThat(peer.cost())
                .isGreaterThan(workload.queries().get(2).ask(ours).length());
    }

    @Test
    void samplesEvenlyFromTheRowsThatHaveAPath() throws IOException {
        Files.writeString(folder.resolve("lane.map"), "......###");
        Files.write(
                folder.resolve("lane.map.scen"),
                IntStream.range(0, 9)
                        .mapToObj(x -> "0 lane.map 9 1 0 0 " + x + " 0 " + x)
                        .toList());

        assertThat(PathWorkload.load(folder.toString(), "lane", 3).queries())
                .extracting(PathQuery::toX)
                .containsExactly(1, 3, 5);
    }

    @Test
    void aLineOfJsonHasTheSharedFieldsAndThenItsOwn() {
        assertThat(Comparison.ofRates("paths/town", 1000, 3, "paths/s")
                        .with("queries", 5)
                        .asJson())
                .isEqualTo("{\"case\":\"paths/town\",\"ours\":1000,\"peer\":3,\"unit\":\"paths/s\","
                        + "\"ratio\":333.3,\"queries\":5}");
    }

    @Test
    void summarisesPathsByGeometricMeanAndMinimum() {
        List<Comparison> results = List.of(Comparison.ofRates("a", 100, 1, ""), Comparison.ofRates("b", 4, 1, ""));

        assertThat(new PathsCommand().summary(results)).containsExactly("geometric mean 20x, minimum 4x (b)");
    }

    @Test
    void aFolderWithNoMapsIsBadInput() {
        assertThat(run(Bench.commands(), "paths", "--maps", folder.toString())).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(err.toString()).contains("no .map file");
    }

    @Test
    void aBenchmarkThatCannotRunFailsTheCommand() {
        BenchCommand broken = new BenchCommand() {
            @Override
            List<Case> cases() {
                return List.of(new Case("paths/lost", PathsBenchmark.class, Map.of("map", "lost"), "paths", 1));
            }
        };

        assertThat(run(new CommandLine(broken), "--json")).isEqualTo(Tickwork.CHECK_FAILED);
        assertThat(err.toString()).startsWith("paths/lost failed: ");
        assertThat(out.toString()).isEmpty();
    }

    private int run(CommandLine commands, String... args) {
        return Tickwork.execute(commands, new PrintWriter(out), new PrintWriter(err), args);
    }
}
