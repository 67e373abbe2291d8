package dev.tickwork.bt.btcpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.bt.Groot;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BtCppReaderTest {
    private static String definition(String id, String nodes) {
        return "<BehaviorTree ID=\"" + id + "\">" + nodes + "</BehaviorTree>";
    }

    @Test
    void eachUseOfASubtreeHasItsOwnKeysButForThoseRemapped() {
        Tree tree = DryRun.file("""
                <BehaviorTree ID="Add"><Script code="own += 1; _hidden += 1; sum += step; @calls += 1"/></BehaviorTree>
                <BehaviorTree ID="Main"><Sequence>
                  <SubTree ID="Add" sum="{total}" step="5"/>
                  <SubTree ID="Add" sum="{=}"/>
                  <SubTree ID="Add" _autoremap="true" step="{total}"/>
                  <ScriptCondition code="!_hidden"/>
                </Sequence></BehaviorTree>
                <TreeNodesModel><SubTree ID="Add"><input_port name="step" default="100"/></SubTree></TreeNodesModel>""");
        DryRun run = new DryRun(tree, "");
        assertThat(run.ticks(2)).isEqualTo("S, S");
        assertThat(Stream.of("total", "sum", "own", "calls", "Add_own", "Add_own_2")
                        .map(key -> run.blackboard().number(key).get(run.slot)))
                .containsExactly(10f, 215f, 2f, 6f, 2f, 2f);
    }

    @Test
    void unknownNodesKeepTheirNamesAndRemappedPorts() {
        Tree tree = DryRun.file(definition("Main", "<Rate hz=\"1\"><SubTree ID=\"Go\" to=\"{target}\"/></Rate>")
                + definition("Go", """
                        <Sequence><Move name="there" goal="{to}" path="{path}" class="a" id="3" note=""/>
                        <Wait wait_duration="5"/><SubTree ID="Elsewhere" a="{to}"/></Sequence>"""));
        assertThat(tree.asContent().toString())
                .isEqualTo(
                        "{class=Rate, hz=1, children=[{class=MemorySequence, children=["
                                + "{class=Move, name=there, goal={target}, path={Go_path}, _class=a, id=3, note=}, "
                                + "{class=CustomWait, name=Wait, wait_duration=5}, {class=Subtree, tree=Elsewhere, a={target}}]}]}");
    }

    @Test
    void keysGetTheTypesThatTheirUsesShow() {
        Tree tree = DryRun.tree("<Script code=\"a := b; b := '1'; c := !d; e := f * 2; hour := 1\"/>");
        assertThat(tree.parameter("blackboard").value().toString())
                .isEqualTo("{a={type=text, value=}, b={type=text, value=}, c=false, d=false, e=0, f=0, hour_2=0}");
    }

    @Test
    void includesAreFoundBesideTheFileOrAboveItAndReadOnce() {
        Map<String, String> files = Map.of(
                "a/b/main.xml",
                "<root><include path=\"near.xml\"/><include path=\"lib/far.xml\"/>"
                        + definition("Main", "<SubTree ID=\"Near\"/>") + "</root>",
                "a/b/near.xml",
                "<root><include path=\"../../lib/far.xml\"/>" + definition("Near", "<SubTree ID=\"Far\"/>") + "</root>",
                "lib/far.xml",
                "<root main_tree_to_execute=\"Spare\">" + definition("Far", "<A/>") + definition("Spare", "<B/>")
                        + "</root>");
        assertThat(DryRun.read(files, "a/b/main.xml", null).type()).isEqualTo("A");
        assertThat(DryRun.read(files, "a/b/main.xml", "spare").type()).isEqualTo("B");
    }

    @Test
    void anUntidyFileGivesTheSameTree() {
        String untidy =
                "\uFEFF\r\n<?xml version=\"1.0\"?>\r\n<!-- it's a & b --><ROOT btcpp_format=' 4 '>\r\n<behaviortree id=' Main '>"
                        + "<!-- \" --><sequence _SKIPIF='a &&\r\n b<2' _while=''><sleep MSEC=' 1000 '/></sequence></behaviortree></ROOT>";
        assertThat(DryRun.read(Map.of("t.xml", untidy), "t.xml", null).asContent())
                .isEqualTo(DryRun.tree("<Sequence _skipIf=\"a &amp;&amp; b &lt; 2\"><Sleep msec=\"1000\"/></Sequence>")
                        .asContent());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            <Sequence/>                               # <Sequence> takes at least 1 child, got 0
            <Action ID="A"><B/></Action>              # <Action> takes 0 children, got 1
            <Action/>                                 # needs the attribute "ID"
            <Repeat><A/></Repeat>                     # needs the attribute "num_cycles"
            <Sleep msec="1.5"/>                       # must be a {key} or a whole number from 0 up
            <Parallel success_count="2"><A/></Parallel> # from -2 to 1, got "2"
            <RunOnce then_skp="true"><A/></RunOnce>   # did you mean "then_skip"?
            <A _skipIff="a"/>                         # did you mean "_skipIf"?
            <A to="1" To="2"/>                        # is already set
            <A>words</A>                              # holds text
            <A at="json:[1,"/>                        # is not valid
            <A _skipIf="a = 1"/>                      # compare with ==
            <Script code="a := b & 1"/>               # no bitwise operators
            <Script code="a := b .. 'c'"/>            # cannot be joined
            <Script code="a := 'x'; a += 1"/>         # 'x' is used as a number
            <Script code="a := (1"/>                  # expected ) but found the end
            <Script code="{a}"/>                      # cannot come from the blackboard
            <LoopInt queue="{q}"><A/></LoopInt>       # holds no lists
            <TryCatch catch_on_halt="true"><A/><B/></TryCatch> # _onHalted
            <SubTree ID="Main"/>                      # a tree includes itself: Main -> Main
            """)
    void aNodeThatCannotBeHonouredIsAnErrorWithItsLine(String node, String message) {
        assertThatThrownBy(() -> DryRun.tree("<Fallback>\n" + node + "\n</Fallback>"))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith("t.xml:2: ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            <root BTCPP_format="3"/>                              # only BTCPP_format="4"
            <root><TreeNodesModel/></root>                        # no <BehaviorTree>
            <root><BehaviourTree/></root>                         # did you mean "BehaviorTree"?
            <root><BehaviorTree ID="A"/></root>                   # takes 1 child, got 0
            <root><BehaviorTree ID="A"/><BehaviorTree ID="A"/></root> # is also defined at t.xml:1
            <root><BehaviorTree ID="A"/><BehaviorTree ID="B"/></root> # any of A, B could be the main tree
            <root main_tree_to_execute="Mian"><BehaviorTree ID="Main"/></root> # did you mean "Main"?
            <root><include path="gone.xml"/></root>               # gone.xml: no such file
            <root><include path="../out.xml"/></root>             # outside the content folder
            <root><include path="t.xml"/></root>                  # a file includes itself
            <root><include ros_pkg="a" path="b.xml"/></root>      # ROS packages are not searched
            """)
    void aBadFileSaysHowToMendIt(String file, String message) {
        assertThatThrownBy(() -> DryRun.read(Map.of("t.xml", file), "t.xml", null))
                .hasMessageStartingWith("t.xml:1: ")
                .hasMessageContaining(message);
    }

    @Test
    void treesAndScriptsPastTheLimitsAreRefused() {
        String doubling = IntStream.range(0, 60)
                .mapToObj(i -> definition(
                        "T" + i, "<Sequence>" + ("<SubTree ID=\"T" + (i + 1) + "\"/>").repeat(2) + "</Sequence>"))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> DryRun.file(doubling)).hasMessageContaining("limit of 10000");
        String deep = IntStream.range(0, 5000)
                .mapToObj(i -> definition("T" + i, "<SubTree ID=\"T" + (i + 1) + "\"/>"))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> DryRun.file(deep)).hasMessageContaining("limit of 200");
        assertThatThrownBy(() -> DryRun.tree("<A _skipIf=\"" + "(".repeat(100) + "\"/>"))
                .hasMessageContaining("limit of 64");
        assertThatThrownBy(() -> DryRun.tree("<A _skipIf=\"" + "1+".repeat(600) + "\"/>"))
                .hasMessageContaining("limit of 1000");
    }

    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void realFilesRunAndSurviveOurJsonAndAnExport() throws IOException {
        Path folder = Path.of(System.getProperty("tickwork.corpus"), "trees", "btcpp");
        ContentSource source = ContentSource.folder(folder);
        List<String> names;
        try (Stream<Path> files = Files.walk(folder)) {
            names = files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString())
                    .toList();
        }
        assertThat(names).isNotEmpty();
        for (String name : names) {
            if (!TextFile.read(source, name).text().contains("<BehaviorTree")) {
                assertThat(Groot.palette(source, name)).isNotEmpty();
                continue;
            }
            Tree tree = BtCppReader.read(ContentFile.of(source, name), null);
            GrootTest.assertSurvivesJson(tree);
            GrootTest.assertRunsAlikeAfterExport(tree, "FollowPath=RRFRS ComputePathToPose=SFS");
        }
    }
}
