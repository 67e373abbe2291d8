package dev.tickwork.bt;

import static dev.tickwork.bt.TreeFiles.content;
import static dev.tickwork.bt.TreeFiles.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.content.ContentSource;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Condition;
import dev.tickwork.state.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeFormatsTest {
    private static final String XML = """
            <SELECT name="守卫" blackboard="{fear: 0}">
              <sequence>
                <Is class="Check" if="fear > 1"/>
                <do CLASS="Wait" Seconds="[2, 5]"/>
              </sequence>
              <Subtree tree="rest"/>
              <subtrees><Set name="rest" do="fear += 1"/></subtrees>
            </SELECT>""";

    @Test
    void ourXmlSaysWhatOurJsonDoes() {
        assertThat(read("a.XML", XML).asContent()).isEqualTo(content("""
                {class: Selector, name: 守卫, blackboard: {fear: 0}, children: [
                  {class: Sequence, children: [{class: Check, if: fear > 1}, {class: Wait, Seconds: [2, 5]}]}
                  {class: Subtree, tree: rest}]
                 subtrees: {rest: {class: Set, name: rest, do: fear += 1}}}"""));
    }

    @Test
    void aScenarioMayPickOneTreeOfAFile() {
        Simulation sim = TreeFiles.start(Map.of("ai/a.xml", XML), "ai/a.xml#Rest", setup -> {});
        int slot = Entity.slot(sim.spawn("agent", 0, 0));
        sim.step(5);
        assertThat(sim.get(Blackboard.class).number("fear").get(slot)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <do neme="x" class="Wander"/>   | did you mean "name"?
            <do/>                           | needs the name of a leaf
            <sequence class="Wander"/>      | only <is> and <do> take a class
            <do class="Wander">far</do>     | holds text
            <Wait seconds="[1, 2"/>         | in "seconds": not valid JSON
            <Wait seconds="1" SECONDS="2"/> | is given twice
            <subtrees><Wait/></subtrees>    | needs a name of its own
            """)
    void aFaultInXmlNamesItsLine(String element, String message) {
        assertThatThrownBy(() -> TreeFiles.start(
                        Map.of("a.xml", "<select><Wait/>\n" + element + "\n</select>"), "a.xml", setup -> {}))
                .hasMessageStartingWith("a.xml:2: ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.xml", "a.tree", "a.b3#Main"})
    void aMissingFileIsReportedOnce(String name) {
        assertThatThrownBy(() -> TreeFormats.read(TreeFiles.source(Map.of()), name))
                .hasMessage(name.replace("#Main", "") + ": no such file");
    }

    @Test
    void anUnknownFormatListsTheKnownOnes() {
        assertThatThrownBy(() -> TreeFiles.start(Map.of(), "a.yaml", setup -> {}))
                .hasMessageContainingAll("game.json:1:", ".btree");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "gdx-ai", "behavior3"})
    void everyRealTreeRunsAndLoadsBackFromOurJson(String dialect) throws IOException {
        String corpus = System.getProperty("tickwork.corpus");
        assumeTrue(corpus != null, "needs -Dtickwork.corpus");
        Path folder = Path.of(corpus, "trees", dialect);
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".txt"))
                    .toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Tree tree = TreeFormats.read(
                    ContentSource.folder(folder), folder.relativize(file).toString());
            assertThat(content(TreeFiles.json(tree.asContent()))).isEqualTo(tree.asContent());
            Simulation sim = Scenario.builder()
                    .use(new BehaviorTrees((node, isKnown) -> (Condition) slot -> true))
                    .json("{prefabs: {agent: {mind: main}}, entities: [{prefab: agent}]}")
                    .set("trees.main", tree)
                    .build()
                    .start(1);
            assertThat(new SyncTest(sim).step(200)).isEmpty();
        }
    }
}
