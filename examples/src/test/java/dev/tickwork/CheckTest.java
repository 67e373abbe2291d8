package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.content.Fault;
import dev.tickwork.content.Findings;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.examples.cinema.Cinema;
import dev.tickwork.examples.crawl.Crawl;
import dev.tickwork.examples.shooter.Shooter;
import dev.tickwork.examples.siege.Siege;
import dev.tickwork.examples.village.Village;
import dev.tickwork.smartobjects.SmartObjects;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    private static final String INN = """
            {map: {rows: [".......", "#######", "..#...."]},
             stats: {thirst: {min: 0, max: 1}}, needs: {thirst: {decay: 0.1}},
             prefabs: {guest: {speed: 1, stats: {thirst: 1}, mind: visit}, tap: {offers: {drink: {gains: {thirst: 1}}}}},
             trees: {visit: {class: MeetNeeds}},
             entities: [{prefab: guest, at: [0.5, 0.5]}, {prefab: tap, at: [5.5, 0.5]}]}""";

    private static Scenario.Builder inn(String changes) {
        return Scenario.builder()
                .use(new BehaviorTrees(), new MovementScripts(), new SmartObjects())
                .json(INN)
                .json(changes);
    }

    @Test
    void aForgottenPluginIsAFaultAsItIsInABuild() {
        Findings found = Scenario.builder()
                .json("{map: ['..'], prefabs: {tap: {offers: {}}}, entities: [{prefab: tap}]}")
                .check();

        assertThat(found.faults()).singleElement().asString().contains("offers");
    }

    private static void assertWarns(Findings found, String warning) {
        assertThat(found.faults()).isEmpty();
        if (warning == null) {
            assertThat(found.warnings()).isEmpty();
        } else {
            assertThat(found.warnings())
                    .singleElement()
                    .extracting(Fault::message)
                    .asString()
                    .contains(warning);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {} |
            {prefabs: {ghost: {}}} | nothing uses this prefab; remove it, unless Java uses "ghost"
            {prefabs: {visit: {}}} | nothing uses this prefab
            {prefabs: {base: {}, tap: {extends: base}}} |
            {prefabs: {player: {}}, end: "count('player') > 0"} |
            {stats: {gold: {}}} | nothing uses this stat
            {stats: {gold: {}}, end: world.gold > 1} |
            {tags: [wet]} | nothing uses this tag
            {map: {links: [{from: [0, 0], to: [0, 1]}]}} | this end of the link is in a wall
            {trees: {visit: {class: Selector, children: [{class: Wander}, {class: MeetNeeds}]}}} | will hardly ever run
            {caps: {few: 1}} | nothing uses this cap
            {blackboard: {fear: 0}} | nothing uses this blackboard key
            {memories: {sour: {}}} | nothing uses this memory
            {memories: {sour: {}}, prefabs: {tap: {offers: {drink: {onFinish: "remember('sour')"}}}}} |
            {scripts: {inline: {dart: "1,1,0,0,-1,1"}}} | nothing uses this script
            {trees: {idle: {class: Wait}}} | nothing uses this tree
            {trees: {inner: {class: MeetNeeds}, visit: {class: Subtree, tree: inner}}} |
            {trees: {visit: {subtrees: {spare: {class: Wait}}}}} | nothing uses the subtree "spare"
            {stats: {joy: {min: 0, max: 1}}, needs: {joy: {}}} | nobody has this need
            {prefabs: {tap: {offers: {drink: {gains: {thirst: -1}, score: 1}}}}} | nothing meets this need
            {prefabs: {tap: {offers: {drink: {gains: null, score: 1, onFinish: thirst = 1}}}}} |
            {prefabs: {tap: {offers: {polish: {}}}}} | nobody would take this offer
            {prefabs: {tap: {offers: {polish: {}}}}, trees: {visit: {interaction: polish}}} | no tree looks for this offer
            {entities: {1: {at: [5.5, 2.5]}}} | nobody can walk to the tap at (5.5, 2.5)
            {entities: {1: {at: [5.5, 2.5]}}, prefabs: {tap: {usePoints: [[0, -2]]}}} |
            {map: {links: [{from: [0, 0], to: [3, 2]}]}, entities: {1: {at: [5.5, 2.5]}}} |
            {map: {rows: ["...D..."], legend: {D: {key: guest}}}} |
            {spawners: {door: {prefabs: guest, every: 1, at: [[1.5, 0.5], [0.5, 2.5]]}}} | (0.5, 2.5), where guest starts, is cut off
            """)
    void warnsOfWhatIsUnusedOrCannotWork(String changes, String warning) {
        assertWarns(inn(changes).check(), warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {class: Selector, children: [{class: Wait, seconds: 1}, {class: IsNight}]} | IsNight can never run, as Wait on line 1 never fails
            {class: Sequence, children: [{class: Wait, seconds: 1}, {class: IsNight}]} |
            {class: Sequence, children: [{class: Repeat, children: [{class: IsNight}]}, {class: Fail}]} | Repeat on line 1 never succeeds
            {class: Selector, children: [{class: Repeat, children: [{class: IsNight}]}, {class: Fail}]} |
            {class: Selector, children: [{class: Succeed, children: [{class: IsNight}]}, {class: Fail}]} | Fail can never run
            {class: Selector, children: [{class: Succeed, children: [{class: Skip, if: night, children: [{class: Fail}]}]}, {class: Fail}]} |
            {class: Sequence, children: [{class: Invert, children: [{class: Succeed}]}, {class: Fail}]} | Fail can never run
            {class: IfElse, children: [{class: Check, if: true}, {class: Wait}, {class: Fail}]} | Fail can never run
            {class: Guard, if: false, children: [{class: Wait}]} | its Guard never holds
            {class: RandomChoice, children: [{class: Wait}, {class: Fail, weight: 0}]} | its weight is 0
            {class: Wander} | Wander can never work, as cat has no "speed"
            {class: SeesTarget} | cat has no "sight"
            """)
    void warnsOfNodesThatCanNeverRun(String tree, String warning) {
        assertWarns(
                inn("{prefabs: {cat: {mind: cat}}, end: \"count('cat') > 0\", trees: {cat: " + tree + "}}")
                        .check(),
                warning);
    }

    @Test
    void aNameThatJavaUsesIsNotWarnedOf() {
        String ghost = "{prefabs: {ghost: {}}}";
        assertWarns(inn(ghost).check("Ghost"), null);
        assertWarns(
                inn(ghost)
                        .use(setup -> setup.world().definitions().prefabs().get("ghost"))
                        .check(),
                null);
    }

    @Test
    void reportsMoreFaultsThanALoadDoesAndStillWarns() {
        Findings found = inn("{caps: {few: 1}, spawners: {s: {prefabs: guest, every: 1, at: [" + "[9, 9],".repeat(150)
                        + "]}}}")
                .check();
        assertThat(found.faults()).hasSize(150);
        assertThat(found.warnings()).hasSize(1);
    }

    @Test
    void aFileThatCannotBeReadMakesNothingLookUnused() {
        Findings found = inn("{entities: missing.json}").check();
        assertThat(found.faults()).hasSize(1);
        assertThat(found.warnings()).isEmpty();
    }

    @Test
    void warnsOfGrammarRulesThatCanNeverFit() {
        Findings found = Grammar.check(new TextFile("rooms.json", """
                {kinds: {"~": {}}, rules: [
                  {name: early, before: [A], after: [B]},
                  {name: seed, level: 1, before: [_], after: [A]},
                  {name: late, level: 1, before: [A], after: [e]},
                  {name: chained, level: 2, before: [B], after: ["~"]},
                  {name: off, limit: 0, before: [_], after: [e]}]}"""));
        assertThat(found.faults()).isEmpty();
        assertThat(found.warnings())
                .extracting(warning -> warning.place().line())
                .containsExactly(1, 2, 5, 6);
    }

    @Test
    void theExamplesHaveNothingToReport() {
        assertThat(List.of(
                        Village.builder().check(),
                        Cinema.builder().check(),
                        Siege.builder().check(),
                        Shooter.builder().check(),
                        Arena.builder().check("player"),
                        Crawl.builder(new DungeonGenerator(
                                                DungeonSettings.builder().build())
                                        .generate(1))
                                .check()))
                .allMatch(Findings::isEmpty);
    }
}
