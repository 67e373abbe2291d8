package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** A set of entities, and the columns that each of them has. With no columns it is a tag. */
public final class Component {
    final Store store;
    final List<Column> columns = new ArrayList<>();

    boolean disposable;

    private final String name;
    private final long nameHash;
    private IntConsumer[] watchers = {};
    private long[] bits = {};
    /** No word before this one has a bit set. It spares a component on high slots the search through all the low ones. */
    private int firstWord = Integer.MAX_VALUE;

    private int size;

    Component(Store store, String name) {
        this.store = store;
        this.name = name;
        this.nameHash = Mix.of(name);
    }

    public String name() {
        return name;
    }

    /** Lets this component, or any of its columns, go without a word if a later game has no place for them. */
    public Component disposable() {
        disposable = true;
        return this;
    }

    /** Declares a column of finite floats. */
    public FloatColumn floats(String column, float initial) {
        return declare(new FloatColumn(this, column, initial));
    }

    /** Declares a column of ints. */
    public IntColumn ints(String column, int initial) {
        return declare(new IntColumn(this, column, 1, initial));
    }

    /** Declares a column of a fixed number of ints per entity, all 0 at first. */
    public IntColumn intArrays(String column, int length) {
        checkArgument(length >= 1, "length must be at least 1, got %s", length);
        return declare(new IntColumn(this, column, length, 0));
    }

    /** Declares a column of longs, such as tick numbers, all 0 at first. */
    public LongColumn longs(String column) {
        return declare(new LongColumn(this, column));
    }

    /** Declares a column of entity handles, all {@link Entity#NONE} at first. */
    public EntityColumn entities(String column) {
        return declare(new EntityColumn(this, column));
    }

    /** Declares a column that refers to definitions, such as prefabs or trees; all null at first. */
    public <T extends Symbol> SymbolColumn<T> symbols(String column, List<T> table) {
        return declare(new SymbolColumn<>(this, column, table));
    }

    /** Declares a column of immutable objects, all null at first. */
    public <T> ValueColumn<T> values(String column, Codec<T> codec) {
        return declare(new ValueColumn<>(this, column, codec));
    }

    private <C extends Column> C declare(C column) {
        store.declare(column);
        columns.add(column);
        column.reserve(bits.length * Long.SIZE);
        for (int slot = first(); slot >= 0; slot = after(slot)) {
            column.initialise(slot);
        }
        return column;
    }

    public List<Column> columns() {
        return Collections.unmodifiableList(columns);
    }

    public boolean has(int slot) {
        int word = slot >>> 6;
        return word < bits.length && (bits[word] & 1L << slot) != 0;
    }

    /** Gives a living entity this component, with each column's initial value. Does nothing if it has it. */
    public void add(int slot) {
        store.checkAlive(slot, name);
        include(slot);
    }

