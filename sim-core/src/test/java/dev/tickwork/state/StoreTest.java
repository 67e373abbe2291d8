package dev.tickwork.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StoreTest {
    private final Store store = new Store();
    private final Component thing = store.component("thing");
    private final FloatColumn weight = thing.floats("weight", 2);
    private final ValueColumn<String> label = thing.values("label", Codec.STRING);

    @Test
    void aStaleHandleIsNeverTakenForTheEntityThatReusesItsSlot() {
        int slot = store.create();
        long first = store.handle(slot);
        thing.add(slot);
        store.destroy(slot);

        assertThat(store.create()).isEqualTo(slot);
        assertThat(store.find(first)).isEqualTo(-1);
        assertThat(weight.get(slot)).isZero();
        assertThatThrownBy(() -> store.slot(first)).hasMessage("entity 1.1 is not alive");
    }

    @Test
    void refusesNanAndWritesToAnAbsentComponentNamingThePlace() {
        int slot = store.create();
        assertThatThrownBy(() -> weight.set(slot, 1)).hasMessage("cannot write thing.weight: entity 1.1 has no thing");
        thing.add(slot);
        assertThatThrownBy(() -> weight.set(slot, Float.NaN))
                .hasMessage("cannot write NaN to thing.weight of entity 1.1");
        assertThat(weight.get(slot)).isEqualTo(2);
    }

    @Test
    void theHashIgnoresTheOrderOfDeclarationAndUnusedComponents() {
        Store other = new Store();
        other.component("unused").ints("n", 3);
        Component sameThing = other.component("thing");
        sameThing.values("label", Codec.STRING);
        sameThing.floats("weight", 2);
        thing.add(store.create());
        sameThing.add(other.create());

        assertThat(other.hash()).isEqualTo(store.hash());
        label.set(1, "");
        assertThat(other.hash()).isNotEqualTo(store.hash());
    }

    /** The model is a plain map from slot to what the entity holds. */
    @Property(seed = "1", tries = 60)
    void restoringGivesBackExactlyWhatAPlainCopyHolds(@ForAll long seed) {
        StoreTest test = new StoreTest();
        test.store.seal(0);
        Random random = new Random(seed);
        TreeMap<Integer, String> model = new TreeMap<>();
        Snapshot snapshot = new Snapshot();
        for (int round = 0; round < 5; round++) {
            test.churn(random, model);
            test.store.snapshot(snapshot);
            long hash = test.store.hash();
            test.churn(random, new TreeMap<>(model));

            test.store.restore(snapshot);

            assertThat(test.store.hash()).isEqualTo(hash);
            assertThat(test.thing.size()).isEqualTo(model.size());
            for (int slot = 1; slot < 1500; slot++) {
                assertThat(test.weight.get(slot) + "/" + test.label.get(slot))
                        .isEqualTo(model.getOrDefault(slot, "0.0/null"));
            }
        }
    }

    @Test
    void aNameIsDeclaredOnceAndOnlyBeforeTheStart() {
        assertThatThrownBy(() -> store.component("thing")).hasMessageStartingWith("\"thing\" is declared twice");
        assertThatThrownBy(() -> thing.ints("weight", 0)).hasMessageStartingWith("\"thing.weight\" is declared twice");
        assertThat(store.isSealed()).isFalse();

        store.seal(0);

        assertThat(store.isSealed()).isTrue();
        assertThatThrownBy(() -> thing.ints("late", 0)).hasMessageContaining("declare it in Plugin.install");
        assertThatThrownBy(label::unhashed).hasMessageContaining("declare it in Plugin.install");
    }

    @Test
    void aNameIsFoundInAnyLetterCaseAndTheExactOneFirst() {
        Component capital = store.component("Thing");
        store.seal(0);

        assertThat(store.findComponent("thing")).isSameAs(thing);
        assertThat(store.findComponent("Thing")).isSameAs(capital);
        assertThat(store.findColumn(" THING.Weight")).isSameAs(weight);
        assertThat(store.findComponent("thing.weight")).isNull();
    }

    @Test
    void aLockedStoreRefusesEveryKindOfWrite() {
        FloatColumn earlier = thing.floats("earlier", 0);
        SymbolColumn<Symbol> kind = thing.symbols("kind", List.of());
        IntColumn shelves = thing.intArrays("shelves", 2);
        LongColumn since = thing.longs("since");
        thing.add(store.create());
        int bare = store.create();
        long hash = store.hash();

        assertThat(store.lock(true)).isFalse();
        for (Runnable write : List.<Runnable>of(
                store::create,
                () -> store.destroy(1),
                () -> thing.add(bare),
                () -> thing.remove(1),
                () -> label.set(1, "new"),
                () -> kind.set(1, null),
                () -> shelves.set(1, 5),
                () -> shelves.set(1, 1, 5),
                () -> since.set(1, 5),
                () -> weight.addToAll(1, 0, 9),
                () -> earlier.copyFrom(weight))) {
            assertThatThrownBy(write::run).hasMessageContaining("send a command instead");
        }
        assertThat(store.hash()).isEqualTo(hash);

        assertThat(store.lock(false)).isTrue();
        earlier.copyFrom(weight);
        assertThat(earlier.get(1)).isEqualTo(2);
    }

    @Test
    void theWorldIsNeverRemovedAndAFreeSlotTakesNoComponent() {
        assertThatThrownBy(() -> store.destroy(Entity.WORLD)).hasMessage("the world entity cannot be removed");
        assertThatThrownBy(() -> thing.add(7)).hasMessage("cannot add thing: there is no entity in slot 7");
        assertThatThrownBy(() -> weight.set(7, 1)).hasMessageContaining("in free slot 7");
        assertThatThrownBy(() -> weight.set(-1, 1)).hasMessageContaining("none (slot -1)");
    }

    @Test
    void aStoreThatFollowsAnotherTakesItsHandlesAndItsTick() {
        long theirs = Entity.of(70, 3);

        assertThat(store.create(theirs)).isEqualTo(70);
        store.setTick(500);

        assertThat(store.handle(70)).isEqualTo(theirs);
        assertThat(store.tick()).isEqualTo(500);
        assertThat(store.create()).isEqualTo(1);
        for (long impossible : List.of(theirs, Entity.of(2, 0), Entity.of(Store.MAX_ENTITIES, 1))) {
            assertThatThrownBy(() -> store.create(impossible)).hasMessageEndingWith("cannot be made here");
        }
    }

    @Test
    void aWatcherHearsOfEachGainAndLossOnce() {
        List<String> heard = new ArrayList<>();
        thing.watch(slot -> heard.add(slot + (thing.has(slot) ? " gains" : " loses")));
        int slot = store.create();

        thing.add(slot);
        thing.add(slot);
        store.destroy(slot);
        thing.remove(slot);

        assertThat(heard).containsExactly("1 gains", "1 loses");
    }

    @Test
    void componentsOverlapOnlyWhileOneEntityHasBoth() {
        Component other = store.component("other");
        thing.add(store.create());
        other.add(store.create());
        assertThat(thing.overlaps(other)).isFalse();

        other.add(1);
        assertThat(thing.overlaps(other)).isTrue();
    }

    private void churn(Random random, NavigableMap<Integer, String> model) {
        int removals = random.nextInt(8);
        for (int i = random.nextInt(300); i > 0; i--) {
            Integer victim = model.ceilingKey(random.nextInt(200));
            if (victim != null && random.nextInt(8) < removals) {
                store.destroy(victim);
                model.remove(victim);
            } else {
                int lowestFree = IntStream.iterate(1, slot -> slot + 1)
                        .filter(slot -> !model.containsKey(slot))
                        .findFirst()
                        .orElseThrow();
                assertThat(store.create()).isEqualTo(lowestFree);
                thing.add(lowestFree);
                weight.set(lowestFree, i);
                label.set(lowestFree, "n" + i);
                model.put(lowestFree, (float) i + "/n" + i);
            }
        }
    }
}
