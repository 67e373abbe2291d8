package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/**
 * What one version of a game did to the data of the version before. A save goes through each upgrade that is later
 * than itself, in order. Adding and reordering need none.
 *
 * <p>Names are those that a refused load shows: {@code prefab:mage}, {@code stat:mana}, {@code key:foe}, a component
 * such as {@code poisoned}, or a column such as {@code poisoned.dose}.
 */
public final class Upgrade {
    /** Turns the bytes of one value into those of another. */
    @FunctionalInterface
    interface Recoder {
        byte[] apply(byte[] old) throws IOException;
    }

    static final String DROPPED = "";

    /** These are all by folded name. */
    final Map<String, String> names = new LinkedHashMap<>();

    final Map<String, DoubleUnaryOperator> numbers = new LinkedHashMap<>();
    final Map<String, Recoder> values = new LinkedHashMap<>();
    final List<Runnable> afterwards = new ArrayList<>();

    Upgrade() {}

    /** Gives data another name. That of a prefab takes its tag and its interactions along. */
    public Upgrade rename(String from, String to) {
        checkArgument(!to.trim().isEmpty(), "the new name of %s is empty; drop it instead", from);
        checkArgument(
                to.contains(":") || !from.contains(":"),
                "write the new name in full, as in \"%s%s\"",
                kind(from),
                to.trim());
        return put(names, from, to.trim());
    }

    /** Lets data go. Entities of a dropped prefab are removed, and those with a dropped mind get their prefab's. */
    public Upgrade drop(String name) {
        return put(names, name, DROPPED);
    }

    /**
     * Changes each number of a column, which may also have become one of floats, ints or longs.
     *
     * @param column its name in this version, as in {@code stat:health.value}
     */
    public Upgrade convert(String column, DoubleUnaryOperator conversion) {
        return put(numbers, column, conversion);
    }

    /** Changes each object of a column, named as in this version, from its old form to its new one. */
    public <A, B> Upgrade convert(String column, Codec<A> from, Function<A, B> conversion, Codec<B> to) {
        return put(values, column, old -> to.toBytes(conversion.apply(from.fromBytes(old))));
    }

    /**
     * Runs for a save that is older than this upgrade, after the renames and conversions of all upgrades. So it sees
     * today's columns and units, and may write them, spawn and remove.
     */
    public Upgrade then(Runnable work) {
        afterwards.add(work);
        return this;
    }

    private <V> Upgrade put(Map<String, V> rules, String name, V rule) {
        checkArgument(
                rules.putIfAbsent(Symbol.fold(name), rule) == null,
                "%s is named twice in one upgrade; keep one rule",
                name);
        return this;
    }

    /** Up to and including the colon, or empty. */
    static String kind(String name) {
        return Symbol.fold(name.substring(0, name.indexOf(':') + 1));
    }
}
