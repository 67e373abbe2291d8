package dev.tickwork.bt;

import static dev.tickwork.bt.TreeFiles.content;
import static dev.tickwork.bt.TreeFiles.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.tickwork.Simulation;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Plugin;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Behavior3ImportTest {
    private static final String PROJECT = """
            {name: game, data: {selectedTree: t2, custom_nodes: [{name: Say}], trees: [
              {id: t1, title: Main, root: a, properties: {mood: 1}, nodes: {
                a: {name: Priority, title: Priority, display: {x: 1}, description: null, children: [b, c, d]}
                b: {name: t2, category: tree, title: Greet}
                c: {name: Wait, title: Wait <milliseconds>ms, properties: {milliseconds: 250}}
                d: {name: Check}
                loose: {name: Runner}}}
              {id: t2, title: Greet, root: a, nodes: {a: {name: Say, properties: {name: Ann, at: [1, 2]}}}}
              {id: t3, title: Empty, root: null, nodes: {}}]}}""";

    @Test
    void aProjectGivesTheTreeThatNothingRefersTo() {
        assertThat(read("a.B3", PROJECT).asContent()).isEqualTo(content("""
                {class: Selector, blackboard: {mood: 1}, children: [
                  {class: Subtree, name: Greet, tree: Greet}, {class: Wait, name: Wait 250ms, seconds: 0.25}, {class: b3.Check}]
                 subtrees: {Greet: {class: Say, _name: Ann, at: [1, 2]}}}"""));
        assertThat(read("a.json#greet", PROJECT).type()).isEqualTo("Say");
        assertThatThrownBy(() -> read("a.b3#Gret", PROJECT)).hasMessageEndingWith("did you mean \"Greet\"?");
    }

    /** The child gives the scripted results in turn. A tick is written as those that it used, then the root's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Repeater           | maxLoop: 3   | SFFSRFS | SFF=F SR=R FS=S
            Repeater           | maxLoop: -1  | SFRFR   | SFR=R FR=R
            RepeatUntilFailure | maxLoop: 2   | SSSF    | SS=S SF=F
            RepeatUntilFailure | maxLoop: 0   | SSSRF   | SSSR=R F=F
            RepeatUntilSuccess | maxLoop: 2   | FFFS    | FF=F FS=S
            RepeatUntilSuccess | ''           | FFFS    | FFFS=S
            Limiter            | maxLoop: 2   | FRS     | F=F R=R S=S =F =F
            MaxTime            | maxTime: 500 | RRS     | R=R R=R =F S=S
            Inverter           | ''           | SRF     | S=F R=R F=S
            """)
    void decoratorsRunAsTheManualSays(String name, String properties, String script, String expected) {
        StringBuilder log = new StringBuilder();
        Iterator<Character> results = Lists.charactersOf(script).iterator();
        Simulation sim = start(
                "a: {name: " + name + ", properties: {" + properties + "}, child: b}, b: {name: Act}",
                setup -> setup.action("Act", new Action() {
                    @Override
                    public boolean canStart(int slot) {
                        return true;
                    }

                    @Override
                    public Status tick(int slot) {
                        char result = results.next();
                        log.append(result);
                        return result == 'S' ? Status.SUCCESS : result == 'F' ? Status.FAILURE : Status.RUNNING;
                    }
                }));
        for (long ticks = expected.chars().filter(sign -> sign == '=').count(); ticks > 0; ticks--) {
            Status root = TreeFiles.step(sim);
            log.append('=').append(root.name().charAt(0)).append(' ');
        }
        assertThat(log.toString().trim()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"Sequence, 3", "MemSequence, 1"})
    void aSequenceRestartsUnlessItHasMemory(String name, int expected) {
        List<Integer> calls = new ArrayList<>();
        start(
                        "a: {name: " + name + ", children: [b, c]}, b: {name: Count}, c: {name: Runner}",
                        setup -> setup.effect("Count", calls::add))
                .step(3);
        assertThat(calls).hasSize(expected);
    }

    @Test
    void nestedRepeatersStillEndTheTick() {
        String repeater = "{name: Repeater, properties: {maxLoop: 2000000000}, child: ";
        Simulation sim = start("a: " + repeater + "b}, b: " + repeater + "c}, c: {name: Failer}", setup -> {});
        assertThat(TreeFiles.step(sim)).isEqualTo(Status.RUNNING);
    }

    @Test
    void anErrorIsNotAFailureThatAPriorityPassesOver() {
        Simulation sim =
                start("a: {name: Priority, children: [b, c]}, b: {name: Error}, c: {name: Succeeder}", setup -> {});
        assertThatThrownBy(sim::step).hasMessageContainingAll("a.json:2:", "reached an Error node");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: {name: Inverter, child: a}                    | lies below itself
            a: {name: Inverter, child: z}                    | no node has the id "z"
            a: {name: Limiter}                               | needs the property "maxLoop"
            a: {name: Wait, properties: {milliseconds: long}} | expected milliseconds
            a: {name: Runner, properties: {colour: red}}     | unknown key "colour"
            """)
    void whatCannotBeHonouredIsAnErrorWithItsLine(String nodes, String message) {
        assertThatThrownBy(() -> start(nodes, setup -> {}))
                .hasMessageStartingWith("a.json:2:")
                .hasMessageContaining(message);
    }

    @Test
    void nodesThatShareChildrenCannotGrowPastTheLimit() {
        String doubling = IntStream.range(0, 60)
                .mapToObj(i -> "n" + i + ": {name: Sequence, children: [n" + (i + 1) + ", n" + (i + 1) + "]}\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read("a.json", "{root: n0, nodes: {" + doubling + "n60: {name: Runner}}}"))
                .hasMessageContaining("limit of 10000");
    }

    private static Simulation start(String nodes, Plugin leaves) {
        return TreeFiles.start(Map.of("a.json", "{root: a, nodes: {\n" + nodes + "}}"), "a.json", leaves);
    }
}
