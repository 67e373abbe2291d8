package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.examples.village.Village;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.smartobjects.Claims;
import dev.tickwork.smartobjects.Fragment;
import dev.tickwork.smartobjects.Memories;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.state.Entity;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Saves made in mid-tree and mid-meal, loaded into a game that has been patched since. */
class PatchedSavesTest {
    private static final String GAME = """
            {'stats': {'hunger': {'min': 0, 'max': 1}}, 'needs': {'hunger': {}}, 'tags': ['seated', 'warm'],
             'memories': {'pleased': {'about': 'kind'}, 'sick': {}}, 'blackboard': {'plans': 0},
             'trees': {'guest': {'class': 'Limit', 'pool': 'table', 'children': [{'class': 'MemorySequence', 'children': [
                         {'class': 'Set', 'do': 'plans += 1'}, {'class': 'MeetNeeds'}, {'class': 'Wait', 'seconds': 50}]}]}},
             'prefabs': {'guest': {'speed': 2, 'stats': {'hunger': 0.1}, 'mind': 'guest'}}}""";
    private static final String PIE = """
            {'prefabs': {'pie': {'offers': {'eat': {'duration': 2, 'gains': {'hunger': 0.8}, 'grants': ['seated'],
               'outcomes': {'bad': {'chance': 0, 'memories': ['sick']}, 'good': {'chance': 1, 'memories': ['pleased']}}}}}}}""";

    private final Simulation old = game(PIE).start(1);
    private final long pie = old.spawn("pie", 4, 0);
    private final long guest = old.spawn("guest", 0, 0);
    private final int slot = Entity.slot(guest);

    private static Scenario game(String... layers) {
        Scenario.Builder builder = Scenario.builder().use(new BehaviorTrees(), new SmartObjects());
        Stream.concat(Stream.of(GAME), Stream.of(layers)).forEach(json -> builder.json(json.replace('\'', '"')));
        return builder.build();
    }

    private Save midMeal() {
        old.step(70);
        assertThat(old.is(guest, "seated")).isTrue();
        return Save.of(old);
    }

    private float plans(Simulation sim) {
        return sim.get(Blackboard.class).number("plans").get(slot);
    }

    @Test
    void aTreeGoesOnWhenOnlyNumbersAndOtherTreesChanged() {
        Simulation sim = game(PIE, "{'trees': {'other': {'class': 'Wait'}, 'guest': {'count': 3}}}")
                .resume(midMeal());
        sim.step(100);
        old.step(100);

        assertThat(sim.hash()).isEqualTo(old.hash());
        assertThat(plans(sim)).isEqualTo(1);
    }

    @Test
    void aTreeOfAnotherShapeRestartsKeepsItsBlackboardAndReleasesItsClaims() {
        Simulation sim = game(PIE, "{'trees': {'guest': {'children': [{'class': 'Set', 'do': 'plans += 10'}]}}}")
                .resume(midMeal());

        assertThat(sim.get(Claims.class).objectsOf(slot)).isEmpty();
        assertThat(sim.is(pie, "inUse") || sim.is(guest, "seated")).isFalse();
        sim.send(new SuspendMind(guest));
        long next = sim.spawn("guest", 9, 9);
        sim.step();
        assertThat(plans(sim)).isEqualTo(1);
        assertThat(sim.get(Blackboard.class).number("plans").get(Entity.slot(next)))
                .as("the pool is free")
                .isEqualTo(10);
    }

    @Test
    void aWalkOfARestartedOrDroppedTreeStops() {
        old.step(10);
        for (String patch : List.of(
                "{'trees': {'guest': {'children': [{'class': 'Wait'}]}}}",
                "{'trees': null, 'prefabs': {'guest': {'mind': null}}, 'upgrades': {'1': {'drop': 'mind:guest'}}}")) {
            Simulation sim = game(PIE, patch).resume(Save.of(old));
            sim.step(60);
            assertThat(sim.x(guest)).isEqualTo(old.x(guest)).isPositive();
        }
    }

    @Test
    void aMealGoesOnThroughRenamedPrefabsAndReorderedOffersOutcomesAndGrants() {
        Simulation sim = game("""
                {'upgrades': {'1': {'rename': {'prefab:pie': 'prefab:tart'}}},
                 'prefabs': {'tart': {'offers': {'sniff': {}, 'eat': {'duration': 2, 'gains': {'hunger': 0.8}, 'grants': ['warm', 'seated'],
                   'outcomes': {'good': {'chance': 0, 'memories': ['pleased']}, 'bad': {'chance': 1, 'memories': ['sick']}}}}}}}""").resume(midMeal());
        assertThat(sim.is(guest, "warm") && sim.is(pie, "inUse")).isTrue();
        sim.step(100);
        old.step(100);

        assertThat(sim.stat(guest, "hunger")).isEqualTo(old.stat(guest, "hunger"));
        assertThat(sim.get(Memories.class).of(slot))
                .extracting(Fragment::memory)
                .containsExactly("pleased");
        assertThat(sim.is(guest, "warm") || sim.is(guest, "seated") || sim.is(pie, "inUse"))
                .isFalse();
    }

    @Test
    void anInteractionOrMemoryThatIsGoneMustBeDropped() {
        Save eating = midMeal();
        old.step(100);
        Save fed = Save.of(old);
        String plain = "{'memories': null, 'prefabs': {'pie': {}}}";

        assertThatThrownBy(() -> game(plain).resume(eating)).hasMessageContaining("interaction:pie.eat");
        assertThatThrownBy(() -> game(plain).resume(fed)).hasMessageContaining("memory:pleased");
        Scenario dropping = game("{'memories': null, 'upgrades': {'1': {'drop': ['prefab:pie', 'memory:pleased']}}}");
        for (Save save : List.of(eating, fed)) {
            Simulation sim = dropping.resume(save);
            assertThat(sim.isAlive(pie) || sim.is(guest, "seated")).isFalse();
            assertThat(sim.get(Memories.class).of(slot)).isEmpty();
            assertThat(new SyncTest(sim).step(100)).isEmpty();
        }
    }

    @Test
    void aBusyVillageIsNotChangedByAPatchThatTouchesNothingInIt() {
        Simulation village = Village.scattered(30).build().start(5);
        Scenario patched = Village.scattered(30).set("prefabs.statue", Map.of()).build();
        for (int i = 0; i < 12; i++) {
            village.step(470);
            assertThat(patched.resume(Save.of(village)).hash()).isEqualTo(village.hash());
        }
    }
}
