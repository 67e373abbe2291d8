package dev.tickwork.insights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Remove;
import dev.tickwork.Simulation;
import dev.tickwork.bt.Trees;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Wording;
import dev.tickwork.smartobjects.Claims;
import dev.tickwork.smartobjects.Memories;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationsTest {
    private static final String TAVERN = """
            {'stats': {'hunger': {'min': 0, 'max': 1}, 'gold': {}},
             'needs': {'hunger': {'criticalBelow': 0.25}}, 'choice': {'within': 0, 'best': 2},
             'memories': {'fond': {'liking': 2, 'seconds': 10}, 'scarred': {'permanentAfter': 1}},
             'trees': {'guest': {'class': 'MeetNeeds'}},
             'prefabs': {
               'guest': {'speed': 3, 'stats': {'gold': 7, 'hunger': 0.2, 'health': 8}, 'mind': 'guest',
                         'team': 'red', 'personality': {'eat': 1.5}},
               'pie': {'offers': {'eat': {'duration': 2, 'score': 0.4, 'gains': {'hunger': 0.6}}}}}}""";
    private static final String SENTRY = """
            {'blackboard': {'alert': false, 'mood': 'calm', 'loot': {'value': 0.33333, 'shared': true}, 'foe': {'type': 'entity'}},
             'prefabs': {'sentry': {'mind': 'watch'}, 'rock': {}},
             'trees': {
               'rest': {'class': 'Guard', 'if': '!alert', 'children': [{'class': 'Wait', 'seconds': 5}]},
               'watch': {'class': 'Selector', 'children': [
                 {'class': 'Check', 'if': 'alert'}, {'class': 'Subtree', 'tree': 'rest'}, {'class': 'Subtree', 'tree': 'rest'}]}}}""";

    private static List<String> resting(String check) {
        return List.of(
                "Selector RUNNING",
                " Check (if alert)" + check,
                " Guard (if !alert) RUNNING",
                "  Wait (seconds 5) RUNNING",
                " Guard (if !alert)",
                "  Wait (seconds 5)");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "-0.0, 0",
        "0.33333, 0.333",
        "-12.46, -12.5",
        "99.99, 100",
        "1234.5, 1235",
        "2, 2",
        "3e20, 3E+20"
    })
    void numbersHaveAboutThreeDigits(float number, String text) {
        assertThat(Wording.number(number)).isEqualTo(text);
    }

    @Test
    void statusHasHealthFirstAndOnlyWhatIsTrue() {
        Onlooker onlooker = Onlooker.of(TAVERN);
        Simulation sim = onlooker.sim;
        long guest = sim.spawn("guest", 0, 0);
        long pie = sim.spawn("pie", 3, 0);
        sim.get(World.class).definitions().stats().get("health").set(Entity.slot(guest), 6);
        assertThat(onlooker.told(Insights.STATUS, guest))
                .containsExactly("health 6 0 8", "hunger! 0.2 0 1", "gold: 7", "team: red");
        assertThat(onlooker.told(Insights.STATUS, pie)).isEmpty();

        sim.step();
        assertThat(onlooker.told(Insights.STATUS, guest)).contains("goal: 3, 0", "claimed: eat at pie 2.1 (walking)");
        for (int i = 0; i < 100 && sim.get(Claims.class).activity(Entity.slot(guest)) == null; i++) {
            sim.step();
        }
        sim.step(29);
        assertThat(onlooker.told(Insights.STATUS, guest))
                .contains("doing: eat at pie 2.1", "progress 0.5 0 1", "hunger 0.5 0 1");
        sim.send(new SuspendMind(guest));
        sim.step();
        assertThat(onlooker.told(Insights.STATUS, guest)).contains("mind: suspended");
    }

    @Test
    void aChoiceShowsItsTermsUntilItIsRewound() {
        Onlooker onlooker = Onlooker.of(TAVERN);
        Simulation sim = onlooker.sim;
        long guest = sim.spawn("guest", 0, 0);
        long near = sim.spawn("pie", 20, 0);
        sim.spawn("pie", 60, 0);
        sim.get(Memories.class).remember(Entity.slot(guest), "fond", Entity.slot(near));
        Snapshot before = sim.snapshot();
        onlooker.select(Entity.NONE);
        assertThat(onlooker.told(Insights.CHOICE, guest)).containsExactly("choice: none since watching began");

        sim.step(5);
        boolean tookNear = sim.get(Claims.class).objectOf(Entity.slot(guest)) == Entity.slot(near);
        // Discomfort falls from 0.8 squared to 0.2 squared, and a score halves at 20 cells.
        assertThat(onlooker.told(Insights.CHOICE, guest))
                .containsExactly(
                        "tick: 1, for a critical need",
                        (tookNear ? "*" : "") + "eat at pie 2.1|0.6|0.4|1.5|2|0.5|1.5",
                        (tookNear ? "" : "*") + "eat at pie 3.1|0.6|0.4|1.5|1|0.25|0.375");
        sim.restore(before);
        assertThat(onlooker.told(Insights.CHOICE, guest)).containsExactly("choice: none noted up to this tick");
    }

    @Test
    void memoriesSayWhatTheyAreAboutAndHowLongTheyLast() {
        Onlooker onlooker = Onlooker.of(TAVERN);
        long guest = onlooker.sim.spawn("guest", 0, 0);
        Memories memories = onlooker.sim.get(Memories.class);
        memories.remember(Entity.slot(guest), "scarred", -1);
        memories.remember(Entity.slot(guest), "fond", Entity.slot(onlooker.sim.spawn("pie", 50, 0)));
        onlooker.sim.step(45);
        assertThat(onlooker.told(Insights.MEMORIES, guest))
                .containsExactly("fond|pie 2.1|1|8.5 s", "scarred||1|permanent");
    }

    @Test
    void theBlackboardListsEveryKeyOfAnAgent() {
        Onlooker onlooker = Onlooker.of(SENTRY);
        long sentry = onlooker.sim.spawn("sentry", 0, 0);
        long rock = onlooker.sim.spawn("rock", 5, 0);
        onlooker.sim.get(Blackboard.class).entity("foe").set(Entity.slot(sentry), Entity.slot(rock));
        assertThat(onlooker.told(Insights.BLACKBOARD, sentry))
                .containsExactly("alert: false", "mood: \"calm\"", "loot (shared): 0.333", "foe: rock 2.1");
        assertThat(onlooker.told(Insights.BLACKBOARD, rock)).isEmpty();
    }

    @Test
    void whatRunsIsKnownFromTheStoreAndTheRestFromTheSelectedAgentsLastThought() {
        Onlooker onlooker = Onlooker.of(SENTRY);
        Simulation sim = onlooker.sim;
        long sentry = sim.spawn("sentry", 0, 0);
        long other = sim.spawn("sentry", 5, 0);
        sim.step();
        onlooker.select(sentry);
        assertThat(onlooker.told(Insights.MIND, sentry)).isEqualTo(resting(""));
        sim.step();
        assertThat(onlooker.told(Insights.MIND, sentry)).isEqualTo(resting(" FAILURE"));
        assertThat(onlooker.told(Insights.MIND, other)).isEqualTo(resting(""));
        sim.restore(sim.snapshot());
        assertThat(onlooker.told(Insights.MIND, sentry)).isEqualTo(resting(""));

        sim.get(Blackboard.class).flag("alert").set(Entity.slot(sentry), true);
        sim.step();
        assertThat(onlooker.told(Insights.MIND, sentry))
                .startsWith(
                        "Selector SUCCESS", " Check (if alert) SUCCESS", " Guard (if !alert)", "  Wait (seconds 5)");
        sim.send(new Remove(sentry));
        sim.step();
        long heir = sim.spawn("sentry", 0, 0);
        assertThat(Entity.slot(heir)).isEqualTo(Entity.slot(sentry));
        assertThat(onlooker.told(Insights.MIND, heir)).startsWith("Selector", " Check (if alert)");
    }

    @Test
    void aGamesOwnTraceGoesOnBesideTheSelection() {
        Onlooker onlooker = Onlooker.of(SENTRY);
        long sentry = onlooker.sim.spawn("sentry", 0, 0);
        onlooker.sim.spawn("sentry", 5, 0);
        Set<Integer> traced = new TreeSet<>();
        onlooker.sim.get(Trees.class).trace((slot, node, status) -> traced.add(slot));
        onlooker.select(sentry);
        onlooker.sim.step();
        assertThat(traced).containsExactly(1, 2);
        onlooker.sim.get(Trees.class).trace(null);
        onlooker.sim.step();
        assertThat(onlooker.told(Insights.MIND, sentry)).isEqualTo(resting(" FAILURE"));
    }

    @Test
    void aLeafShowsTheMeaningThatItsPrefabGivesItAndAScriptItsLine() {
        Onlooker onlooker = Onlooker.of("""
                {'scripts': {'inline': {'fly': '1,1,0,0,-1,2, 0,0,1,1,-1,2,'}}, 'trees': {'act': {'class': 'Move'}},
                 'prefabs': {'ufo': {'mind': 'fly'},
                   'bat': {'mind': 'act', 'leaves': {'Move': {'class': 'RunScript', 'script': 'fly'}}},
                   'owl': {'mind': 'act', 'leaves': {'Move': {'class': 'Wait', 'seconds': 9}}}}}""");
        long ufo = onlooker.sim.spawn("ufo", 0, 0);
        long bat = onlooker.sim.spawn("bat", 5, 0);
        long owl = onlooker.sim.spawn("owl", 9, 0);
        onlooker.sim.step(3);
        assertThat(onlooker.told(Insights.MIND, ufo)).containsExactly("fly (line 2 of 2) RUNNING");
        assertThat(onlooker.told(Insights.MIND, bat))
                .containsExactly("Move (RunScript, script fly, line 2 of 2) RUNNING");
        assertThat(onlooker.told(Insights.MIND, owl)).containsExactly("Move (Wait, seconds 9) RUNNING");
    }
}
