package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** For each entity, one definition out of a table, or null. The table may grow until the simulation starts. */
public final class SymbolColumn<T extends Symbol> extends WordColumn {
    private final List<T> table;
    private Symbol[] symbols = {};
    private long[] nameHashes = {};

    SymbolColumn(Component owner, String name, List<T> table) {
        super(owner, name, 1, 0);
        this.table = table;
    }

    @SuppressWarnings("unchecked") // The array is a copy of the table.
    public @Nullable T get(int slot) {
        int word = word(slot);
        return word == 0 ? null : (T) symbols[word - 1];
    }

    public void set(int slot, @Nullable T symbol) {
        checkWritable(slot);
        checkArgument(
                symbol == null || (symbol.index() < symbols.length && symbols[symbol.index()] == symbol),
                "%s cannot refer to a definition of another simulation",
                this);
        words[slot] = symbol == null ? 0 : symbol.index() + 1;
    }

    /** Takes the table as it now stands. */
    void seal() {
        symbols = table.toArray(new Symbol[0]);
        nameHashes = table.stream().mapToLong(symbol -> Mix.of(symbol.name())).toArray();
    }

    /** The names that another column holds and this one's table lacks. */
    List<String> missing(SymbolColumn<?> old) {
        int[] translation = translationOf(old);
        return Arrays.stream(old.words)
                .distinct()
                .filter(word -> translation[word] < 0)
                .mapToObj(word -> old.symbols[word - 1].name())
                .collect(Collectors.toList());
    }

    void translate(SymbolColumn<?> old, int slots) {
        int[] translation = translationOf(old);
        for (int slot = 0; slot < slots; slot++) {
            words[slot] = Math.max(0, translation[old.words[slot]]);
        }
    }

    /** For each word of the other column, this one's word of the same name, or -1. */
    private int[] translationOf(SymbolColumn<?> old) {
        Map<String, Integer> byName = new LinkedHashMap<>();
        Arrays.stream(symbols).forEach(symbol -> byName.put(symbol.name(), symbol.index() + 1));
        return IntStream.rangeClosed(0, old.symbols.length)
                .map(word -> word == 0 ? 0 : byName.getOrDefault(old.symbols[word - 1].name(), -1))
                .toArray();
    }

    @Override
    long hash(int slots) {
        long sum = 0;
        for (int slot = 0; slot < slots; slot++) {
            sum += words[slot] == 0 ? 0 : Mix.of(nameHashes[words[slot] - 1], slot);
        }
        return sum;
    }

    @Override
    long layout() {
        return Arrays.stream(nameHashes).reduce(0, Mix::of);
    }

    @Override
    String describe(Object data, int slot) {
        int word = ((int[]) data)[slot];
        return word == 0 ? "none" : symbols[word - 1].name();
    }
}
