package dev.tickwork.bt;

import static dev.tickwork.bt.TreeFiles.content;
import static dev.tickwork.bt.TreeFiles.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Simulation;
import dev.tickwork.content.ContentException;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Status;
import dev.tickwork.state.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GdxImportTest {
    @Test
    void aLeafIsNamedByItsAliasOrClassButNeverAsOneOfOurNodes() {
        Tree tree = read("a.BTree", """
                import bark:"a.b.BarkTask" check:"a.b.CheckDoor" all:"com.badlogic.gdx.ai.btree.branch.Sequence"
                all
                \tbark name:"Rex \\"# 1\\"" times:"uniform,1,2"  # kept as written

                \t() (hungry?) a.b.Outer$Eat fast : true
                \tcheck
                \ta.b.Wait
                \tdelay""");
        assertThat(tree.asContent()).isEqualTo(content("""
                {class: MemorySequence, children: [
                  {class: bark, _name: 'Rex "# 1"', times: "uniform,1,2"}
                  {class: MemorySequence, children: [{class: hungry?}, {class: Eat, fast: true}]}
                  {class: CheckDoor}, {class: a.b.Wait}, {class: gdx.delay}]}"""));
        assertThat(tree.children().get(2).place()).hasToString("a.BTree:6:2");
    }

    @Test
    void includesAreFoundBesideTheFileOrAboveItAndKeepTheirOwnSubtrees() {
        Tree tree = TreeFormats.read(
                TreeFiles.source(Map.of(
                        "ai/a.tree",
                                "subtree name:\"x\"\n  one\nroot\n  sequence\n    $x\n    include subtree:\"ai/b.tree\"\n    include subtree:\"b.tree\"",
                        "ai/b.tree", "subtree name:\"x\"\n  two\nroot\n  $x")),
                "ai/a.tree");
        assertThat(tree.subtrees().keySet()).containsExactly("x", "ai/b.tree#x", "ai/b.tree");
        assertThat(tree.subtrees().get("ai/b.tree").asContent()).containsEntry("tree", "ai/b.tree#x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sequence                                | a.tree:1:1: sequence needs a task
            invert;  a;  b                          | a.tree:3:3: invert takes only one task
            sequence;    a;  b                      | a.tree:3:3: this line is indented like none
            a;b                                     | a.tree:2:1: a tree has one top task
            wait                                    | a.tree:1:1: wait needs the attribute seconds
            parallel polcy:"selector";  a           | a.tree:1:10: unknown attribute "polcy"; did you mean "policy"?
            wait seconds:"poisson,3"                | a.tree:1:6: "poisson,3" is not a number
            repeat times:"uniform,-1,2";  a         | a.tree:1:8: expected a whole number
            a b:"c                                  | a.tree:1:7: expected a " to close
            (a b                                    | a.tree:1:5: expected a colon
            subtree name:"x";  $x                   | a.tree:2:3: a subtree must be defined above
            include subtree:"a.tree" lazy:true      | a.tree:1:9: a file includes itself
            include subtree:"gone.tree"             | a.tree:1:9: gone.tree: no such file
            include subtree:"../b.tree"             | a.tree:1:9: "../b.tree" is outside
            import a:"b"                            | a.tree: the file has no root
            """)
    void whatCannotBeHonouredIsAnErrorWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read("a.tree", lines.replace(';', '\n')))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void treesPastTheLimitsAreRefused() {
        String deep = IntStream.range(0, 3000)
                .mapToObj(i -> " ".repeat(i) + "invert\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read("a.tree", deep)).hasMessageContainingAll("a.tree:201:", "limit of 200");
        assertThatThrownBy(() -> read("a.tree", "sequence\n" + " a\n".repeat(50_000)))
                .hasMessageContainingAll("a.tree:10001:", "limit of 10000");
    }

    @Test
    void aSemaphoreLetsOneAgentIn() {
        List<Integer> turnedAway = new ArrayList<>();
        Simulation sim = TreeFiles.start(
                Map.of("a.tree", "selector\n semaphoreGuard name:\"door\"\n  wait seconds:9\n bark"),
                "a.tree",
                setup -> setup.effect("bark", turnedAway::add));
        int second = Entity.slot(sim.spawn("agent", 0, 0));
        sim.step(2);
        assertThat(turnedAway).containsExactly(second, second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            repeat times:"uniform,1,3"        | 2    | 0.667
            repeat times:"uniform,2"          | 1    | 0.667
            repeat times:"triangular,0,2"     | 1    | 0.25
            """)
    void countsFollowTheirDistribution(String repeat, double mean, double variance) {
        int[] calls = new int[1];
        Simulation sim = TreeFiles.start(
                Map.of("a.tree", repeat + "\n count"), "a.tree", setup -> setup.effect("count", slot -> calls[0]++));
        assertMoments(
                () -> {
                    calls[0] = 0;
                    sim.step();
                    return calls[0];
                },
                mean,
                variance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uniform,2,5       | 3.5 | 0.75
            triangular,1,4,1  | 2   | 0.5
            triangular 2 5    | 3.5 | 0.375
            gaussian,6,0.5f   | 6   | 0.25
            """)
    void timesFollowTheirDistribution(String distribution, double mean, double variance) {
        Object seconds = read("a.tree", "wait seconds:\"" + distribution + "\"")
                .parameter("seconds")
                .value();
        Simulation sim = TreeFiles.start(
                Map.of("a.json", "{class: Set, blackboard: {v: 0}, do: 'v = " + seconds + "'}"), "a.json", setup -> {});
        int slot = Entity.slot(sim.spawn("agent", 0, 0));
        assertMoments(
                () -> {
                    sim.step();
                    return sim.get(Blackboard.class).number("v").get(slot);
                },
                mean,
                variance);
    }

    @Test
    void randomRunsItsChildAndThenDraws() {
        int[] calls = new int[1];
        Simulation sim = TreeFiles.start(
                Map.of("a.tree", "random success:0.2\n no"),
                "a.tree",
                setup -> setup.condition("no", slot -> ++calls[0] < 0));
        assertMoments(() -> TreeFiles.step(sim) == Status.SUCCESS ? 1 : 0, 0.2, 0.16);
        assertThat(calls[0]).isEqualTo(sim.tick());
    }

    private static void assertMoments(DoubleSupplier draw, double mean, double variance) {
        double[] draws = DoubleStream.generate(draw).limit(8000).toArray();
        assertThat(Arrays.stream(draws).average().orElseThrow()).isCloseTo(mean, within(0.03));
        assertThat(Arrays.stream(draws)
                        .map(x -> (x - mean) * (x - mean))
                        .average()
                        .orElseThrow())
                .isCloseTo(variance, within(0.03));
    }
}
