package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Save;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.logic.Expression;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    @Property(seed = "1", tries = 60)
    void theShortlistIsThatOfScoringEveryObject(@ForAll long seed) {
        Random random = new Random(seed);
        Tavern tavern = new Tavern(
                "{'memories': {'fond': {'liking': 2}}, 'prefabs': {'guest': {'personality': {'drink': 1.5}}}}");
        Simulation sim = tavern.sim;
        long guest = sim.spawn("guest", 0, 0);
        int slot = Entity.slot(guest);
        float hunger = random.nextFloat() * 0.6f;
        float thirst = random.nextFloat() * 0.6f;
        sim.get(World.class).definitions().stats().get("hunger").set(slot, hunger);
        sim.get(World.class).definitions().stats().get("thirst").set(slot, thirst);
        Map<Integer, Double> totals = new HashMap<>();
        float spread = 10 + random.nextInt(600);
        for (int i = random.nextInt(300); i >= 0; i--) {
            boolean isWell = random.nextInt(20) == 0;
            long object = sim.spawn(
                    isWell ? "well" : "pie",
                    (random.nextFloat() - 0.3f) * spread,
                    (random.nextFloat() - 0.3f) * spread);
            double lack = 1 - (isWell ? thirst : hunger);
            double worth = lack > 0.5 ? (lack * lack - Math.pow(Math.max(0, lack - 0.6), 2)) * (isWell ? 1.5 : 1) : 0;
            if (i < 3) {
                sim.get(Memories.class).remember(slot, "fond", Entity.slot(object));
            }
            totals.put(
                    Entity.slot(object), worth * (i < 3 ? 2 : 1) / (1 + Math.hypot(sim.x(object), sim.y(object)) / 20));
        }
        double top = Collections.max(totals.values());
        int[] best = new int[3];
        int count = sim.get(Choices.class).best(slot, best);

        assertThat(Arrays.stream(best, 0, count))
                .containsExactlyElementsOf(totals.keySet().stream()
                        .filter(object -> totals.get(object) > 0 && totals.get(object) >= 0.8 * top)
                        .sorted(Comparator.comparing(object -> -totals.get(object)))
                        .limit(3)
                        .toList());
    }

    @Property(seed = "1", tries = 20)
    void theLastFreeObjectsAreFoundAmongManyThatAreTakenAlsoAfterARewind(@ForAll long seed) {
        Random random = new Random(seed);
        Simulation sim = new Tavern("{'choice': {'within': 0}}").sim;
        int latecomer = Entity.slot(sim.spawn("guest", 0, 0));
        sim.send(new SuspendMind(Entity.of(latecomer, 1)));
        for (int i = 0; i < 300; i++) {
            float x = random.nextFloat() * 200;
            float y = random.nextFloat() * 200;
            sim.spawn("pie", x, y);
            if (i >= 10) {
                sim.spawn("guest", x + 1, y);
            }
        }
        Snapshot allFree = sim.snapshot();

        for (int ticks : new int[] {1, 30, 45, 0, 1}) {
            if (ticks == 0) {
                sim.restore(allFree);
            }
            sim.step(ticks);
            int[] best = new int[3];
            int count = sim.get(Choices.class).best(latecomer, best);
            assertThat(Arrays.stream(best, 0, count)).containsExactlyElementsOf(nearestFreePies(sim));
        }
    }

    private static List<Integer> nearestFreePies(Simulation sim) {
        Set<Integer> taken = Arrays.stream(sim.entities("guest"))
                .mapToObj(guest -> sim.get(Claims.class).objectOf(Entity.slot(guest)))
                .collect(Collectors.toSet());
        return Arrays.stream(sim.entities("pie"))
                .boxed()
                .sorted(Comparator.comparing(pie -> Math.hypot(sim.x(pie), sim.y(pie))))
                .map(Entity::slot)
                .filter(pie -> !taken.contains(pie))
                .limit(3)
                .toList();
    }

    @Test
    void aSimulationThatHasJustBeenResumedExplainsAChoiceAmongFullObjects() {
        Simulation sim = new Tavern("{}").sim;
        sim.spawn("guest", 0, 0);
        sim.spawn("pie", 9, 0);
        sim.step(2);
        int latecomer = Entity.slot(sim.spawn("guest", 0, 5));
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        sim.save(save);

        Simulation resumed = sim.scenario().resume(Save.read(new ByteArrayInputStream(save.toByteArray())));

        assertThat(resumed.get(Choices.class).explain(latecomer, 5)).isEmpty();
    }

    @Test
    void aCriticalNeedComesFirstAndCutsAnErrandShort() {
        Tavern tavern = new Tavern(
                "{'needs': {'thirst': {'criticalBelow': 0.3}}, 'prefabs': {'pie': {'offers': {'eat': {'duration': 20, 'score': 50}}}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);
        tavern.sim.spawn("well", 9, 0);
        tavern.sim.send(new SetStat(guest, "thirst", 0.29f), 30, 0);
        tavern.play(8);
        assertThat(tavern.story()).containsExactly("~eat", "drink");
    }

    @Test
    void equalObjectsAreBothChosenButNeverDitheredBetween() {
        Set<Boolean> sides = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Tavern tavern = new Tavern(seed, "{}");
            long guest = tavern.sim.spawn("guest", 0, 0);
            tavern.sim.spawn("pie", -9, 0);
            tavern.sim.spawn("pie", 9, 0);
            tavern.play(2);
            assertThat(Math.abs(tavern.sim.x(guest))).isCloseTo(6, within(0.01f));
            sides.add(tavern.sim.x(guest) > 0);
        }
        assertThat(sides).hasSize(2);
    }

    @Test
    void aScoreMayReadTheObjectAndACurveMayBeDrawn() {
        Tavern tavern = new Tavern(
                "{'needs': {'hunger': {'curve': [[0, 2], [0.4, 1], [1, 0]]}}, 'prefabs': {'pie': {'stats': {'gold': 0}, 'offers': {'eat': {'score': 'object.gold'}}}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);
        long far = tavern.sim.spawn("pie", 980, 0);
        tavern.sim.get(World.class).definitions().stats().get("gold").set(Entity.slot(far), 100);

        Score best =
                tavern.sim.get(Choices.class).explain(Entity.slot(guest), 5).get(0);
        assertThat(best.object()).isEqualTo(far);
        assertThat(best.needs().get("hunger")).isCloseTo(1.5f - 1 / 3f, within(1e-5f));
        assertThat(best.total()).isCloseTo((100 + 1.5f - 1 / 3f) / 50, within(1e-4f));
    }

    @Test
    void aHungryAgentWithNoFoodInReachDoesSomethingElseAndLooksOnceASecond() {
        int[] looks = {0};
        Tavern tavern = new Tavern(
                """
                {'map': ['......#.'], 'prefabs': {'pie': {'offers': {'eat': {'if': 'looked()'}}}},
                 'trees': {'guest': {'class': 'Selector', 'children': [{'class': 'MeetNeeds'}, {'class': 'GoTo', 'to': [5.5, 0.5]}]}}}""",
                setup -> setup.expressions()
                        .function("looked", call -> (Expression.Truth) (self, other) -> ++looks[0] > 0));
        long guest = tavern.sim.spawn("guest", 0.5f, 0.5f);
        tavern.sim.spawn("pie", 7.5f, 0.5f);
        tavern.play(10);
        assertThat(tavern.sim.x(guest)).isGreaterThan(5);
        assertThat(looks[0]).isEqualTo(10);
    }
}