    void include(int slot) {
        store.checkUnlocked(name);
        if (!has(slot)) {
            reserve(slot + 1);
            bits[slot >>> 6] |= 1L << slot;
            firstWord = Math.min(firstWord, slot >>> 6);
            size++;
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i).initialise(slot);
            }
            announce(slot);
        }
    }

    /** Takes this component from an entity, if it has it. */
    public void remove(int slot) {
        if (has(slot)) {
            store.checkUnlocked(name);
            bits[slot >>> 6] &= ~(1L << slot);
            size--;
            for (int i = 0; i < columns.size(); i++) {
                columns.get(i).clear(slot);
            }
            announce(slot);
        }
    }

    /** Tells a cache of each slot that gains or loses this component. A restore tells {@link Store#onRestore}. */
    public void watch(IntConsumer cache) {
        watchers = Arrays.copyOf(watchers, watchers.length + 1);
        watchers[watchers.length - 1] = cache;
    }

    private void announce(int slot) {
        for (IntConsumer watcher : watchers) {
            watcher.accept(slot);
        }
    }

    /** Whether any entity has both this and another component. */
    public boolean overlaps(Component other) {
        int end = Math.min(bits.length, other.bits.length);
        for (int word = Math.max(firstWord, other.firstWord); word < end; word++) {
            if ((bits[word] & other.bits[word]) != 0) {
                return true;
            }
        }
        return false;
    }

    /** How many entities have this component. */
    public int size() {
        return size;
    }

    /** The lowest slot with this component, or -1. */
    public int first() {
        return size == 0 ? -1 : after(firstWord * Long.SIZE - 1);
    }

    /** The next higher slot with this component, or -1. */
    public int after(int slot) {
        // Runs of slots are the usual case, and a predicted branch is quicker than waiting for a count of zeros.
        int next = slot + 1;
        if (has(next)) {
            return next;
        }
        // As a method of its own, the search is too rare to be inlined, and a call halves the speed of a system's loop.
        long mask = -1L << next;
        for (int word = next >>> 6; word < bits.length; word++, mask = -1L) {
            if ((bits[word] & mask) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(bits[word] & mask);
            }
        }
        return -1;
    }

    /** One more than the highest slot with this component. */
    public int extent() {
        for (int word = bits.length - 1; word >= 0; word--) {
            if (bits[word] != 0) {
                return (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(bits[word]);
            }
        }
        return 0;
    }

    /** The lowest slot from this one up that lacks this component. */
    int firstAbsent(int from) {
        int word = from >>> 6;
        long absent = ~word(word) & -1L << from;
        while (absent == 0) {
            absent = ~word(++word);
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(absent);
    }

    /** The lowest slot that has this component and lacks the other, or -1. */
    int firstWithout(Component other) {
        for (int word = 0; word < bits.length; word++) {
            long without = bits[word] & ~other.word(word);
            if (without != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(without);
            }
        }
        return -1;
    }

    /**
     * A bit for each of the 64 slots from {@code 64 * index}, lowest first, for combining whole sets at speed. Games do
     * not use it.
     */
    public long word(int index) {
        return index < bits.length ? bits[index] : 0;
    }

    private void reserve(int slots) {
        int words = wordsFor(slots);
        if (words > bits.length) {
            bits = Arrays.copyOf(bits, Math.max(words, bits.length + bits.length / 8));
            columns.forEach(column -> column.reserve(bits.length * Long.SIZE));
        }
    }

    private void findFirstWord() {
        firstWord = 0;
        while (firstWord < bits.length && bits[firstWord] == 0) {
            firstWord++;
        }
    }

    private static int wordsFor(int slots) {
        return (slots + Long.SIZE - 1) >>> 6;
    }

    void copyTo(Snapshot.Part part) {
        part.size = size;
        part.extent = extent();
        int words = wordsFor(part.extent);
        if (part.bits.length < words) {
            part.bits = new long[bits.length];
        }
        System.arraycopy(bits, 0, part.bits, 0, words);
        for (int i = 0; i < part.columns.length; i++) {
            part.columns[i] = columns.get(i).copy(part.columns[i], part.extent);
        }
    }

    void copyFrom(Snapshot.Part part) {
        int staleEnd = Math.max(extent(), part.extent);
        int words = wordsFor(part.extent);
        reserve(part.extent);
        size = part.size;
        System.arraycopy(part.bits, 0, bits, 0, words);
        Arrays.fill(bits, words, bits.length, 0);
        findFirstWord();
        for (int i = 0; i < part.columns.length; i++) {
            columns.get(i).paste(part.columns[i], part.extent);
            columns.get(i).clear(part.extent, staleEnd);
        }
    }

    Image.Part encode() {
        BitSet holders = BitSet.valueOf(bits);
        return new Image.Part(
                name,
                disposable,
                holders,
                columns.stream().map(column -> column.encode(holders)).collect(Collectors.toList()));
    }

    /** Whether a part has these very columns. */
    boolean fits(Image.Part part) {
        boolean fits = part.name().equals(name) && part.fields().size() == columns.size();
        for (int i = 0; i < columns.size() && fits; i++) {
            Image.Field field = part.fields().get(i);
            Column column = columns.get(i);
            fits = field.type() == column.type()
                    && field.width() == column.width()
                    && (part.holders().isEmpty()
                            || !(column instanceof SymbolColumn<?> symbols)
                            || symbols.names().equals(field.symbols()));
        }
        return fits;
    }

    /** Takes other holders, and for each column what {@link Column#decode} gave. */
    void replace(BitSet holders, List<Object> decoded) {
        BitSet gone = BitSet.valueOf(bits);
        gone.andNot(holders);
        reserve(holders.length());
        bits = Arrays.copyOf(holders.toLongArray(), bits.length);
        size = holders.cardinality();
        findFirstWord();
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).clear(Math.max(0, gone.nextSetBit(0)), gone.length());
            columns.get(i).scatter(decoded.get(i), holders);
        }
    }

    /** Zero when empty, and a sum over columns: neither unused plugins nor the order of declaration change a hash. */
    long hash() {
        int extent = extent();
        if (extent == 0) {
            return 0;
        }
        long hash = nameHash;
        for (int word = 0; word < wordsFor(extent); word++) {
            hash = Mix.of(hash, bits[word]);
        }
        for (int i = 0; i < columns.size(); i++) {
            hash += Mix.of(columns.get(i).nameHash, columns.get(i).hash(extent));
        }
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }
}
