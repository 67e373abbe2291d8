package dev.tickwork.cli;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Measures;
import dev.tickwork.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
    @TempDir
    Path folder;

    private static Outcome run(String words, Object... more) {
        return Outcome.of(Stream.concat(Splitter.on(' ').splitToStream(words), Stream.of(more))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "village --days 1, caps.enemies, 5",
        "siege --ticks 300, tickRate, 20",
        "shooter --ticks 300, tickRate, 20",
        "crawl --ticks 300, prefabs.hero.speed, 7"
    })
    void aRowHasTheHashOfTheGameItself(String game, String key, String value) throws IOException {
        Path csv = folder.resolve("a.csv");

        Outcome sweep = run("sweep " + game + " --seeds 2..3 --vary " + key + "=10," + value, "--csv", csv);

        assertThat(sweep.status()).as(sweep.err()).isZero();
        List<String> lines = Files.readAllLines(csv);
        List<String> header = Splitter.on(',').splitToList(lines.get(0));
        List<String> row = Splitter.on(',').splitToList(lines.get(4));
        assertThat(row.get(header.indexOf("seed"))).isEqualTo("3");
        assertThat(run(game + " --seed 3 --json --set " + key + "=" + value).out())
                .contains("\"hash\":\"" + row.get(header.indexOf("hash")) + "\"");
    }

    @Test
    void sweepsAScenarioFileWithJsonValues() throws IOException {
        Path game = Files.writeString(folder.resolve("rocks.json"), """
                {"prefabs": {"rock": {}}, "entities": [{"prefab": "rock", "count": 4}]}""");
        Path svg = folder.resolve("a.svg");

        Outcome sweep = run("sweep --seeds 1..2 --ticks 2 --json --vary entities.0.at=[1,2],[3,4]", game, "--svg", svg);

        assertThat(sweep.out())
                .contains("\"runs\":4", "\"entities.0.at\":\"[3,4]\"", "\"alive.rock\":{\"n\":2,\"mean\":4,");
        assertThat(svg).content().contains("alive.rock");
    }

    @Test
    void findsTheSeedsThatTheGameItselfConfirms() {
        List<String> deadly = IntStream.rangeClosed(1, 12)
                .filter(seed ->
                        !run("village --days 1 --json --seed " + seed).out().matches("(?s).*\"kills\":[01],.*"))
                .limit(2)
                .mapToObj(String::valueOf)
                .toList();

        assertThat(deadly).hasSize(2);
        assertThat(run("sweep village --days 1 --find 2 --where", "Kills >= 2 and alive=1")
                        .lines())
                .containsExactly("seeds " + String.join(", ", deadly));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            village --vary cap.enemies=2,5 | unknown key "cap"
            village --vary prefabs.mage.sped=2,5 | did you mean "speed"
            village --vary caps.enemys=2,5 | did you mean "enemies"
            vilage | did you mean "village"
            siege --days 2 | unknown argument "days"
            village --days -1 | days must be a whole number
            village --seeds 1-9 | such as 1..200
            village --seeds 9..1 | must not be above the last
            village --vary caps.enemies | a key and its values
            village --vary caps.enemies=2,,5 | missing a value
            village --threads 0 | threads must be from 1
            village --find 2 | needs a condition
            village --where alve==0 | did you mean "alive"
            village --where alive | compares a measure with a number
            village --svg no/such/folder.svg | a folder that exists
            village --class-path no.jar | no such jar
            """)
    void badInputIsNamedAndLeavesNoFile(String words, String message) {
        Outcome sweep = run("sweep " + words, "--csv", folder.resolve("a.csv"));

        assertThat(sweep.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(sweep.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void findsAUsersOwnExperimentOnTheClassPathTheyGive() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Experiment.class.getName()), Fragile.class.getName());

        Outcome sweep = run("sweep fragile --seeds 1..3 --class-path", folder);

        assertThat(sweep.status()).isEqualTo(Tickwork.CHECK_FAILED);
        assertThat(sweep.out()).containsPattern("luck +2 +1 +2 ");
        assertThat(sweep.err()).contains("1 of 3 runs threw. The first was seed 2", "unlucky");
    }

    @Test
    void onlyAClusterNeedsHazelcast() throws Exception {
        Predicate<String> rest = entry -> !entry.contains("hazelcast");

        assertThat(Launch.finish(Launch.of(rest, "sweep", "siege", "--seeds", 1, "--ticks", 1))
                        .status())
                .isZero();
        assertThat(Launch.finish(Launch.of(rest, "sweep", "siege", "--cluster")).out())
                .startsWith("a cluster needs Hazelcast");
    }

    public static final class Fragile implements Experiment {
        @Override
        public String name() {
            return "fragile";
        }

        @Override
        public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
            return Scenario.builder();
        }

        @Override
        public List<String> measures(Scenario scenario) {
            return List.of("luck");
        }

        @Override
        public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
            long seed = sim.get(World.class).seed();
            checkState(seed != 2, "unlucky");
            measures.record("luck", (double) seed);
        }
    }
}
