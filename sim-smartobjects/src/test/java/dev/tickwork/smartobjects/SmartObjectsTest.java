package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SmartObjectsTest {
    private final List<InteractionEnded> ended = new ArrayList<>();
    private final Simulation sim = Scenario.builder()
            .use(new SmartObjects(), new BehaviorTrees())
            .json("""
                {"map": ["..........#.", "..........#."],
                 "stats": {"hunger": {"min": 0, "max": 1}, "energy": {"min": 0, "max": 1}},
                 "needs": {"hunger": {"decay": 0.01, "harm": 0.1}, "energy": {}},
                 "trees": {"needy": {"class": "MeetNeeds"}},
                 "choice": {"best": 1},
                 "prefabs": {
                   "guest": {"speed": 3, "stats": {"health": 1, "hunger": 0.4, "energy": 1}, "mind": "needy"},
                   "bread": {"offers": {"eat": {"duration": 2, "gains": {"hunger": 0.4}}}},
                   "bed": {"offers": {"sleep": {"duration": 5, "gains": {"energy": 0.5}, "grants": ["hidden"]}}}}}""")
            .build()
            .start(1);

    private final long guest = sim.spawn("guest", 0.5f, 0.5f);

    @BeforeEach
    void listen() {
        sim.on(InteractionEnded.class, ended::add);
    }

    @Test
    void walksToTheNearestFoodThatCanBeReachedAndEats() {
        sim.send(new MoveTo(guest, 9.5f, 0.5f));
        sim.spawn("bread", 11.5f, 0.5f);
        sim.spawn("bread", 0.5f, 1.5f);
        long near = sim.spawn("bread", 5.5f, 1.5f);
        sim.step(240);

        assertThat(ended).containsExactly(new InteractionEnded(guest, near, "eat", true, "none"));
        // Eight seconds have passed, and hunger did not fall during the two of the meal.
        assertThat(sim.stat(guest, "hunger")).isCloseTo(0.4f + 0.4f - 6 * 0.01f, within(0.001f));
    }

    @Test
    void theLowerNeedComesFirst() {
        sim.spawn("bread", 1.5f, 0.5f);
        sim.spawn("bed", 5.5f, 0.5f);
        sim.send(new SetStat(guest, "energy", 0.1f));
        sim.step(400);
        assertThat(ended).extracting(InteractionEnded::interaction).containsExactly("sleep", "eat");
    }

    @Test
    void oneSeatServesGuestsInTurn() {
        long second = sim.spawn("guest", 1.5f, 0.5f);
        sim.spawn("bread", 2.5f, 0.5f);
        for (int tick = 0; tick < 300; tick++) {
            sim.step();
            assertThat(Stream.of(guest, second)
                            .filter(who -> sim.get(Claims.class).objectOf(Entity.slot(who)) >= 0))
                    .hasSizeLessThan(2);
        }
        assertThat(ended).extracting(InteractionEnded::user).containsExactly(guest, second);
    }

    @Test
    void removingTheBedWakesTheSleeperWhoKeepsWhatHeGained() {
        long bed = sim.spawn("bed", 0.5f, 0.5f);
        sim.send(new SetStat(guest, "energy", 0));
        sim.step(61);
        assertThat(sim.is(guest, "hidden")).isTrue();
        sim.send(new Remove(bed));
        sim.step(5);

        assertThat(ended).containsExactly(new InteractionEnded(guest, bed, "sleep", false, "none"));
        assertThat(sim.is(guest, "hidden")).isFalse();
        assertThat(sim.stat(guest, "energy")).isCloseTo(0.2f, within(0.01f));
    }

    @Test
    void anObjectThatMovesAwayCannotBeUsedFromAfar() {
        long bread = sim.spawn("bread", 0.5f, 0.5f);
        sim.step(10);
        sim.get(Space.class).teleport(Entity.slot(bread), 11.5f, 0.5f);
        sim.step(100);
        assertThat(ended).containsExactly(new InteractionEnded(guest, bread, "eat", false, "none"));
    }

    @Test
    void anEmptyNeedCostsHealth() {
        sim.step(45 * 30);
        assertThat(sim.stat(guest, "health")).isCloseTo(0.5f, within(0.01f));
    }
}
