package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<String> check(int status, String... options) {
        Outcome outcome = Outcome.of(
                Stream.concat(Stream.of("check", folder), Stream.of(options)).toArray());
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isEqualTo(status);
        return outcome.out().replace(folder + File.separator, "").lines().toList();
    }

    @Test
    void theExamplesAndShippedGrammarsRaiseNoAlarm() throws IOException {
        Path examples = Path.of("src/main/resources/dev/tickwork/examples");
        try (Stream<Path> each = Files.list(examples)) {
            Stream.concat(each, Stream.of(examples, Path.of("../sim-dungeon/src/main/resources")))
                    .forEach(path -> assertThat(Outcome.of("check", path).out()).contains(": 0 faults, 0 warnings."));
        }
    }

    @Test
    void reportsTheFaultsOfEveryKindOfFileWithTheirLines() throws IOException {
        write("game.json", "{prefabs: {rat: {\nsped: 1}}, entities: [{prefab: rat}]}");
        write("old/a.JSON", "{class: Sequence, children: [{class: Check, if: gold > 1},\n{class: Wnader}]}");
        write("old/b.map", "...\n..\n");
        write("old/c.script", "1,1,0,0,-1,1\nfast\n");
        write("old/d.json", "{rules: [\n{name: a, before: [_], after: [e], weight: 0}]}");
        write("old/picture.png", "");
        write("old/palette.xml", "<root><TreeNodesModel/></root>");
        List<String> lines = check(1);
        assertThat(lines.subList(0, 5))
                .extracting(line -> line.replaceAll("(:\\d+).*", "$1").replace('\\', '/'))
                .containsExactly("game.json:2", "old/a.JSON:2", "old/b.map:2", "old/c.script:2", "old/d.json:2");
        assertThat(lines.get(5)).contains("a.JSON: warning: no scenario names this file");
        assertThat(lines).last().isEqualTo("Checked 5 files: 5 faults, 3 warnings.");
    }

    @Test
    void whatScenariosShareIsUnusedOnlyIfNoneUsesIt() throws IOException {
        write("kinds.json", "{rat: {}, bat: {},\nmoth: {}}");
        write("one.json", "{prefabs: kinds.json, entities: [{prefab: rat}]}");
        write("two.json", "{prefabs: kinds.json, entities: [{prefab: bat}]}");
        assertThat(check(0))
                .containsExactly(
                        "kinds.json:2:1: warning: nothing uses this prefab; remove it, unless Java uses \"moth\"",
                        "Checked 3 files: 0 faults, 1 warning.");
        check(1, "--strict");
        check(0, "--strict", "--java", "moth");
    }

    @Test
    void aLevelIsCheckedOverTheFileThatHasItsPrefabs() throws IOException {
        write("base.json", "{prefabs: {rat: {}}}");
        write("level.json", "{entities: [{prefab: rat}]}");
        assertThat(check(0))
                .containsExactly(
                        "level.json: note: checked as a layer over base.json",
                        "Checked 2 files: 0 faults, 0 warnings.");
    }

    @Test
    void aGamesOwnNamesAreNotedAndASlipIsStillAFault() throws IOException {
        String game = """
                {weather: {}, prefabs: {cat: {purrs: 1, speed: 1, mind: cat}, mouse: {}}, entities: [{prefab: cat}],
                 trees: {cat: {class: Sequence, children: [{class: Pounce, on: mouse}, {class: Wander}]}}}""";
        write("game.json", game);
        assertThat(check(0))
                .startsWith(
                        "game.json: note: left to the game's Java to define: Pounce, purrs, weather",
                        "game.json: note: left to the game's Java to use: mouse");
        assertThat(check(1, "--strict")).last().isEqualTo("Checked 1 file: 3 faults, 1 warning.");
        check(0, "--strict", "--java", "weather,purrs,Pounce,mouse");
        write("game.json", game.replace("Wander", "Wnader"));
        assertThat(check(1).get(0)).endsWith("unknown leaf \"Wnader\"; did you mean \"Wander\"?");
    }

    @Test
    void aGamesOwnLeafHidesNeitherAWrongKeyNorAWalledInObject() throws IOException {
        write("game.json", """
                {map: ["...#."], trees: {cat: {class: Pounce}},
                 prefabs: {cat: {speed: 1, mind: cat}, bowl: {offers: {eat: {score: 1, seconds: 1}}}},
                 entities: [{prefab: cat}, {prefab: bowl, at: [4.5, 0.5]}]}""");
        write("scenario.schema.json", "{}");

        assertThat(String.join("\n", check(1, "--java", "Pounce")))
                .contains("unknown key \"seconds\"", "nobody can walk to the bowl")
                .doesNotContain("Pounce", "schema");
    }

    @Test
    void printsJson() throws IOException {
        write("game.json", "{tickRate: 0}");
        assertThat(check(1, "--json"))
                .singleElement()
                .asString()
                .startsWith("{\"files\":1,\"faults\":[{\"file\":")
                .contains("\"line\":1,\"column\":12,")
                .endsWith("\"warnings\":[],\"notes\":[]}");
    }

    @Test
    void aPathWithNothingToCheckIsBadUsage() {
        check(2);
        assertThat(Outcome.of("check", folder.resolve("missing")).status()).isEqualTo(2);
    }
}
