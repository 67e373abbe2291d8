package dev.tickwork.bt.btcpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Scenario;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.Groot;
import dev.tickwork.bt.NodeKind;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.Trees;
import dev.tickwork.logic.Condition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GrootTest {
    private static final List<NodeKind> KINDS = Scenario.builder()
            .use(new BehaviorTrees())
            .build()
            .start(1)
            .get(Trees.class)
            .kinds();

    static void assertSurvivesJson(Tree tree) {
        String json = JsonPort.write(tree).substring("json:".length());
        Tree read = Scenario.builder()
                .use(new BehaviorTrees((node, isKnown) -> (Condition) slot -> true))
                .json("{\"trees\": {\"tree\": " + json + "}}")
                .build()
                .start(1)
                .get(Trees.class)
                .definitions()
                .get("tree");
        assertThat(read.asContent()).isEqualTo(tree.asContent());
    }

    static Tree assertRunsAlikeAfterExport(Tree tree, String scripts) {
        Map<String, String> files = Groot.export(Map.of("main", tree), KINDS);
        Tree read = DryRun.read(files, "project.btproj", "main");
        assertThat(new DryRun(read, scripts).ticks(30))
                .as(files.get("trees.xml"))
                .isEqualTo(new DryRun(tree, scripts).ticks(30));
        return read;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Tree grow(Random random, int depth, List<Tree> calls) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return pick(
                    random,
                    pick(
                            random,
                            List.of(
                                    calls,
                                    Stream.of("A", "B", "Sleep", "Fallback", "go <home>", "TickworkB", "Action")
                                            .map(Tree::leaf)
                                            .toList(),
                                    List.of(
                                            Tree.leaf("A"),
                                            Tree.leaf("B").named("C"),
                                            Tree.node("Succeed"),
                                            Tree.node("Fail")),
                                    List.of(
                                            Tree.set("n += 1; s = 'a\"&'"),
                                            Tree.check("n % 3 < 1 && s != ''"),
                                            Tree.waitFor(1.5f),
                                            Tree.node("Wait").with("seconds", List.of(1, 3))))));
        }
        Tree[] children =
                Stream.generate(() -> grow(random, depth - 1, calls)).limit(3).toArray(Tree[]::new);
        Tree[] weighted = Stream.of(children)
                .map(child -> child.with("weight", 1 + random.nextInt(3)))
                .toArray(Tree[]::new);
        Tree one = children[0];
        return pick(
                random,
                List.of(
                        Tree.node(
                                pick(random, List.of("Sequence", "selector", "MemorySequence", "MemorySelector")),
                                children),
                        Tree.node(
                                pick(
                                        random,
                                        List.of(
                                                "AOtherwiseB",
                                                "Parallel",
                                                "BtCppIfThenElse",
                                                "BtCppSequenceWithMemory")),
                                children),
                        Tree.parallel(children)
                                .with("success", 2)
                                .with("failure", 3)
                                .with("restart", random.nextBoolean()),
                        Tree.node(pick(random, List.of("RandomSequence", "RandomSelector", "RandomChoice")), weighted),
                        Tree.node("Utility", one.with("score", "n % 2"), children[1].with("score", 0.5)),
                        Tree.node(
                                pick(
                                        random,
                                        List.of("Invert", "Succeed", "Fail", "Repeat", "Retry", "Until", "RunOnce")),
                                one),
                        Tree.node(pick(random, List.of("Repeat", "Retry")), one)
                                .with("times", pick(random, List.of(0, 2, "n % 3"))),
                        Tree.node(pick(random, List.of("Timeout", "Delay", "Cooldown")), one)
                                .with("seconds", pick(random, List.of(0, 2, 0.0001))),
                        Tree.node(pick(random, List.of("Guard", "Skip")), one).with("if", "time % 4 < 2"),
                        Tree.node("RunOnce", one).with("skip", true),
                        Tree.node("Limit", one).with("pool", "p")));
    }

    @Property(seed = "1", tries = 300)
    void randomTreesRunAlikeAfterAnExport(@ForAll long seed) {
        Random random = new Random(seed);
        Tree pause = Tree.node("Wait").with("seconds", "$span").with("parameters", Map.of("span", 1));
        List<Tree> calls = List.of(Tree.subtree("pause"), Tree.subtree("Pause").with("span", 3));
        Tree tree = grow(random, 4, List.of(calls.get(0), calls.get(1), Tree.subtree("main")))
                .withSubtree("main", grow(random, 2, calls))
                .withSubtree("pause", pause)
                .with("blackboard", Map.of("n", 1, "s", Map.of("type", "text", "value", "")));
        assertSurvivesJson(assertRunsAlikeAfterExport(tree, "A=RSFRRSFSRFS B=FRSRRFFSR C=SFRS Sleep=RRF"));
    }

    @Test
    void aScenarioLoadsItsOwnExportByFileAndTreeName() {
        Tree stroll = Tree.leaf("Wander").with("radius", "$far").with("parameters", Map.of("far", 3));
        Map<String, Tree> trees =
                Map.of("stroll", stroll, "cat", Tree.subtree("stroll").with("far", 12));
        Map<String, String> files = new LinkedHashMap<>(Groot.export(trees, KINDS));
        files.put("game.json", "{\"trees\": {\"stroll\": \"trees.xml#stroll\", \"cat\": \"trees.xml#cat\"}}");
        Trees loaded = Scenario.builder()
                .use(new BehaviorTrees())
                .load(DryRun.files(files), "game.json")
                .build()
                .start(1)
                .get(Trees.class);
        assertThat(loaded.expanded("stroll").asContent()).isEqualTo(Map.of("class", "Wander", "radius", "3"));
        assertThat(loaded.expanded("cat").asContent()).isEqualTo(Map.of("class", "Wander", "radius", "12"));
    }

    @Test
    void aTreeDeeperThanXmlMayNestComesBack() {
        Tree tree = Tree.leaf("A");
        for (int i = 0; i < 111; i++) {
            tree = Tree.invert(tree);
        }
        assertRunsAlikeAfterExport(tree, "A=RSF");
    }

    @Test
    void anyValueComesBackAsItWas() {
        Tree leaf = Tree.leaf("Say")
                .with("text", "<a> & \"b\"\n\u0001 ü")
                .with("blank", "")
                .with("_name", "n")
                .with("braces", "{a}")
                .with("prefix", "json:")
                .with("высота", List.of(List.of("1", "x"), Map.of("a", "true")));
        assertThat(assertRunsAlikeAfterExport(leaf, "").asContent()).isEqualTo(leaf.asContent());
        assertThatThrownBy(() -> Groot.export(Map.of("t", leaf.with("a b", 1)), KINDS))
                .hasMessageContaining("rename");
    }

    @Test
    void nodesThatBehaviorTreeCppHasAreWrittenAsItsOwn() {
        Tree tree = Tree.selector(Tree.timeout(0.25f, Tree.leaf("Wander").with("RADIUS", 3)), Tree.check("x < 1"));
        assertThat(Groot.export(Map.of("cat", tree), KINDS).get("trees.xml")).startsWith("""
                <?xml version="1.0" encoding="UTF-8"?>
                <root BTCPP_format="4" main_tree_to_execute="cat">
                  <BehaviorTree ID="cat">
                    <ReactiveFallback>
                      <Timeout msec="250">
                        <Wander radius="3"/>
                      </Timeout>
                      <TickworkCheck if="x &lt; 1"/>
                    </ReactiveFallback>
                  </BehaviorTree>
                """);
    }

    @Test
    void aDesignersEditsLoad() {
        Tree tree = Tree.leaf("Wander").with("blackboard", Map.of("mood", "calm"));
        String edited = Groot.export(Map.of("cat", tree), KINDS)
                .get("trees.xml")
                .replace("<Wander/>", "<Wander radius=\"\" _skipIf=\"mood != 'calm'\" _post=\"walks += 1\"/>")
                .replace("<TickworkWith ", "<TickworkWith weight=\"\" ");
        Tree read = DryRun.read(Map.of("trees.xml", edited), "trees.xml", null);
        assertThat(read.asContent().toString()).contains("{class=Wander}", "blackboard={mood=calm, walks=0}");
        assertThat(new DryRun(read, "").ticks(1)).isEqualTo("S Wander");
    }

    @Test
    void thePaletteOffersEveryNodeUnderAnIdThatReadsBackAsIt() {
        List<NodeKind> palette = Groot.palette(DryRun.files(Groot.export(Map.of(), KINDS)), "palette.xml");
        for (NodeKind kind : KINDS) {
            assertThat(Spelling.type(Spelling.id(kind.name()))).isEqualTo(kind.name());
            if (!StandardForms.covers(kind.name()) && !kind.name().equals("Subtree")) {
                assertThat(palette)
                        .filteredOn(offered -> offered.name().equals(Spelling.id(kind.name())))
                        .singleElement()
                        .matches(offered -> offered.parameters().equals(kind.parameters())
                                && offered.isCondition() == kind.isCondition()
                                && Math.min(2, offered.mostChildren()) == Math.min(2, kind.mostChildren()));
            }
        }
    }
}
