package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.MindFailed;
import dev.tickwork.logic.ReplaceMind;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Host;
import dev.tickwork.state.Entity;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodesTest {
    private static Scenario.Builder with(Tree tree) {
        return Scenario.builder()
                .use(new BehaviorTrees(), setup -> setup.condition("Boom", slot -> 1 / (slot - 1) > 0))
                .json("""
                {"tickRate": 1, "blackboard": {"a": 0, "b": 0, "foe": {"type": "entity"}, "mood": "calm", "alarm": {"value": false, "shared": true}},
                 "prefabs": {"agent": {"mind": "tree"}, "red": {"extends": "agent", "group": "red", "blackboard": {"a": 7}}}}""")
                .set("trees.tree", tree);
    }

    private static float key(Simulation sim, String name, long entity) {
        return sim.get(Blackboard.class).number(name).get(Entity.slot(entity));
    }

    private static String after(int ticks, Tree tree) {
        Simulation sim = with(tree).build().start(1);
        long agent = sim.spawn("agent", 0, 0);
        sim.step(ticks);
        return (int) key(sim, "a", agent) + " " + (int) key(sim, "b", agent);
    }

    @Test
    void aParallelThatHasFinishedStartsAfresh() {
        assertThat(after(
                        6, Tree.parallel(Tree.set("a += 1"), Tree.memorySequence(Tree.waitFor(1), Tree.set("b += 1")))))
                .isEqualTo("3 3");
    }

    @Test
    void anEndlessRepeatOfAnInstantChildLetsTheTickEnd() {
        assertThat(after(5, Tree.node("Repeat", Tree.set("a += 1")))).isEqualTo("5 0");
        assertThat(key0(Tree.repeat(999, Tree.repeat(999, Tree.repeat(999, Tree.set("a += 1"))))))
                .isBetween(9900, 10_000);
    }

    private static int key0(Tree tree) {
        return Integer.parseInt(after(1, tree).replace(" 0", ""));
    }

    @Test
    void drawsByWeight() {
        Simulation sim = with(Tree.node(
                        "RandomChoice",
                        Tree.set("a += 1").with("weight", 3),
                        Tree.set("b += 1"),
                        Tree.leaf("Boom").with("weight", 0)))
                .build()
                .start(1);
        long agent = sim.spawn("agent", 0, 0);
        sim.step(4000);
        assertThat(key(sim, "a", agent)).isCloseTo(3000, within(100f));
        assertThat(key(sim, "a", agent) + key(sim, "b", agent)).isEqualTo(4000);
    }

    @Test
    void aRandomSequenceRunsEachChildOnceInEitherOrder() {
        assertThat(after(50, Tree.node("RandomSequence", Tree.set("a += 1"), Tree.set("b += 1"))))
                .isEqualTo("50 50");
        assertThat(after(50, Tree.node("RandomSelector", Tree.set("a += 1"), Tree.set("b += 1"))))
                .matches("[1-3]\\d [1-3]\\d");
    }

    @Test
    void utilityFollowsTheScoresAndFallsBack() {
        assertThat(after(
                        10,
                        Tree.node(
                                "Utility",
                                Tree.set("a += 1").with("score", "4 - a"),
                                Tree.set("b += 1").with("score", 1.5),
                                Tree.node("Fail").with("score", 9))))
                .isEqualTo("3 7");
    }

    @Test
    void aLimitIsSharedAndFreedByDeath() {
        Simulation sim = with(Tree.node("Limit", Tree.node("Repeat", Tree.set("a += 1")))
                        .with("pool", "door")
                        .with("count", 2))
                .build()
                .start(1);
        List<Long> agents =
                Stream.generate(() -> sim.spawn("agent", 0, 0)).limit(3).toList();
        sim.send(new Remove(agents.get(0)), 3, 0);
        sim.step(5);
        assertThat(List.of(key(sim, "a", agents.get(1)), key(sim, "a", agents.get(2))))
                .containsExactly(5f, 2f);
    }

    @Test
    void subtreesTakeParameters() {
        Tree add = Tree.set("a += $by").with("parameters", Map.of("by", 1));
        assertThat(after(
                        1,
                        Tree.sequence(Tree.subtree("add"), Tree.subtree("add").with("by", 10))
                                .withSubtree("add", add)))
                .isEqualTo("11 0");
    }

    @Test
    void refusesASubtreeThatIncludesItselfOrGrowsPastTheLimit() {
        assertThatThrownBy(with(Tree.subtree("other")).set("trees.other", Tree.invert(Tree.subtree("tree")))::build)
                .hasMessageContaining("a tree includes itself: tree -> other -> tree");
        Tree bomb = Tree.subtree("t0").withSubtree("t40", Tree.node("Fail"));
        for (int i = 0; i < 40; i++) {
            bomb = bomb.withSubtree("t" + i, Tree.sequence(Tree.subtree("t" + (i + 1)), Tree.subtree("t" + (i + 1))));
        }
        assertThatThrownBy(with(bomb)::build).hasMessageContaining("limit of 10000 nodes");
    }

    @Test
    void reportsEachFaultOfATreeWithItsLine() {
        assertThatThrownBy(with(Tree.node("Fail")).json("""
                {"trees": {"bad": {"class": "Selector", "children": [
                  {"class": "Wander", "raduis": 3},
                  {"class": "Invert"},
                  {"class": "Wait", "seconds": -1},
                  {"class": "Subtree", "tree": "tre"}]}}}""")::build).hasMessage("""
                        json:2:33: unknown key "raduis"; did you mean "radius"?
                        json:3:13: Invert takes one child, got 0
                        json:4:32: "seconds" must be a number of at least 0, got "-1"
                        json:5:32: unknown tree "tre"; did you mean "tree"?""");
    }

    @Test
    void prefabsGiveALeafTheirOwnMeanings() {
        Scenario.Builder builder = with(Tree.leaf("Greet")).set("prefabs.red.leaves.Greet", Tree.set("b = 2"));
        assertThatThrownBy(builder::build).hasMessageContaining("uses Greet, which agent gives no meaning");

        Simulation sim = builder.set("prefabs.agent.leaves.Greet", Tree.set("b = 1"))
                .build()
                .start(1);
        List<Long> agents = List.of(sim.spawn("agent", 0, 0), sim.spawn("red", 0, 0));
        sim.step();
        assertThat(agents.stream().map(agent -> key(sim, "b", agent))).containsExactly(1f, 2f);
    }

    @Test
    void aSharedKeyIsOneValueForEachGroup() {
        Simulation sim = with(Tree.selector(
                        Tree.guard("alarm && mood == 'calm'", Tree.set("b = 1")),
                        Tree.guard("x > 0", Tree.set("alarm = true"))))
                .build()
                .start(1);
        List<Long> agents = List.of(sim.spawn("red", 1, 0), sim.spawn("red", 0, 0), sim.spawn("agent", 0, 0));
        sim.step(2);
        assertThat(agents.stream().map(agent -> key(sim, "b", agent))).containsExactly(1f, 1f, 0f);
    }

    @Test
    void anEntityKeyReadsThroughToItsEntityUntilThatIsGone() {
        Simulation sim = with(Tree.memorySequence(
                        Tree.set("foe = nearest('red', 9)"),
                        Tree.node("Repeat", Tree.set("b = foe == none ? -1 : foe.a + distance(foe)"))))
                .build()
                .start(1);
        long agent = sim.spawn("agent", 0, 0);
        sim.send(new Remove(sim.spawn("red", 3, 4)));
        sim.step();
        assertThat(key(sim, "b", agent)).isEqualTo(12);
        sim.step();
        assertThat(key(sim, "b", agent)).isEqualTo(-1);
    }

    @Test
    void slowMindsThinkInTurns() {
        Simulation sim = with(Tree.set("world.a += 1"))
                .set("prefabs.agent.thinkEvery", 4)
                .build()
                .start(1);
        IntStream.range(0, 8).forEach(i -> sim.spawn("agent", 0, 0));
        for (int tick = 1; tick <= 5; tick++) {
            sim.step();
            assertThat(sim.get(Blackboard.class).number("a").get(Entity.WORLD)).isEqualTo(2 * tick);
        }
    }

    @Test
    void aThrowingLeafMayStopOnlyItsOwnMind() {
        Tree tree = Tree.node("Limit", Tree.sequence(Tree.set("a += 1"), Tree.leaf("Boom")))
                .with("pool", "door");
        Simulation sim = with(tree).set("minds.onError", "suspend").build().start(1);
        List<MindFailed> failures = new ArrayList<>();
        sim.on(MindFailed.class, failures::add);
        List<Long> agents = List.of(sim.spawn("agent", 0, 0), sim.spawn("agent", 0, 0));
        sim.step(3);
        assertThat(failures)
                .singleElement()
                .matches(failure -> failure.error().getMessage().contains("entity 1.1 (agent): node Boom"));
        assertThat(agents.stream().map(agent -> key(sim, "a", agent))).containsExactly(1f, 3f);
    }

    @Test
    void aHaltThatThrowsKeepsNoPlaceInAPool() {
        Tree tree = Tree.guard(
                "a == 0",
                Tree.node("Limit", Tree.parallel(Tree.leaf("Clumsy"), Tree.set("a = 1")))
                        .with("pool", "door"));
        Simulation sim = with(tree)
                .set("minds.onError", "suspend")
                .use(setup -> setup.action("Clumsy", new Action() {
                    @Override
                    public boolean canStart(int slot) {
                        return true;
                    }

                    @Override
                    public Status tick(int slot) {
                        return Status.RUNNING;
                    }

                    @Override
                    public void halt(int slot) {
                        throw new IllegalStateException();
                    }
                }))
                .build()
                .start(1);
        sim.spawn("agent", 0, 0);
        long second = sim.spawn("agent", 0, 0);
        sim.step(2);
        assertThat(key(sim, "a", second)).isEqualTo(1);
    }

    @Test
    void aLeafReachesTheGamesOwnObjects() {
        Map<Long, Integer> visits = new TreeMap<>();
        Simulation sim = with(Tree.leaf("Visit"))
                .use(setup -> {
                    Host host = setup.require(Host.class);
                    setup.effect("Visit", slot -> host.get(LongConsumer.class).accept(host.id(slot)));
                })
                .build()
                .start(1);
        sim.get(Host.class).attach((LongConsumer) id -> visits.merge(id, 1, Integer::sum));
        sim.get(Host.class).identify(sim.spawn("agent", 0, 0), 77);
        sim.step(2);
        assertThat(visits).isEqualTo(Map.of(77L, 2));
    }

    @Test
    void tellsEditorsWhatEachNodeTakes() {
        assertThat(with(Tree.node("Fail")).build().start(1).get(Trees.class).kinds())
                .contains(
                        new NodeKind("Limit", 1, 1, false, List.of("pool", "count")),
                        new NodeKind("Wander", 0, 0, false, List.of("radius", "pause")),
                        new NodeKind("Boom", 0, 0, true, List.of()));
    }

    @ParameterizedTest
    @CsvSource({
        "RandomSequence, Skip Skip, SKIPPED",
        "RandomSequence, Skip Succeed, SUCCESS",
        "RandomSequence, Skip Fail, FAILURE",
        "RandomSelector, Skip Skip, SKIPPED",
        "RandomSelector, Skip Fail, FAILURE",
        "RandomChoice, Skip Skip, SKIPPED",
        "RandomChoice, Skip Succeed, SUCCESS",
        "Utility, Skip Skip, SKIPPED",
        "Utility, Skip Fail, FAILURE",
        "Utility, Fail Skip, FAILURE",
        "Utility, Skip Succeed, SUCCESS",
        "Sequence, Skip Skip, SKIPPED",
        "Selector, Skip Fail, FAILURE"
    })
    void aSkippedChildCountsAsAbsent(String parent, String children, Status expected) {
        Tree[] below = Stream.of(children.split(" "))
                .map(type -> type.equals("Skip") ? skipped() : Tree.node(type))
                .map(child -> parent.equals("Utility") ? child.with("score", 1) : child)
                .toArray(Tree[]::new);

        assertThat(statuses(8, with(Tree.node(parent, below)))).containsOnly(expected);
    }

    @Test
    void aSkipIsSeenThroughOtherNodesAndThroughAPrefabsOwnLeaf() {
        Tree nested = Tree.sequence(Tree.selector(skipped(), skipped()), Tree.invert(skipped()), Tree.leaf("Rest"));

        assertThat(statuses(1, with(nested).set("prefabs.agent.leaves.Rest", skipped())))
                .containsExactly(Status.SKIPPED);
    }

    @ParameterizedTest
    @CsvSource({
        "RandomSequence, weight, SUCCESS",
        "RandomSelector, weight, FAILURE",
        "RandomChoice, weight, FAILURE",
        "Utility, score, FAILURE"
    })
    void aNodeWithNoChildWorthTryingEndsAtOnce(String parent, String worth, Status expected) {
        assertThat(statuses(1, with(Tree.node(parent, Tree.leaf("Boom").with(worth, 0)))))
                .containsExactly(expected);
    }

    @Test
    void aRandomNodeResumesItsRunningChildAndIsNotSkippedOnceItHasRun() {
        Tree leavesOff =
                Tree.node("Skip", Tree.node("Wait")).with("if", "time > 2").with("recheck", true);

        assertThat(statuses(3, with(Tree.node("RandomSequence", leavesOff))))
                .containsExactly(Status.RUNNING, Status.RUNNING, Status.SUCCESS);
    }

    @Test
    void loyaltyKeepsTheRunningChildUntilAnotherLeadsByMoreOrItsOwnScoreIsGone() {
        Tree work = Tree.node("Repeat", Tree.set("a += 1"));
        Tree rest = Tree.node("Repeat", Tree.set("b += 1"));

        assertThat(after(
                        10,
                        Tree.node("Utility", work.with("score", 2.5), rest.with("score", "a"))
                                .with("loyalty", 3)))
                .isEqualTo("6 4");
        assertThat(after(
                        10,
                        Tree.node("Utility", work.with("score", "3 - a"), rest.with("score", 1))
                                .with("loyalty", 9)))
                .isEqualTo("3 7");
    }

    @Test
    void faultsBelowAnUnknownNodeInCountsOfChildrenAndBetweenPoolsAreAllReported() {
        Tree door = Tree.node("Limit", Tree.node("Wait")).with("pool", "door");
        Tree tree = Tree.node(
                "Selektor", Tree.node("Sequence"), Tree.node("IfElse", Tree.node("Fail")), door, door.with("count", 2));

        assertThatThrownBy(with(tree)::build)
                .hasMessageContainingAll(
                        "did you mean \"Selector\"?",
                        "Sequence takes 1 or more children, got 0",
                        "IfElse takes 2 to 3 children, got 1",
                        "the pool door has a count of 1 elsewhere");
    }

    @Test
    void aSavedAgentGoesOnInTheSameTreeAndRestartsInAnotherGivingUpItsPlaceInAPool() {
        Function<String, Tree> behind =
                pool -> Tree.node("Limit", Tree.memorySequence(Tree.set("a += 1"), Tree.node("Wait")))
                        .with("pool", pool);
        Simulation saved = with(behind.apply("door"))
                .set("trees.other", behind.apply("gate"))
                .build()
                .start(1);
        long agent = saved.spawn("agent", 0, 0);
        saved.step();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        saved.save(save);
        Function<Tree, List<Float>> startsUnder = patched -> {
            Simulation sim = with(patched)
                    .set("trees.other", behind.apply("gate"))
                    .set("trees.spare", behind.apply("door"))
                    .build()
                    .start(1);
            sim.load(new ByteArrayInputStream(save.toByteArray()));
            long newcomer = sim.spawn("agent", 0, 0);
            sim.send(new ReplaceMind(newcomer, "spare"));
            sim.step();
            return List.of(key(sim, "a", agent), key(sim, "a", newcomer));
        };

        assertThat(startsUnder.apply(behind.apply("door"))).containsExactly(1f, 0f);
        assertThat(startsUnder.apply(behind.apply("gate"))).containsExactly(2f, 1f);
    }

    @Test
    void aTraceTellsOfEachNodeAsItEndsAndOfWhatIsHalted() {
        assertThat(secondTick(Tree.selector(Tree.guard("time > 1", Tree.node("Succeed")), Tree.node("Wait"))))
                .containsExactly("Succeed SUCCESS", "Wait halted", "Guard SUCCESS", "Selector SUCCESS");
    }

    @Test
    void aNodeThatEndsByItselfIsNotHaltedAndIsToldOfBeforeItsSibling() {
        assertThat(secondTick(Tree.sequence(Tree.node("Succeed", Tree.waitFor(1)), Tree.set("a = 1"))))
                .containsExactly("Wait SUCCESS", "Succeed SUCCESS", "Set SUCCESS", "Sequence SUCCESS");
    }

    @Test
    void aLeafKeepsItsUsualMeaningForPrefabsThatGiveItNoOther() {
        Simulation sim = with(Tree.sequence(Tree.leaf("Boom"), Tree.set("b = 1")))
                .set("prefabs.red.leaves.Boom", Tree.node("Fail"))
                .build()
                .start(1);
        List<Long> agents = List.of(sim.spawn("red", 0, 0), sim.spawn("agent", 0, 0));

        sim.step();

        assertThat(agents.stream().map(agent -> key(sim, "b", agent))).containsExactly(0f, 1f);
    }

    private static List<String> secondTick(Tree tree) {
        Simulation sim = with(tree).build().start(1);
        sim.spawn("agent", 0, 0);
        sim.step();
        List<String> heard = new ArrayList<>();
        sim.get(Trees.class).trace(new TreeTrace() {
            @Override
            public void ticked(int slot, Tree node, Status status) {
                heard.add(node.type() + " " + status);
            }

            @Override
            public void halted(int slot, Tree node) {
                heard.add(node.type() + " halted");
            }
        });
        sim.step();
        return heard;
    }

    private static Tree skipped() {
        return Tree.node("Skip", Tree.leaf("Boom")).with("if", "true");
    }

    /** What the root says on each tick. */
    private static List<Status> statuses(int ticks, Scenario.Builder builder) {
        Simulation sim = builder.build().start(1);
        Map<Long, Status> lastOfTick = new TreeMap<>();
        sim.get(Trees.class).trace((slot, node, status) -> lastOfTick.put(sim.tick(), status));
        sim.spawn("agent", 0, 0);
        sim.step(ticks);
        return List.copyOf(lastOfTick.values());
    }
}
