package dev.tickwork.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a hunt for a desync rests on: any change shows in the hash, and a comparison says where it is. */
class ComparisonTest {
    private record Metal(String name, int index) implements Symbol {}

    private static final Metal GOLD = new Metal("gold", 0);
    private static final Metal IRON = new Metal("iron", 1);

    private final Store store = new Store();
    private final Component chest = store.component("chest");
    private final FloatColumn weight = chest.floats("weight", 0);
    private final IntColumn coins = chest.ints("coins", 0);
    private final IntColumn shelves = chest.intArrays("shelves", 3);
    private final LongColumn opened = chest.longs("opened");
    private final EntityColumn owner = chest.entities("owner");
    private final SymbolColumn<Metal> metal = chest.symbols("metal", List.of(GOLD, IRON));
    private final ValueColumn<String> label = chest.values("label", Codec.STRING);
    private final Component locked = store.component("locked");

    @BeforeEach
    void placeFiveChests() {
        store.seal(0);
        for (int i = 0; i < 5; i++) {
            chest.add(store.create());
        }
        locked.add(5);
    }

    @Test
    void aChangeToAColumnOfAnyTypeChangesTheHashAndIsNamed() {
        assertFinds(() -> weight.set(5, 1.5f), "entity 5.1, chest.weight: 0 against 1.5");
        assertFinds(() -> coins.add(5, 7), "entity 5.1, chest.coins: 0 against 7");
        assertFinds(() -> shelves.set(5, 2, 9), "entity 5.1, chest.shelves: [0, 0, 0] against [0, 0, 9]");
        assertFinds(() -> shelves.set(4, 8), "entity 4.1, chest.shelves: [0, 0, 0] against [8, 0, 0]");
        assertFinds(() -> opened.set(5, 1L << 32), "entity 5.1, chest.opened: 0 against 4294967296");
        assertFinds(() -> owner.point(5, 2), "entity 5.1, chest.owner: none against 2.1");
        assertFinds(() -> metal.set(5, GOLD), "entity 5.1, chest.metal: none against gold");
        assertFinds(() -> metal.set(5, IRON), "entity 5.1, chest.metal: gold against iron");
        assertFinds(() -> label.set(5, "mine"), "entity 5.1, chest.label: none against mine");
        assertFinds(() -> label.set(5, "yours"), "entity 5.1, chest.label: mine against yours");

        assertThat(shelves.get(4)).isEqualTo(8);
        assertThat(opened.get(5)).isEqualTo(1L << 32);
        assertThat(owner.slot(5)).isEqualTo(2);
    }

    @Test
    void aTagThatMovesChangesTheHashAndIsNamedAtBothEnds() {
        assertFinds(
                () -> {
                    locked.remove(5);
                    locked.add(2);
                },
                "entity 2.1, locked: absent against present",
                "entity 5.1, locked: present against absent");
    }

    @Test
    void aNewEntityIsNamedByItsOwnHandle() {
        assertFinds(
                store::create,
                "entity 6.1, slot: absent against present",
                "entity 6.1, entity: absent against present");
    }

    @Test
    void anEqualObjectIsNoDifference() {
        label.set(1, "mine");
        Snapshot before = snapshot();
        long hash = store.hash();

        label.set(1, "MINE".toLowerCase(Locale.ROOT));

        assertThat(store.hash()).isEqualTo(hash);
        assertThat(store.compare(before, snapshot(), 9)).isEmpty();
    }

    @Test
    void aLimitKeepsTheDifferencesOnTheLowestSlots() {
        Snapshot before = snapshot();
        IntStream.rangeClosed(2, 5).forEach(slot -> coins.set(slot, 1));
        locked.add(1);

        assertThat(store.compare(before, snapshot(), 2))
                .extracting(Difference::column)
                .containsExactly("locked", "chest.coins");
    }

    @Test
    void aSnapshotThatIsEmptyOrOfAnotherGameIsNotCompared() {
        Store other = new Store();
        other.seal(1);
        Snapshot foreign = new Snapshot();
        other.snapshot(foreign);

        assertThatThrownBy(() -> store.compare(new Snapshot(), snapshot(), 1)).hasMessageContaining("is empty");
        assertThatThrownBy(() -> store.compare(snapshot(), foreign, 1)).hasMessageContaining("other content");
    }

    @Test
    void aSnapshotTakenAgainHoldsAWorldThatHasGrownMeanwhile() {
        Snapshot reused = snapshot();
        long small = reused.bytes();
        while (chest.size() < 100) {
            chest.add(store.create());
        }
        shelves.set(100, 2, 9);
        store.snapshot(reused);
        store.destroy(100);

        store.restore(reused);

        assertThat(shelves.get(100, 2)).isEqualTo(9);
        assertThat(reused.bytes() - small).as("64 more slots of 12 words").isCloseTo(64 * 12 * 4, within(100L));
    }

    @Test
    void anImageBringsBackEachObjectAndLeavesNothingOfLaterEntities() {
        label.set(1, "first");
        label.set(3, "third");
        shelves.set(5, 2, 9);
        store.destroy(4);
        Image image = store.image();
        long hash = store.hash();
        int later = store.create();
        chest.add(later);
        coins.set(later, 4);
        label.set(2, "second");

        store.restore(image);

        assertThat(IntStream.rangeClosed(1, 3).mapToObj(label::get)).containsExactly("first", null, "third");
        assertThat(coins.get(later)).isZero();
        assertThat(store.hash()).isEqualTo(hash);
    }

    @Test
    void copiesOfAGameWhoseColumnMeansSomethingElseAreRefused() {
        assertRefused(thing -> thing.ints("a", 0), thing -> thing.floats("a", 0));
        assertRefused(thing -> thing.intArrays("a", 1), thing -> thing.intArrays("a", 2));
        assertRefused(
                thing -> thing.symbols("a", List.of(GOLD)), thing -> thing.symbols("a", List.of(new Metal("tin", 0))));
    }

    private static void assertRefused(Consumer<Component> first, Consumer<Component> second) {
        Store from = sealed(first);
        Store into = sealed(second);
        Snapshot snapshot = new Snapshot();
        from.snapshot(snapshot);

        assertThat(sealed(first).fits(from.image())).isTrue();
        assertThatThrownBy(() -> into.restore(snapshot)).hasMessageContaining("other content or plugins");
        assertThatThrownBy(() -> into.restore(from.image())).hasMessageContaining("other content or plugins");
    }

    private static Store sealed(Consumer<Component> columns) {
        Store store = new Store();
        columns.accept(store.global("thing"));
        store.seal(0);
        return store;
    }

    private void assertFinds(Runnable change, String... expected) {
        Snapshot before = snapshot();
        long hash = store.hash();
        change.run();

        assertThat(store.hash()).as(expected[0]).isNotEqualTo(hash);
        assertThat(store.compare(before, snapshot(), 9))
                .map(Difference::toString)
                .containsExactly(expected);
    }

    private Snapshot snapshot() {
        Snapshot snapshot = new Snapshot();
        store.snapshot(snapshot);
        return snapshot;
    }
}
