package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.SetStat;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.motion.MoveTo;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InteractionsTest {
    @ParameterizedTest
    @CsvSource({"overTime, 0.5", "afterTime, 0.2"})
    void anInterruptionKeepsOnlyGainsThatComeOverTime(String when, float left) {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'offers': {'eat': {'when': '" + when + "', 'onAbort': 'gold = 7'}}}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        long pie = tavern.sim.spawn("pie", 0, 0);
        tavern.play(1);
        assertThat(tavern.sim.is(pie, "inUse")).isTrue();
        tavern.sim.send(new SuspendMind(guest));
        tavern.play(1);

        assertThat(tavern.sim.stat(guest, "hunger")).isCloseTo(left, within(0.001f));
        assertThat(tavern.sim.stat(guest, "gold")).isEqualTo(7);
        assertThat(tavern.sim.is(pie, "inUse")).isFalse();
    }

    @Test
    void stockIsReservedByClaimsAndRunsOut() {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'stats': {'gold': 2}, 'offers': {'eat': {'users': 9, 'stock': 'gold'}}}}}");
        List<Long> guests = IntStream.range(0, 3)
                .mapToObj(i -> tavern.sim.spawn("guest", 5, 2 * i))
                .toList();
        tavern.sim.spawn("pie", 0, 0);
        tavern.play(9);
        assertThat(tavern.story()).containsExactly("eat", "eat");
        assertThat(tavern.sim.x(guests.get(2))).as("the third never set off").isEqualTo(5);
    }

    @Test
    void usersStandAtUsePointsOfAnObjectInAWall() {
        Tavern tavern = new Tavern(
                "{'map': ['.......', '...#...', '.......'], 'prefabs': {'pie': {'usePoints': [[-1, 0], [1, 0]], 'offers': {'eat': {'users': 9, 'duration': 20}}}}}");
        List<Long> guests = IntStream.range(0, 3)
                .mapToObj(i -> tavern.sim.spawn("guest", 0.5f, i + 0.5f))
                .toList();
        tavern.sim.spawn("pie", 3.5f, 1.5f);
        tavern.play(5);
        assertThat(guests.stream().map(guest -> (int) tavern.sim.x(guest))).containsExactly(2, 4, 0);
    }

    @Test
    void aConditionEndsAUseEitherWayAndAFailureIsShunnedForAWhile() {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'offers': {'eat': {'while': 'time > 5 || time < 0.2', 'until': 'hunger > 0.5'}}}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);
        tavern.play(10);
        assertThat(tavern.story()).containsExactly("~eat");
        tavern.play(3);
        assertThat(tavern.story()).containsExactly("~eat", "eat");
        assertThat(tavern.sim.stat(guest, "hunger")).isCloseTo(0.5f, within(0.02f));
    }

    @Test
    void aTradeHoldsAndChangesBothAgents() {
        List<String> heard = new ArrayList<>();
        Tavern tavern = new Tavern(
                """
                {'trees': {'pedlar': {'class': 'Roam'}}, 'prefabs': {'pedlar': {'speed': 5, 'mind': 'pedlar', 'stats': {'gold': 0},
                 'offers': {'trade': {'duration': 1, 'gains': {'hunger': 0.6, 'gold': -3}, 'objectGains': {'gold': 3}, 'when': 'afterTime'}}}}}""",
                setup -> setup.require(Claims.class).listen(new InteractionEffects() {
                    @Override
                    public void finished(int user, int object, String interaction) {
                        heard.add(user + " " + interaction + " " + object);
                    }
                }));
        long guest = tavern.sim.spawn("guest", 0, 0);
        long pedlar = tavern.sim.spawn("pedlar", 4.5f, 0);
        tavern.play(2);
        assertThat(tavern.sim.x(pedlar)).isCloseTo(4.5f, within(0.3f));
        tavern.play(2);

        assertThat(List.of(tavern.sim.stat(guest, "gold"), tavern.sim.stat(pedlar, "gold")))
                .containsExactly(-3f, 3f);
        assertThat(heard).containsExactly("1 trade 2");
        assertThat(Math.hypot(tavern.sim.x(pedlar) - 4.5, tavern.sim.y(pedlar))).isGreaterThan(2);
    }

    @Test
    void anAgentGoesAboutItsBusinessUntilItsVisitorIsNear() {
        Tavern tavern = new Tavern("""
            {'trees': {'host': {'class': 'Selector', 'children': [{'class': 'MeetNeeds'}, {'class': 'GoTo', 'to': [50, 30]}]}},
             'prefabs': {'guest': {'stats': {'hunger': 1}}, 'host': {'speed': 1, 'mind': 'host', 'stats': {'hunger': 0}, 'offers': {'talk': {'score': 1}}}}}""");
        tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("host", 50, 0);
        tavern.sim.spawn("pie", 52, 0);
        while (tavern.ended.size() < 2 && tavern.sim.tick() < 900) {
            tavern.sim.step();
        }
        assertThat(tavern.story()).containsExactly("eat", "talk");
    }

    @ParameterizedTest
    @CsvSource({"0.47, 0.29, 0.24, 0.47, 0.29, 0.24", "0.2, 0.1, 0.1, 0.2, 0.1, 0.1", "2, 1, 1, 0.5, 0.25, 0.25"})
    void outcomesComeWithTheirChances(double a, double b, double c, double shareA, double shareB, double shareC) {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'offers': {'eat': {'duration': 0, 'score': 1, 'outcomes': {'a': {'chance': %s}, 'b': {'chance': %s}, 'c': {'chance': %s}}}}}}}"
                        .formatted(a, b, c));
        tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);
        tavern.sim.step(20_000);
        int uses = tavern.ended.size();
        Map.of("a", shareA, "b", shareB, "c", shareC, "none", Math.max(0, 1 - shareA - shareB - shareC))
                .forEach((outcome, share) -> {
                    double seen = tavern.ended.stream()
                                    .filter(end -> end.outcome().equals(outcome))
                                    .count()
                            / (double) uses;
                    assertThat(seen)
                            .as(outcome)
                            .isCloseTo(share, within(3.3 * Math.sqrt(share * (1 - share) / uses) + 1e-9));
                });
        assertThat(uses).isEqualTo(10_000);
    }

    @Test
    void aPorterHaulsLogsAndDropsHisLoadWhenHeGoes() {
        Tavern tavern = new Tavern("""
                {'prefabs': {'plank': {}, 'log': {'offers': {'lift': {'score': 1, 'if': 'load == none', 'onFinish': 'take(object)'}}},
                 'saw': {'offers': {'cut': {'score': 1, 'duration': 1, 'if': 'load.is(`log`)', 'onFinish': 'remove(load); object.spawn(`plank`)'}}}}}""");
        long porter = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("saw", 0, 0);
        IntStream.range(0, 3).forEach(i -> tavern.sim.spawn("log", 9, 0));
        while (tavern.ended.size() < 5) {
            tavern.sim.step();
        }
        tavern.play(1);
        float x = tavern.sim.x(porter);
        tavern.sim.send(new Remove(porter));
        tavern.play(1);

        assertThat(tavern.sim.entities("plank")).hasSize(2);
        assertThat(tavern.sim.x(tavern.sim.entities("log")[0]))
                .isCloseTo(x, within(0.2f))
                .isLessThan(7);
        assertThat(tavern.sim.is(tavern.sim.entities("log")[0], "intangible")).isFalse();
    }

    @Test
    void theGameHearsOfAStartAndOfAnAbort() {
        List<Object> heard = new ArrayList<>();
        Tavern tavern = new Tavern(
                "{}",
                setup -> setup.require(Claims.class).listen(new InteractionEffects() {
                    @Override
                    public void started(int user, int object, String interaction) {
                        heard.add(user + " starts to " + interaction + " " + object);
                    }

                    @Override
                    public void aborted(int user, int object, String interaction) {
                        heard.add(user + " ceases to " + interaction + " " + object);
                    }
                }));
        tavern.sim.on(InteractionStarted.class, heard::add);
        long guest = tavern.sim.spawn("guest", 0, 0);
        long pie = tavern.sim.spawn("pie", 0, 0);
        tavern.play(1);

        tavern.sim.send(new Remove(pie));
        tavern.play(1);

        assertThat(heard)
                .containsExactly("1 starts to eat 2", new InteractionStarted(guest, pie, "eat"), "1 ceases to eat 2");
    }

    @Test
    void anOutcomeMultipliesTheGainAndTheNeedDoesNotFallMeanwhile() {
        Tavern tavern = new Tavern("""
                {'needs': {'hunger': {'decay': 0.05}, 'thirst': {'decay': 0.05}},
                 'prefabs': {'pie': {'offers': {'eat': {'outcomes': {'fresh': {'chance': 0}, 'stale': {'chance': 1, 'multiply': 0.5}}}}}}}""");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);

        tavern.play(2);

        assertThat(tavern.sim.stat(guest, "hunger")).isCloseTo(0.5f, within(0.01f));
        assertThat(tavern.sim.stat(guest, "thirst")).isCloseTo(0.9f, within(0.01f));
    }

    @Test
    void anObjectThatClosesWhileItsUserWalksIsGivenUpForOneThatIsOpen() {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'stats': {'gold': 1}, 'offers': {'eat': {'if': 'object.gold > 0'}}}}}");
        tavern.sim.spawn("guest", 0, 0);
        long near = tavern.sim.spawn("pie", 3, 0);
        tavern.play(0.5);
        tavern.sim.send(new SetStat(near, "gold", 0));
        long far = tavern.sim.spawn("pie", 9, 0);

        tavern.play(7);

        assertThat(tavern.ended).extracting(InteractionEnded::object).containsExactly(far);
    }

    @Test
    void stockThatIsBeingEatenIsNotReservedAsWell() {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'stats': {'gold': 2}, 'offers': {'eat': {'users': 9, 'stock': 'gold', 'duration': 9}}}}}");
        tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);
        tavern.play(1);
        long late = tavern.sim.spawn("guest", 9, 0);

        tavern.play(1);

        assertThat(tavern.claimsOf(late)).hasSize(1);
    }

    @Test
    void eachUserTakesTheNearestUsePointThatIsFree() {
        Tavern tavern = new Tavern(
                "{'prefabs': {'pie': {'usePoints': [[6, 1], [2, 3], [4, -2]], 'offers': {'eat': {'duration': 20}}}}}");
        tavern.sim.spawn("pie", 0, 0);
        List<Long> guests = List.of(
                tavern.sim.spawn("guest", 1, 4), tavern.sim.spawn("guest", 0, 2), tavern.sim.spawn("guest", 0, 0));

        tavern.play(5);

        assertThat(guests.stream()
                        .map(guest -> Math.round(tavern.sim.x(guest)) + "," + Math.round(tavern.sim.y(guest))))
                .containsExactly("2,3", "4,-2", "6,1");
    }

    @Test
    void aHostBreaksOffWhenANeedOfHisOwnTurnsCriticalAndIsLeftAloneWhileItIsOrWhileHeHasOrders() {
        Tavern tavern = new Tavern("""
                {'needs': {'thirst': {'criticalBelow': 0.1}}, 'choice': {'cooldown': 0.1}, 'trees': {'host': {'class': 'Wait'}},
                 'prefabs': {'host': {'speed': 1, 'mind': 'host', 'stats': {'thirst': 1}, 'offers': {'talk': {'score': 1, 'duration': 9}}}}}""");
        long guest = tavern.sim.spawn("guest", 0, 0);
        long host = tavern.sim.spawn("host", 1, 0);
        tavern.play(1);
        assertThat(tavern.story()).isEmpty();

        tavern.sim.send(new SetStat(host, "thirst", 0));
        tavern.play(2);
        assertThat(tavern.story()).containsExactly("~talk");
        assertThat(tavern.claimsOf(guest)).isEmpty();

        tavern.sim.send(new SetStat(host, "thirst", 1));
        tavern.sim.send(new MoveTo(host, 5, 0));
        tavern.play(3);
        assertThat(tavern.claimsOf(guest)).isEmpty();

        tavern.play(3);
        assertThat(tavern.claimsOf(guest)).hasSize(1);
    }

    @Test
    void aSaveInMidMealGoesOnUnderAPatchWithItsOutcomeItsNewTagsAndItsPlace() {
        String menu =
                "{'tags': ['seated', 'busy'], 'prefabs': {'pie': {'usePoints': [[0, 0]], 'offers': {'eat': {%s}}}}}";
        Tavern before = new Tavern(
                menu.formatted("'grants': 'seated', 'outcomes': {'fresh': {'chance': 0}, 'stale': {'chance': 1}}"));
        Tavern after = new Tavern(
                menu.formatted("'grants': 'busy', 'outcomes': {'stale': {'chance': 0}, 'fresh': {'chance': 1}}"));
        long first = before.sim.spawn("guest", 0, 0);
        before.sim.spawn("pie", 0, 0);
        before.sim.spawn("guest", 2, 0);
        before.play(1);
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        before.sim.save(save);

        after.sim.load(new ByteArrayInputStream(save.toByteArray()));
        assertThat(after.sim.entities("seated")).isEmpty();
        assertThat(after.sim.entities("busy")).containsExactly(first);

        after.play(8);
        assertThat(after.ended).extracting(InteractionEnded::outcome).containsExactly("stale", "fresh");
        assertThat(after.sim.entities("inUse")).isEmpty();
    }
}
