package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.state.Entity;
import org.junit.jupiter.api.Test;

class MemoriesTest {
    private final Tavern tavern = new Tavern("""
            {'needs': {'thirst': {'decay': 0.01}}, 'memory': {'shortTerm': 3, 'permanent': 1}, 'trees': {'guest': {'class': 'Wait'}},
             'memories': {'parched': {'need': 'thirst', 'decay': 3, 'urgency': 2, 'seconds': 5, 'permanentAfter': 3}, 'quenched': {'cancels': 'parched'},
               'queasy': {'liking': 0.1}, 'pleased': {'liking': 2, 'cancels': 'queasy'}, 'sickOf': {'about': 'kind', 'liking': 0.5}}}""");
    private final Simulation sim = tavern.sim;
    private final long guest = sim.spawn("guest", 0, 0);
    private final int slot = Entity.slot(guest);
    private final Memories memories = sim.get(Memories.class);

    @Test
    void aFragmentSpeedsADecayUntilItFades() {
        memories.remember(slot, "parched", -1);
        tavern.play(10);
        assertThat(sim.stat(guest, "thirst")).isCloseTo(1 - 5 * 0.03f - 5 * 0.01f, within(0.002f));
        assertThat(memories.of(slot)).isEmpty();
    }

    @Test
    void onlyWhatRecursBeforeFadingBecomesPermanentAndMayStillBeCancelled() {
        for (int pause : new int[] {4, 6, 4, 4}) {
            assertThat(memories.of(slot)).noneMatch(Fragment::isPermanent);
            memories.remember(slot, "parched", -1);
            tavern.play(pause == 6 ? 6 : 4);
        }
        memories.remember(slot, "parched", -1);
        tavern.play(100);
        assertThat(memories.of(slot)).singleElement().matches(Fragment::isPermanent);
        memories.remember(slot, "quenched", -1);
        assertThat(memories.of(slot)).extracting(Fragment::memory).containsExactly("quenched");
    }

    @Test
    void urgencyMakesANeedPressSooner() {
        sim.spawn("well", 0, 0);
        sim.send(new SetStat(guest, "thirst", 0.7f));
        sim.step();
        assertThat(sim.get(Choices.class).explain(slot, 9)).isEmpty();
        memories.remember(slot, "parched", -1);
        assertThat(sim.get(Choices.class).explain(slot, 9)).hasSize(1);
    }

    @Test
    void likingsAreAboutOneObjectOrItsKindAndCancelBySubject() {
        int one = Entity.slot(sim.spawn("pie", 1, 0));
        int other = Entity.slot(sim.spawn("pie", 2, 0));
        memories.remember(slot, "queasy", one);
        memories.remember(slot, "queasy", other);
        memories.remember(slot, "pleased", other);
        memories.remember(slot, "sickOf", one);
        assertThat(sim.get(Choices.class).explain(slot, 9))
                .extracting(Score::memory)
                .containsExactly(1f, 0.05f);
    }

    @Test
    void memoryIsBounded() {
        for (int i = 0; i < 10; i++) {
            memories.remember(slot, "queasy", Entity.slot(sim.spawn("pie", 0, 0)));
            sim.step();
        }
        assertThat(memories.of(slot))
                .extracting(fragment -> Entity.slot(fragment.object()))
                .containsExactly(9, 10, 11);
    }
}
