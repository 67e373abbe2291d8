package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** For each entity, one definition out of a table, or null. The table may grow until the simulation starts. */
public final class SymbolColumn<T extends Symbol> extends WordColumn {
    private final List<T> table;
    private String kind;
    private Symbol[] symbols = {};
    private long[] nameHashes = {};

    SymbolColumn(Component owner, String name, List<T> table) {
        super(owner, name, ColumnType.SYMBOL, 1, 0);
        this.table = table;
        this.kind = owner.name();
    }

    /** Sets what saves and upgrades call these definitions, as in {@code prefab:mage}; at first the component's name. */
    public SymbolColumn<T> ofKind(String name) {
        owner.store.checkUnsealed(name());
        kind = name;
        return this;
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

    /** The definitions that it may refer to, by their {@link Symbol#index}. */
    public List<T> table() {
        return Collections.unmodifiableList(table);
    }

    /** Takes the table as it now stands. */
    void seal() {
        symbols = table.toArray(new Symbol[0]);
        nameHashes = table.stream().mapToLong(symbol -> Mix.of(symbol.name())).toArray();
    }

    List<Image.Named> names() {
        return Arrays.stream(symbols)
                .map(symbol -> new Image.Named(kind + ":" + symbol.name(), symbol.shape()))
                .collect(Collectors.toList());
    }

    @Override
    Image.Field encode(BitSet holders) {
        List<Image.Named> names = holders.isEmpty() ? List.of() : names();
        return new Image.Field(ownName, type(), 1, super.encode(holders).words(), names, new byte[0]);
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
        long layout = 0;
        for (int i = 0; i < symbols.length; i++) {
            layout = symbols[i].shape().stream().mapToLong(Mix::of).reduce(Mix.of(layout, nameHashes[i]), Mix::of);
        }
        return layout;
    }

    @Override
    String describe(Object data, int slot) {
        int word = ((int[]) data)[slot];
        return word == 0 ? "none" : symbols[word - 1].name();
    }
}
