package dev.tickwork.content;

import static dev.tickwork.Scenes.faults;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentTest {
    @TempDir
    Path folder;

    private Scenario.Builder file(String json) throws IOException {
        return Scenario.builder().load(Files.writeString(folder.resolve("game.json"), json));
    }

    private List<String> faultsIn(String json) throws IOException {
        return faults(file(json)).stream()
                .map(line -> line.replace(folder + folder.getFileSystem().getSeparator(), ""))
                .toList();
    }

    @Test
    void reportsEveryFaultAtOnceWithFileLineAndRemedy() throws IOException {
        assertThat(faultsIn("""
                {"tickRate": 1.9,
                 "prefabs": {
                   "a": {"sped": 1, "extends": "bb"},
                   "b": {"speed": -1, "stats": {"helth": 1}}},
                 "needs": {}}"""))
                .containsExactly(
                        "game.json:5:2: no plugin in use reads the section \"needs\"; add its plugin with Scenario.Builder.use, or remove it",
                        "game.json:1:14: \"tickRate\" must be a whole number from 1 to 1000, got \"1.9\"",
                        "game.json:3:10: unknown key \"sped\"; did you mean \"speed\"?",
                        "game.json:3:32: unknown prefab \"bb\"; did you mean \"b\"?",
                        "game.json:4:19: \"speed\" must be a number from 0 up to 10000, got \"-1\"",
                        "game.json:4:33: unknown stat \"helth\"; did you mean \"health\"?");
    }

    @Test
    void refusesDuplicatesCyclesAndBrokenJson() throws IOException {
        assertThat(faultsIn("{\"end\": true,\n\"END\": false}"))
                .containsExactly("game.json:2:1: \"END\" is already given on line 1; remove or rename one");
        assertThat(faultsIn("{\"prefabs\": {\"a\": {\"extends\": \"b\"}, \"b\": {\"extends\": \"a\"}}}")
                        .get(0))
                .contains("cycle: b -> a -> b");
        assertThat(faultsIn("{\"prefabs\": \"game2.json\"}"))
                .singleElement()
                .asString()
                .startsWith("game.json:1:13: ")
                .endsWith("no such file");
        assertThat(faultsIn("{\"prefabs\":\n {"))
                .singleElement()
                .asString()
                .startsWith("game.json:2:3: not valid JSON");
        assertThat(faultsIn("[".repeat(300))).singleElement().asString().contains("deeper than the limit of 256");
    }

    @Test
    void aPrefabInheritsKeyByKeyAndNullRemoves() {
        Simulation sim = Scenes.start("""
                {'stats': {'gold': {}, 'age': {}}, 'prefabs': {
                  'child': {'extends': 'parent', 'stats': {'gold': 5, 'age': null}},
                  'parent': {'tags': ['kin'], 'stats': {'gold': 1, 'health': 2, 'age': 40}}}}""");
        long child = sim.spawn("child", 0, 0);

        assertThat(List.of(sim.stat(child, "gold"), sim.stat(child, "health"), sim.stat(child, "age")))
                .containsExactly(5f, 2f, 0f);
        assertThat(sim.is(child, "kin")).isTrue();
    }

    @Test
    void overridesReachIntoIncludedFilesAndLists() throws IOException {
        Files.createDirectory(folder.resolve("parts"));
        Files.writeString(folder.resolve("parts/prefabs.json"), "{\"cat\": \"cat.json\"}");
        Files.writeString(folder.resolve("parts/cat.json"), "{\"stats\": {\"health\": 9}, \"tags\": \"pet\"}");
        Simulation sim = file("{\"prefabs\": \"parts/prefabs.json\", \"entities\": [{\"prefab\": \"cat\"}]}")
                .set("prefabs.cat.stats.health", 0.7f)
                .set("entities.0.count", "3")
                .build()
                .start(1);

        assertThat(sim.entities("pet")).hasSize(3);
        assertThat(sim.stat(sim.entities("cat")[0], "health")).isEqualTo(0.7f);
    }

    @Test
    void nullRemovesAnItemOfAList() {
        Simulation sim = Scenes.builder(
                        "{'prefabs': {'a': {}}, 'entities': [{'prefab': 'a'}, {'prefab': 'a', 'count': 2}]}")
                .set("entities.0", null)
                .build()
                .start(1);
        assertThat(sim.entities("a")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        'end': 'health <= 0'                                                             | write world.health
        'stats': {'a.value': {'min': 0}}                                                 | rename "a.value"
        'spawners': {'s': {'prefabs': {'a': 0}, 'at': 'a', 'every': 1}}                  | all the weights are 0
        'spawners': {'s': {'prefabs': 'a', 'at': [0, 1], 'every': 1}}                    | a list of points
        'spawners': {'s': {'prefabs': 'a', 'at': 'a', 'every': 90, 'hours': [1, 2]}}     | the hours are over
        """)
    void refusesContentThatCouldNeverWork(String section, String message) {
        assertThat(faults(Scenes.builder("{'prefabs': {'a': {}}, " + section + "}")))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aScenarioNoLongerDependsOnItsFiles() throws IOException {
        Path map = Files.writeString(folder.resolve("m.map"), "..\n");
        Path prefabs = Files.writeString(folder.resolve("p.json"), "{\"cat\": {}}");
        Scenario scenario =
                file("{\"map\": \"m.map\", \"prefabs\": \"p.json\"}").build();
        Files.delete(map);
        Files.delete(prefabs);

        Simulation sim = scenario.start(1);
        assertThat(sim.prefab(sim.spawn("cat", 1, 0))).isEqualTo("cat");
    }

    @Test
    void neverReadsOutsideTheFolder(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(folder.resolve("link.json"), Files.writeString(elsewhere.resolve("p.json"), "{}"));

        assertThat(faultsIn("{\"prefabs\": \"../p.json\"}").get(0)).contains("outside the content folder");
        assertThat(faultsIn("{\"prefabs\": \"link.json\"}").get(0)).contains("leads out of the content folder");
    }

    @Test
    void anUntidyFileGivesTheSameWorldAsACleanOne() throws IOException {
        Simulation clean = file("{\"prefabs\":{\"猫\":{\"speed\":2}},\"entities\":[{\"prefab\":\"猫\"}]}")
                .build()
                .start(1);
        Simulation untidy =
                file("\uFEFF\r\n{ // pets\r\n\"Prefabs\": {\"猫\": {\"SPEED\": 2.0,}},\r\n\r\n\"entities\": [{\"prefab\": \" 猫 \"},]}\r\n")
                        .build()
                        .start(1);

        assertThat(untidy.hash()).isEqualTo(clean.hash());
    }

    @Test
    void aMissingResourceIsNamedWithWhereItWasSought() {
        assertThat(Scenes.faults(Scenario.builder().load(ContentSource.beside(Scenes.class), "lost.json")))
                .singleElement()
                .asString()
                .startsWith("lost.json: no such file among the resources beside dev.tickwork.Scenes");
        assertThat(Scenes.faults(Scenario.builder().load(Scenes.class::getResourceAsStream, "lost.json")))
                .containsExactly("lost.json: no such file");
    }

    @Test
    void aNumberLaidOverARangeReplacesIt() {
        List<Float> ends = Content.empty()
                .with("every", List.of(4, 8))
                .with("every", 2)
                .read(root ->
                        root.get("every").range().stream().map(Node::number).toList());

        assertThat(ends).containsExactly(2f, 2f);
    }
}
