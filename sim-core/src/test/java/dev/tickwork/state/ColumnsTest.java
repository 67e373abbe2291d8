package dev.tickwork.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ColumnsTest {
    private final Store store = new Store();
    private final Component placed = store.component("placed");
    private final FloatColumn x = placed.floats("x", 1);
    private final Component moving = store.component("moving");
    private final FloatColumn speed = moving.floats("speed", 2);

    @Property(seed = "1", tries = 100)
    void addingAColumnGivesTheSameBitsAsALoop(@ForAll long seed) {
        ColumnsTest bulk = new ColumnsTest();
        ColumnsTest loop = new ColumnsTest();
        for (int round = 0; round < 4; round++) {
            bulk.stir(new Random(seed + round));
            loop.stir(new Random(seed + round));
            float factor = round - 1.5f;

            bulk.x.addScaled(bulk.speed, factor);
            bulk.speed.addScaled(bulk.speed, factor);
            for (int slot = loop.moving.first(); slot >= 0; slot = loop.moving.after(slot)) {
                loop.x.add(slot, loop.speed.get(slot) * factor);
                loop.speed.add(slot, loop.speed.get(slot) * factor);
            }

            assertThat(bulk.store.hash()).isEqualTo(loop.store.hash());
            assertThat(IntStream.range(0, 1000)).allMatch(slot -> bulk.x.get(slot) == loop.x.get(slot));
        }
    }

    @Property(seed = "1", tries = 100)
    void addingToAllGivesTheSameBitsAsALoopThatKeepsWithinTheBounds(@ForAll long seed) {
        ColumnsTest bulk = new ColumnsTest();
        ColumnsTest loop = new ColumnsTest();
        for (int round = 0; round < 4; round++) {
            bulk.stir(new Random(seed + round));
            loop.stir(new Random(seed + round));
            float amount = round - 1.5f;

            bulk.speed.addToAll(amount, -1, 2);
            for (int slot = loop.moving.first(); slot >= 0; slot = loop.moving.after(slot)) {
                loop.speed.set(slot, Math.max(-1, Math.min(2, loop.speed.get(slot) + amount)));
            }

            assertThat(bulk.store.hash()).isEqualTo(loop.store.hash());
        }
        assertThatThrownBy(() -> bulk.speed.addToAll(Float.NaN, 0, 1))
                .hasMessage("cannot add NaN to moving.speed within 0.0 and 1.0");
    }

    @Test
    void aComponentOnHighSlotsFindsItsLowOnesAgainAfterARewind() {
        addMovers(200);
        Component rare = store.component("rare");
        Snapshot low = new Snapshot();
        Snapshot high = new Snapshot();
        rare.add(3);
        store.snapshot(low);
        rare.remove(3);
        rare.add(190);
        store.snapshot(high);

        store.restore(high);
        assertThat(rare.first()).isEqualTo(190);
        assertThat(rare.word(2)).isEqualTo(1L << 62);
        store.restore(low);
        assertThat(rare.first()).isEqualTo(3);
        assertThat(rare.overlaps(moving)).isTrue();
    }

    /** Adds entities and removes some, leaving runs of moving ones that are short, long or missing. */
    private void stir(Random random) {
        float share = random.nextInt(5) / 4f;
        for (int left = random.nextInt(200); left > 0; left--) {
            int slot = store.create();
            placed.add(slot);
            x.set(slot, random.nextBoolean() ? -0f : random.nextFloat());
            if (random.nextFloat() < share) {
                moving.add(slot);
                speed.set(slot, random.nextInt(5) - 2);
            }
        }
        random.ints(random.nextInt(20), 1, 400).forEach(store::destroy);
    }

    @Test
    void aColumnIsLeftAsItWasIfOneSumIsNotFinite() {
        addMovers(3);
        speed.set(2, Float.MAX_VALUE);
        long before = store.hash();

        assertThatThrownBy(() -> x.addScaled(speed, -2)).hasMessage("cannot write -Infinity to placed.x of entity 2.1");
        assertThatThrownBy(() -> x.addScaled(speed, Float.NaN))
                .hasMessage("cannot write NaN to placed.x of entity 1.1");
        assertThat(store.hash()).isEqualTo(before);
    }

    @Property(seed = "1", tries = 2000)
    void theLargestFloatIsRefusedExactlyWhenItWouldOverflow(
            @ForAll @IntRange(min = 1, max = 130) int slot,
            @ForAll @IntRange(min = 55, max = 110) int rateExponent,
            @ForAll @IntRange(max = 45) int factorExponent) {
        ColumnsTest scene = new ColumnsTest();
        scene.addMovers(slot + rateExponent % 3 * 40);
        float rate = Math.scalb(1.99f, rateExponent);
        float factor = Math.scalb(1f, factorExponent);
        scene.x.set(slot, Float.MAX_VALUE);
        scene.speed.set(slot, rate);

        Throwable refusal =
                catchThrowableOfType(IllegalArgumentException.class, () -> scene.x.addScaled(scene.speed, factor));

        assertThat(refusal != null).isEqualTo(Float.isInfinite(Float.MAX_VALUE + rate * factor));
        assertThat(scene.x.get(slot)).isEqualTo(Float.MAX_VALUE);
    }

    @Test
    void aColumnIsLeftAsItWasIfOneEntityHasOnlyTheRate() {
        addMovers(63);
        moving.add(store.create());

        assertThatThrownBy(() -> x.addScaled(speed, 1)).hasMessage("cannot write placed.x: entity 64.1 has no placed");
        assertThat(x.get(1)).isEqualTo(1);
    }

    @Test
    void aColumnIsNotAddedToWhileLockedOrFromAnotherStore() {
        addMovers(1);
        assertThatThrownBy(() -> x.addScaled(new ColumnsTest().speed, 1)).hasMessageContaining("different simulations");
        store.lock(true);
        assertThatThrownBy(() -> x.addScaled(speed, 1)).hasMessageContaining("cannot write placed.x outside a tick");
    }

    @Test
    void eachEntityHasAnIntArrayOfItsOwnWhichIsRewoundAndCleared() {
        IntColumn bag = placed.intArrays("bag", 3);
        addMovers(2);
        bag.set(1, 2, 7);
        bag.set(2, 0, 8);
        Snapshot before = new Snapshot();
        store.snapshot(before);
        placed.remove(1);
        assertThat(bag.get(1, 2)).isZero();
        store.restore(before);

        assertThat(bag.describe(1)).isEqualTo("[0, 0, 7]");
        assertThat(bag.describe(2)).isEqualTo("[8, 0, 0]");
        assertThatThrownBy(() -> bag.set(1, 3, 9)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> placed.intArrays("none", 0)).hasMessage("length must be at least 1, got 0");
    }

    @Test
    void sumsOverWholeColumnsTakeInTheWorldEntity() {
        moving.add(Entity.WORLD);
        assertThatThrownBy(() -> x.addScaled(speed, 1)).hasMessageContaining("entity 0.1 has no placed");
        placed.add(Entity.WORLD);

        speed.addToAll(1, 0, 9);
        x.addScaled(speed, 2);

        assertThat(x.get(Entity.WORLD)).isEqualTo(7);
        assertThatThrownBy(() -> x.addScaled(speed, Float.MAX_VALUE)).hasMessageContaining("cannot write Infinity");
    }

    @Test
    void aColumnRefusesWhatItCouldNotHoldOrSave() {
        record Kind(String name, int index) implements Symbol {}
        SymbolColumn<Kind> kind = placed.symbols("kind", List.of(new Kind("ours", 0)));
        assertThatThrownBy(() -> placed.floats("y", Float.NaN)).hasMessage("placed.y must start finite, got NaN");
        store.seal(0);
        addMovers(1);

        assertThatThrownBy(() -> x.copyFrom(speed)).hasMessageContaining("different components");
        assertThatThrownBy(() -> kind.set(1, new Kind("theirs", 0))).hasMessageContaining("another simulation");
        assertThatThrownBy(() -> kind.set(1, new Kind("theirs", 1))).hasMessageContaining("another simulation");
    }

    private void addMovers(int count) {
        for (int i = 0; i < count; i++) {
            int slot = store.create();
            placed.add(slot);
            moving.add(slot);
        }
    }
}
