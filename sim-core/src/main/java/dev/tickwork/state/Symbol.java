package dev.tickwork.state;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** A definition that state can refer to. It is hashed and saved by name, so the order of definitions does not matter. */
public interface Symbol {
    String name();

    /** Its position in the table of its kind. */
    int index();

    /**
     * What other columns take for granted about it, such as the names of things that they number. A save keeps this,
     * and {@link Adoption#reshaped} tells of a change.
     */
    default List<String> shape() {
        return List.of();
    }

    /**
     * The form in which names are equal whatever their letter case, outer spaces and Unicode composition. Games use
     * {@code Names.fold}.
     */
    static String fold(String name) {
        return Normalizer.normalize(name.trim(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
