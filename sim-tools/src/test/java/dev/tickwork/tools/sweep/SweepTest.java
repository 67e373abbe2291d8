package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.content.ContentException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class SweepTest {
    private final Toy toy = new Toy();

    @TempDir
    Path folder;

    @Test
    void summarisesEachSettingOverTheRunsThatRecordedAMeasure() {
        SweepResult result = Toy.sweep(toy).build().run();

        Summary threeRocks = result.summaries().get(1);
        assertThat(threeRocks.setting()).isEqualTo(Map.of("entities.0.count", "3"));
        assertThat(threeRocks.get("score").mean()).isCloseTo(650 / 12.0 - 60, within(1e-9));
        assertThat(threeRocks.get("score").median()).isEqualTo((36 + 49) / 2.0 - 60);
        assertThat(threeRocks.get("half").n()).isEqualTo(6);
        assertThat(result.table()).containsPattern("3 +12 +0 +-5.833 +-17.5 ");
    }

    @Test
    void writesTheSameFileHoweverTheThreadsOvertakeEachOther() {
        toy.beforeRun = seed -> LockSupport.parkNanos(seed % 7 == 1 ? 5_000_000 : 0);

        Toy.sweep(toy)
                .seeds(1, 100)
                .threads(1)
                .csv(folder.resolve("one.csv"))
                .build()
                .run();
        Toy.sweep(toy)
                .seeds(1, 100)
                .threads(5)
                .csv(folder.resolve("five.csv"))
                .build()
                .run();

        assertThat(folder.resolve("five.csv"))
                .hasSameBinaryContentAs(folder.resolve("one.csv"))
                .content()
                .hasLineCount(201);
    }

    @Test
    void aRunThatThrowsIsARowAndTheRestGoOn() {
        toy.beforeRun = seed -> checkState(seed != 4, "too \"hot\",\nsaid the pot");

        SweepResult result = Toy.sweep(toy).csv(folder.resolve("a.csv")).build().run();

        assertThat(result.summaries().get(0).errors()).isEqualTo(1);
        assertThat(result.summaries().get(0).get("score").n()).isEqualTo(11);
        assertThat(folder.resolve("a.csv"))
                .content()
                .contains(",1,4,,,,,\"java.lang.IllegalStateException: too \"\"hot\"\", said the pot\"\n");
    }

    @Test
    void anErrorLeavesOutAMessageThatTheJvmGivesOnlySometimes() {
        toy.beforeRun = seed -> toy.bonus = (int) (1 / (seed - 1));

        assertThat(Toy.sweep(toy).build().run().runs().get(0).error()).contains("java.lang.ArithmeticException");
    }

    @Test
    void aBadSettingIsOneErrorBeforeAnyRunOrFile() {
        Sweep.Builder sweep =
                Toy.sweep(toy).vary("prefabs.rock.speed", 1, "fast").csv(folder.resolve("a.csv"));

        assertThatThrownBy(sweep::build)
                .isInstanceOf(ContentException.class)
                .hasMessageContaining("prefabs.rock.speed");
        assertThat(toy.played).hasValue(0);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void variesANameThatTheContentLacksOnlyIfItIsSetAsWell() {
        Sweep.Builder sweep = Sweep.builder(toy).seeds(1, 1).vary("prefabs.rokc.speed", 1, 2);

        assertThatThrownBy(sweep::build).hasMessageContaining("did you mean \"rock\"");
        assertThat(sweep.set("prefabs.rokc.speed", 1).build().run().runs()).hasSize(2);
    }

    @Test
    void refusesASweepPastItsLimitsAtOnce() {
        assertThatThrownBy(Toy.sweep(toy).seeds(Long.MIN_VALUE, Long.MAX_VALUE)::build)
                .hasMessageContaining("limit of 10000000 runs");
        assertThatThrownBy(Toy.sweep(toy)
                        .vary("tickRate", IntStream.range(1, 6000).boxed().toArray())::build)
                .hasMessageContaining("limit of 10000 settings");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    void findsTheFirstSeedsOfEachSettingAndStops(int threads) {
        toy.beforeRun = seed -> checkState(seed != 6);

        SweepResult result =
                Toy.sweep(toy).seeds(1, 1_000_000).threads(threads).build().find(2, run -> !(run.get("score") < 0));

        assertThat(result.found()).map(Run::seed).containsExactly(5L, 7L, 8L, 9L);
        assertThat(result.runs()).hasSize(18);
    }

    @Test
    void drawsADotForEachMeanInWellFormedSvg() throws Exception {
        String svg = Toy.sweep(toy)
                .vary("prefabs.rock.tags", "[\"a<b\"]", "[\"c&d\"]")
                .build()
                .run()
                .svg();

        Document chart =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
        assertThat(chart.getElementsByTagName("circle").getLength()).isEqualTo(3 * 4);
        assertThat(chart.getDocumentElement().getTextContent()).contains("a<b", "score");
        assertThat(svg).doesNotContain("NaN");
    }
}
