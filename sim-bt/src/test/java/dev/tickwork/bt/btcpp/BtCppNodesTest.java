package dev.tickwork.bt.btcpp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.tickwork.bt.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected runs were worked out by hand from BehaviorTree.CPP's documentation and sources. */
class BtCppNodesTest {
    private static void assertRuns(Tree tree, String scripts, String expected) {
        int ticks = Splitter.on(',').splitToList(expected).size();
        assertThat(new DryRun(tree, scripts == null ? "" : scripts).ticks(ticks))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence                     | B=RFS      | R A B, F B, S A B C
            AsyncSequence                | B=RFS      | R A B, F B, S A B C
            ReactiveSequence             | B=RFS      | R A B, F A B, S A B C
            SequenceWithMemory           | B=RFS      | R A B, F B, S B C, S A B C
            Fallback                     | A=F B=RFS  | R A B, S B C, S A B
            AsyncFallback                | A=F B=F C=F| F A B C
            ReactiveFallback             | A=F B=RFS  | R A B, S A B C, S A B
            IfThenElse                   | A=RSF B=RF | R A, R A B, F B, S A C
            WhileDoElse                  | A=S B=RF   | R A B, F A B
            WhileDoElse                  | A=F        | S A C
            TryCatch                     | B=SF C=RS  | S A B, R A B C, F C
            Parallel                     | A=RS C=RRS | R A B C, R A C, S C
            Parallel                     | A=R B=RF   | R A B C, F A B ~A
            Parallel success_count="2"   | A=R        | S A B C ~A
            Parallel success_count="-2" failure_count="3" | A=F B=RF C=R | R A B C, F B ~C
            Parallel success_count="1" failure_count="-1" | A=F B=F C=RF | R A B C, F C
            ParallelAll                  | A=F B=RS   | R A B C, F B
            ParallelAll max_failures="2" | A=F B=RS   | R A B C, S B
            """)
    void controlsRestartAndResumeAsDocumented(String tag, String scripts, String expected) {
        String close = "</" + tag.replaceAll(" .*", "") + ">";
        assertRuns(DryRun.tree("<" + tag + "><A/><B/><C/>" + close), scripts, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Inverter                               | A=RSF  | R A, F A, S A
            ForceSuccess                           | A=RF   | R A, S A
            ForceFailure                           | A=RS   | R A, F A
            Repeat num_cycles="3"                  | A=SRSSF| R A A, S A A, F A
            Repeat num_cycles="0"                  |        | S
            Repeat num_cycles="-1"                 | A=RSRF | R A, R A A, F A
            RetryUntilSuccessful num_attempts="2"  | A=FFFS | F A A, S A A
            RetryUntilSuccessful num_attempts="-1" | A=FFS  | R A, R A, S A
            KeepRunningUntilFailure                | A=RSSF | R A, R A, R A, F A
            Timeout msec="2000"                    | A=R    | R A, R A, F ~A
            Timeout msec="0"                       | A=RS   | R A, S A
            Delay delay_msec="2000"                |        | R, R, S A
            RunOnce                                | A=RF   | R A, F A, K
            RunOnce then_skip="false"              | A=F    | F A, F
            Precondition if="1 > 2"                |        | F
            Precondition if="0" else="SUCCESS"     |        | S
            Precondition if="0" else="SKIPPED"     |        | K
            Precondition if="0" else="RUNNING"     |        | R, R
            Precondition if="1" else="SUCCESS"     | A=RF   | R A, F A
            LoopInt queue="1;2" value="{n}"        | A=RS   | R A, R A, R A, S
            LoopString queue="a;b" if_empty="FAILURE" |     | R A, R A, F
            LoopBool queue="true;false"            | A=F    | F A
            LoopDouble queue="" if_empty="SKIPPED" |        | K
            """)
    void decoratorsEndAsDocumented(String tag, String scripts, String expected) {
        assertRuns(DryRun.tree("<" + tag + "><A/></" + tag.replaceAll(" .*", "") + ">"), scripts, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Sequence><Sleep msec="1000"/><AlwaysSuccess/><A/><AlwaysFailure/></Sequence> | | R, F A
            <Sequence><A _skipIf="true"/><B _while="false"/></Sequence> | | K
            <Fallback><A _skipIf="true"/><B/></Fallback> | B=F | F B
            <SequenceWithMemory><A _skipIf="true"/></SequenceWithMemory> | | K
            <Inverter><A _skipIf="true"/></Inverter> | | K
            <IfThenElse><A/><B _skipIf="true"/></IfThenElse> | A=SF | K A, F A
            <Parallel><A _skipIf="true"/><B/></Parallel> | B=RS | R B, S B
            <Parallel><A _skipIf="!go"/><B _post="go := true"/><C/></Parallel> | C=RS | R B C, S A C
            <Parallel success_count="1"><A _skipIf="true"/></Parallel> | | K
            <ParallelAll><A _skipIf="true"/><B/></ParallelAll> | | S B
            <A _failureIf="true" _successIf="true" _skipIf="true"/> | | F
            <A _successIf="true" _skipIf="true"/> | | S
            <A _failureIf="false" _skipIf="true"/> | | K
            <Sequence><A _failureIf="true" _onFailure="n := 1"/><B/></Sequence> | | F
            <Fallback><A _failureIf="true" _onFailure="n := 1" _post="n *= 3"/><B _skipIf="n != 3"/></Fallback> | | S B
            <Sequence><A _skipIf="true" _post="n := 1"/><B _skipIf="n"/></Sequence> | | S B
            <ReactiveSequence><Script code="n += 1"/><A _skipIf="n > 1"/></ReactiveSequence> | A=RS | R A, S A, S
            <ReactiveSequence><Script code="n += 1"/><A _failureIf="n > 1"/></ReactiveSequence> | A=RS | R A, S A, F
            <ReactiveSequence><Script code="n += 1"/><A _while="n < 2" _onHalted="n := 0"/></ReactiveSequence> | A=R | R A, S ~A, R A
            <ReactiveSequence><ScriptCondition code="!off"/><SequenceWithMemory><A _post="off := true"/><B _onHalted="off = false"/></SequenceWithMemory></ReactiveSequence> | B=R | R A B, F ~B, R B
            <ReactiveSequence><Script code="n += 1"/><Switch2 variable="{n}" case_1="1" case_2="2"><A/><B/><C/></Switch2></ReactiveSequence> | A=R | R A, S ~A B, S C
            <Sequence><Script code="c := BLUE; d := RED"/><Switch2 variable="{c}" case_1="RED" case_2="BLUE"><A/><B/><C/></Switch2></Sequence> | | S B
            <Sequence><SetBlackboard output_key="s" value="go"/><Switch2 variable="{s}" case_1="7" case_2="go"><A/><B/><C/></Switch2></Sequence> | | S B
            <Sequence><SetBlackboard output_key="{n}" value="2"/><Repeat num_cycles="{n}"><A/></Repeat></Sequence> | | S A A
            <Sequence><Script code="t := 1000"/><Timeout msec="{t}"><A/></Timeout></Sequence> | A=R | R A, F ~A
            <Sequence><Script code="n := 1"/><Parallel success_count="{n}"><A/><B/></Parallel></Sequence> | A=R | S A B ~A
            <Sequence><Script code="n := 1"/><UnsetBlackboard key="n"/><ScriptCondition code="n"/></Sequence> | | F
            <LoopInt queue="1;2;3" value="{n}"><A _skipIf="n == 2"/></LoopInt> | | R A, R, R A, S
            <Sequence><ForceSuccess><A _onSuccess="n := 0"/></ForceSuccess><WasEntryUpdated entry="n"/></Sequence> | A=FSFS | F A, S A, F A, S A
            <Sequence><RunOnce><Script code="n := 1"/></RunOnce><SkipUnlessUpdated entry="{n}"><A/></SkipUnlessUpdated></Sequence> | A=RS | R A, S A, K
            <Sequence><RunOnce><Script code="n := 1"/></RunOnce><WaitValueUpdate entry="{n}"><A/></WaitValueUpdate></Sequence> | | S A, R, R
            <Control ID="Fallback"><Condition ID="A"/><Decorator ID="Inverter"><Action ID="B"/></Decorator></Control> | A=F | F A B
            """)
    void conditionsSkipsAndKeysWorkTogether(String nodes, String scripts, String expected) {
        assertRuns(DryRun.tree(nodes), scripts, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            a := 7; b := 2 * (a - 1) / -4     # b == -3 && a - (1 - 2) == 8
            a := 0x1F; a -= 1; a /= 2;        # a == 15
            a := 2                            # 1 < a < 3 && !(3 > a > 2)
            a := true; b := a + 1             # b == 2 && a
            a := 1 > 2; b := a ? 'x' : 'y'    # b == 'y'
            a := 0; b := 5                    # !a && b && (a || b) == true
            a := 1; A := 2; x := 3; Time := 4 # a + A + x + Time == 10
            target := '12'                    # target == '12'
            n := 12                           # n == '12'
            @g := 1                           # g == 1
            mode := FAST                      # mode == FAST && mode != SLOW
            größe := 1                        # größe && !unheard_of
            """)
    void scriptsWorkOutAsTheyDoThere(String script, String condition) {
        String nodes = "<Sequence><Script code=\"%s\"/><ScriptCondition code=\"%s\"/></Sequence>";
        assertRuns(DryRun.tree(nodes.formatted(script, condition)), "", "S");
        assertRuns(DryRun.tree(nodes.formatted(script, "!(" + condition + ")")), "", "F");
    }

    @Test
    void anUpdateFromJavaIsNoticed() {
        DryRun run = new DryRun(DryRun.tree("<WasEntryUpdated entry=\"n\"/>"), "");
        assertThat(run.ticks(1)).isEqualTo("F");
        run.blackboard().number("n").set(run.slot, 4);
        assertThat(run.ticks(2)).isEqualTo("S, F");
    }
}
