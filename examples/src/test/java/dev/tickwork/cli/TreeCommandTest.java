package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.bt.TreeFormats;
import dev.tickwork.content.ContentSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeCommandTest {
    private static final String DOG = """
            {class: Selector, children: [
              {class: Sequence, name: dine, children: [{class: Hungry}, {class: Eat, bites: 3}]},
              {class: Patrol, radius: 4}]}""";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static Outcome tree(Path file, String options) {
        Stream<Object> words = options.isEmpty() ? Stream.of() : Stream.of((Object[]) options.split(" "));
        return Outcome.of(Stream.concat(Stream.of("tree", file), words).toArray());
    }

    @Test
    void outlinesATreeAndMarksItsStandIns() throws IOException {
        Path file = write("dog.json", """
                {class: Round, children: [{class: Patrol, radius: 4}, {class: Bark, name: "woof"},
                  {class: Subtree, tree: nap}, {class: Subtree, tree: dig}], subtrees: {nap: {class: Wait}}}""");
        assertThat(tree(file, "").out()).isEqualToNormalizingNewlines("""
                Round  (stand-in)
                  Patrol radius=4
                  Bark "woof"  (stand-in)
                  Subtree tree="nap"
                  Subtree tree="dig"  (stand-in)
                subtree nap:
                  Wait

                6 nodes, no faults. Stand-ins: Round, Bark, dig.
                """);
        assertThat(tree(file, "--tree nap --ticks 1").lines()).containsExactly("RUNNING");
    }

    @ParameterizedTest
    @CsvSource({"''", "--json", "--ticks 1"})
    void aRegisteredLeafIsReallyChecked(String options) throws IOException {
        Path file = write("dog.xml", "<select>\n<do class='Patrol' radios='3'/>\n</select>");
        Outcome outcome = tree(file, options);
        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).startsWith(file + ":2").contains("radios", "did you mean \"radius\"");
    }

    @Test
    void anActionThatCanStartHaltsTheOneThatItDisplacesFirst() throws IOException {
        Outcome outcome = tree(
                write("dog.json", DOG),
                "--ticks 5 --leaf Hungry=FAILURE,SUCCESS,SUCCESS,FAILURE --leaf Patrol=RUNNING --leaf eat=running,success");
        assertThat(outcome.lines())
                .containsExactly(
                        "RUNNING Hungry Patrol",
                        "RUNNING Hungry ~Patrol Eat",
                        "SUCCESS Hungry Eat",
                        "RUNNING Hungry Patrol",
                        "RUNNING Hungry Patrol");
    }

    @Test
    void anInstantResultDisplacesNothing() throws IOException {
        Outcome outcome =
                tree(write("dog.json", DOG), "--ticks 3 --leaf Patrol=RUNNING --leaf Eat=FAILURE,FAILURE,SUCCESS");
        assertThat(outcome.lines())
                .containsExactly(
                        "RUNNING Hungry Eat Patrol", "RUNNING Hungry Eat Patrol", "SUCCESS Hungry Eat ~Patrol");
    }

    @Test
    void aNameBeatsAClassWhoseLeavesShareOneScript() throws IOException {
        Path file = write("knock.json", """
                {class: Selector, children: [{class: Knock}, {class: Knock, name: back}, {class: Knock, name: side}]}""");
        assertThat(tree(file, "--ticks 2 --leaf Knock=FAILURE,RUNNING --leaf back=FAILURE")
                        .lines())
                .containsExactly("RUNNING Knock back Knock", "RUNNING ~Knock Knock");
    }

    @Test
    void builtInNodesRunForRealOnWhatTheScenarioDeclares() throws IOException {
        Path file = write("miser.json", """
                {class: Sequence, children: [{class: Set, do: "gold += 1"}, {class: Check, if: "gold > 1"}, {class: Gloat}]}""");
        Path scenario = write("game.json", """
                {stats: {gold: {}}, trees: {miser: miser.json}, entities: [{prefab: miser}], end: "true",
                 prefabs: {miser: {mind: miser, leaves: {Gloat: Wander}}}}""");
        assertThat(tree(file, "").err()).contains("gold");
        assertThat(Outcome.of("tree", file, "--scenario", scenario, "--ticks", 2)
                        .lines())
                .containsExactly("FAILURE", "SUCCESS Gloat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --ticks 1 --leaf Eta=RUNNING                     | did you mean "Eat"
                    --ticks 1 --leaf dine=RUNNING                    | unknown leaf "dine"
                    --ticks 1 --leaf Eat=BUSY                        | SUCCESS, FAILURE or RUNNING
                    --ticks 1 --leaf Eat=                            | SUCCESS, FAILURE or RUNNING
                    --ticks 1 --leaf Eat                             | Eat=RUNNING,SUCCESS
                    --ticks 1 --leaf Eat=RUNNING --leaf EAT=FAILURE  | twice
                    --leaf Eat=RUNNING                               | add --ticks
                    --ticks -1                                       | at least 0
                    --ticks 1 --json                                 | only one
                    --tree cat                                       | cat
                    --content-folder elsewhere                       | must hold the tree
                    """)
    void badUsageSaysHowToMendIt(String options, String message) throws IOException {
        Outcome outcome = tree(write("dog.json", DOG), options);
        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).contains(message);
    }

    @Test
    void jsonUnquotesOnlyWhatLosesNothing() throws IOException {
        Path file = write(
                "spy.xml",
                "<do class='Spy' name='7' id='007' far='2.50' armed='true' shout='TRUE' zero='-0' at='[1, -2]'/>");
        assertThat(tree(file, "--json").out()).isEqualToIgnoringWhitespace("""
                {"class": "Spy", "name": "7", "id": "007", "far": 2.50, "armed": true, "shout": "TRUE", "zero": "-0", "at": [1, -2]}""");
        Path copy = write("spy.json", tree(file, "--json").out());
        assertThat(TreeFormats.read(
                                ContentSource.folder(folder), copy.getFileName().toString())
                        .asContent())
                .isEqualTo(TreeFormats.read(ContentSource.folder(folder), "spy.xml")
                        .asContent());
    }

    @Test
    void anIncludeMayBeSpeltFromAboveButIsReadOnlyInTheContentFolder() throws IOException {
        write("ai/bark.tree", "bark");
        write("common/dig.tree", "dig");
        Path near = write("ai/near.tree", "include subtree:\"ai/bark.tree\"");
        Path far = write("ai/far.tree", "include subtree:\"common/dig.tree\"");
        assertThat(tree(near, "--ticks 1").lines()).containsExactly("SUCCESS bark");
        assertThat(tree(near, "--json").out()).contains("\"tree\": \"ai/bark.tree\"");
        assertThat(tree(write("ai/loop.tree", "include subtree:\"ai/loop.tree\""), "")
                        .err())
                .contains("includes itself");
        assertThat(tree(far, "--ticks 1").err()).startsWith(far + ":1").contains("--content-folder");
        assertThat(Outcome.of("tree", far, "--ticks", 1, "--content-folder", folder)
                        .lines())
                .containsExactly("SUCCESS dig");
    }

    @Test
    void aPaletteListsItsNodes() throws IOException {
        Path file = write("nodes.xml", """
                <root BTCPP_format="4"><TreeNodesModel>
                  <Action ID="Dig"><input_port name="depth"/><output_port name="find"/></Action>
                  <Condition ID="Hungry"/><Control ID="Round"/>
                </TreeNodesModel></root>""");
        assertThat(tree(file, "").lines())
                .containsExactly("Dig (action): depth, find", "Hungry (condition)", "Round (composite)");
        assertThat(tree(file, "--ticks 1").err()).contains("palette");
    }

    @Test
    void aGrootExportRunsAsItsSourceDoesAndIsNeverOverwritten() throws IOException {
        Path file = write("dog.json", DOG);
        Path project = folder.resolve("new/project");
        assertThat(Outcome.of("tree", file, "--groot", project).status()).isZero();
        String script = "--ticks 3 --leaf Hungry=FAILURE,SUCCESS --leaf Patrol=RUNNING --leaf Eat=RUNNING,SUCCESS";
        assertThat(tree(project.resolve("trees.xml"), script).lines())
                .containsExactly("RUNNING Hungry Patrol", "RUNNING Hungry ~Patrol Eat", "SUCCESS Hungry Eat");
        assertThat(tree(project.resolve("palette.xml"), "").out()).contains("Patrol (action): points");

        Path edited = write("new/project/trees.xml", "edited");
        assertThat(Outcome.of("tree", file, "--groot", project).status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(edited).hasContent("edited");
        assertThat(Outcome.of("tree", file, "--groot", file).err()).contains("cannot write");
    }

    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void everyTreeThatOthersWroteIsOutlinedAndSurvivesOurJson() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(System.getProperty("tickwork.corpus"), "trees"))) {
            files = all.filter(file -> file.toString().matches(".*\\.(json|xml|tree|b3)"))
                    .toList();
        }
        assertThat(files).isNotEmpty().allSatisfy(file -> {
            Outcome outline = tree(file, "");
            assertThat(outline.status()).as(outline.err()).isZero();
            if (!file.endsWith("nav2_tree_nodes.xml")) {
                Path copy = write("copy.json", tree(file, "--json").out());
                assertThat(tree(copy, "--json").out()).isEqualTo(Files.readString(copy));
                assertThat(tree(copy, "")).isEqualTo(outline);
                assertThat(tree(copy, "--ticks 3").lines())
                        .hasSize(3)
                        .isEqualTo(tree(file, "--ticks 3").lines());
            }
        });
    }
}
