package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.ReplaceMind;
import dev.tickwork.logic.ResumeMind;
import dev.tickwork.logic.Status;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.plugin.Plugin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BehaviorTreesTest {
    private final List<String> log = new ArrayList<>();
    private final Set<String> facts = new HashSet<>();

    private final Plugin leaves = setup -> {
        setup.condition("Hungry", slot -> facts.contains("hungry"));
        setup.condition("Broken", slot -> {
            throw new IllegalStateException("oops");
        });
        for (String name : List.of("Eat", "Patrol")) {
            setup.action(name, new Action() {
                @Override
                public boolean canStart(int slot) {
                    return !facts.contains("no " + name);
                }

                @Override
                public void start(int slot) {
                    log.add("+" + name);
                }

                @Override
                public Status tick(int slot) {
                    return Status.RUNNING;
                }

                @Override
                public void halt(int slot) {
                    log.add("~" + name);
                }
            });
        }
    };

    private Scenario.Builder builder() {
        return Scenario.builder().use(new BehaviorTrees(), leaves).json("""
                {"prefabs": {"guard": {"mind": "guard", "speed": 30}},
                 "trees": {"glutton": {"class": "Eat"}, "broken": {"class": "Broken", "name": "oracle"},
                   "guard": {"class": "Selector", "children": [
                     {"class": "Sequence", "children": [{"class": "Hungry"}, {"class": "Eat"}]},
                     {"class": "Patrol"}]}}}""");
    }

    private final Simulation sim = builder().build().start(1);
    private final long guard = sim.spawn("guard", 0, 0);

    private String after(int ticks) {
        log.clear();
        sim.step(ticks);
        return String.join(" ", log);
    }

    @Test
    void anEarlierBranchDisplacesALaterOneAndGivesWayWhenItEnds() {
        assertThat(after(3)).isEqualTo("+Patrol");
        facts.add("hungry");
        assertThat(after(3)).isEqualTo("~Patrol +Eat");
        facts.clear();
        assertThat(after(3)).isEqualTo("~Eat +Patrol");
    }

    @Test
    void anActionThatCannotStartDisturbsNothing() {
        sim.step();
        facts.addAll(List.of("hungry", "no Eat"));
        assertThat(after(3)).isEmpty();
    }

    @Test
    void commandsSuspendResumeAndReplaceAMind() {
        sim.step();
        sim.send(new SuspendMind(guard));
        sim.send(new SuspendMind(guard));
        assertThat(after(3)).isEqualTo("~Patrol");
        sim.send(new ResumeMind(guard));
        assertThat(after(3)).isEqualTo("+Patrol");
        sim.send(new ReplaceMind(guard, "glutton"));
        assertThat(after(3)).isEqualTo("~Patrol +Eat");
        sim.send(new Remove(guard));
        assertThat(after(3)).isEqualTo("~Eat");
    }

    @Test
    void anOrderSuspendsTheMindUntilArrival() {
        sim.step();
        sim.send(new MoveTo(guard, 10, 0));
        assertThat(after(9)).isEqualTo("~Patrol");
        assertThat(after(5)).isEqualTo("+Patrol");
        assertThat(sim.x(guard)).isEqualTo(10);
    }

    @Test
    void aLeafThatThrowsIsNamedWithItsTickAndEntity() {
        sim.send(new ReplaceMind(guard, "broken"));
        assertThatThrownBy(sim::step)
                .hasMessage(
                        "tick 1, system minds, entity 1.1 (guard): node oracle (json:2:61): java.lang.IllegalStateException: oops");
    }

    @Test
    void anUnknownLeafGetsTheNearestName() {
        assertThatThrownBy(builder().set("trees.glutton.class", "Wnader")::build)
                .hasMessageEndingWith("unknown leaf \"Wnader\"; did you mean \"Wander\"?");
    }
}
