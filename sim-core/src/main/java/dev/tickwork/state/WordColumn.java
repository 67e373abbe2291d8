package dev.tickwork.state;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A column held as 32-bit words, so that copying, hashing and comparing are written once for all plain types. */
abstract sealed class WordColumn extends Column permits FloatColumn, IntColumn, PairColumn, SymbolColumn {
    final int width;
    int[] words = {};
    private final ColumnType type;
    private final int initial;

    WordColumn(Component owner, String name, ColumnType type, int width, int initial) {
        super(owner, name);
        this.type = type;
        this.width = width;
        this.initial = initial;
    }

    final int word(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }

    @Override
    final ColumnType type() {
        return type;
    }

    @Override
    final int width() {
        return width;
    }

    @Override
    Image.Field encode(BitSet holders) {
        return Image.Field.plain(ownName, type, width, gather(holders, new int[owner.size() * width]));
    }

    @Override
    final Object decode(Image.Field field) {
        return field.words();
    }

    @Override
    final Object data() {
        return words;
    }

    @Override
    final void reserve(int slots) {
        words = Arrays.copyOf(words, Math.multiplyExact(slots, width));
    }

    @Override
    final void initialise(int slot) {
        fill(slot, initial);
    }

    @Override
    final void clear(int slot) {
        fill(slot, 0);
    }

    /** Most columns are one word wide, and entering a loop costs several times as much as that one store. */
    private void fill(int slot, int word) {
        if (width == 1) {
            words[slot] = word;
        } else {
            Arrays.fill(words, slot * width, (slot + 1) * width, word);
        }
    }

    @Override
    final void clear(int fromSlot, int toSlot) {
        Arrays.fill(words, fromSlot * width, toSlot * width, 0);
    }

    @Override
    final Object copy(@Nullable Object buffer, int slots) {
        int[] copy = buffer instanceof int[] old && old.length >= slots * width ? old : new int[words.length];
        System.arraycopy(words, 0, copy, 0, slots * width);
        return copy;
    }

    @Override
    final void paste(Object buffer, int slots) {
        System.arraycopy((int[]) buffer, 0, words, 0, slots * width);
    }

    @Override
    long hash(int slots) {
        return Mix.of(words, slots * width);
    }

    @Override
    final boolean same(Object data, Object other, int slot) {
        for (int i = slot * width; i < (slot + 1) * width; i++) {
            if (((int[]) data)[i] != ((int[]) other)[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    long layout() {
        return Mix.of(Mix.of(type.name()), width);
    }
}
