package dev.tickwork.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
