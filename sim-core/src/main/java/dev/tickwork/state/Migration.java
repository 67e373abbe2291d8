package dev.tickwork.state;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.tickwork.state.Image.Field;
import dev.tickwork.state.Image.Named;
import dev.tickwork.state.Image.Part;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Carries an image into a fresh store that was declared differently, matching everything by name. */
final class Migration {
    private final Adoption adoption;
    private final Map<String, Component> homes = new LinkedHashMap<>();

    private final Map<Column, BitSet> filled = new LinkedHashMap<>();

    private Migration(Store into, Adoption adoption) {
        this.adoption = adoption;
        into.components().forEach(component -> homes.put(Symbol.fold(component.name()), component));
        into.components().forEach(component -> homes.put(component.name(), component));
    }

    /** What is new in the store keeps its initial values. What has no home there is told to the adoption. */
    static void copy(Image image, Store into, Adoption adoption) {
        Migration migration = new Migration(into, adoption);
        image.parts.stream().filter(part -> !part.holders().isEmpty()).forEach(migration::copy);
    }

    private void copy(Part part) {
        String name = adoption.upgrades.today(part.name(), adoption.versions);
        Component home = name == null ? null : homes.getOrDefault(name, homes.get(Symbol.fold(name)));
        if (home != null) {
            part.holders().stream().forEach(home::include);
            part.fields().forEach(field -> copy(part, field, home));
        } else if (name != null) {
            lose(part, blame(name, part.name()));
        }
    }

    private void copy(Part part, Field field, Component home) {
        Conversion conversion = new Conversion(part.name(), field, adoption);
        if (conversion.isDropped()) {
            return;
        }
        Column column = Store.named(home.columns.stream(), Column::name, conversion.name());
        if (column == null) {
            lose(part, conversion.name());
            return;
        }
        BitSet before = filled.computeIfAbsent(column, first -> new BitSet());
        if (before.intersects(part.holders())) {
            lose(part, part.name() + "." + field.name() + " (another saved column becomes " + column + " too)");
        }
        before.or(part.holders());
        try {
            Field fitted = conversion.fit(column);
            column.scatter(
                    column instanceof SymbolColumn<?> symbols
                            ? translate(part, fitted, symbols)
                            : column.decode(fitted),
                    part.holders());
        } catch (IOException e) {
            lose(part, conversion.name() + " (" + e.getMessage() + ")");
        }
    }

    private int[] translate(Part part, Field field, SymbolColumn<?> column) {
        Map<String, Integer> words = new LinkedHashMap<>();
        List<Named> table = column.names();
        for (int i = 0; i < table.size(); i++) {
            words.put(Symbol.fold(table.get(i).name()), i + 1);
        }
        int[] translation = new int[field.symbols().size() + 1];
        Map<Integer, List<String>> changed = new LinkedHashMap<>();
        Arrays.stream(field.words()).filter(word -> word != 0).distinct().forEach(word -> {
            Named old = field.symbols().get(word - 1);
            String name = adoption.upgrades.today(old.name(), adoption.versions);
            translation[word] = name == null ? 0 : words.getOrDefault(Symbol.fold(name), 0);
            List<String> shape = ImmutableList.copyOf(Lists.transform(old.shape(), this::today));
            if (translation[word] == 0 && name != null) {
                lose(part, blame(name, old.name()));
            }
            if (translation[word] == 0
                    || !shape.equals(
                            Lists.transform(table.get(translation[word] - 1).shape(), Symbol::fold))) {
                changed.put(word, shape);
            }
        });
        Map<Integer, List<String>> reshaped = adoption.reshaped.computeIfAbsent(column, first -> new LinkedHashMap<>());
        for (int row = 0, slot = -1; row < field.words().length && !changed.isEmpty(); row++) {
            slot = part.holders().nextSetBit(slot + 1);
            List<String> shape = changed.get(field.words()[row]);
            if (shape != null) {
                reshaped.put(slot, shape);
            }
        }
        return Arrays.stream(field.words()).map(word -> translation[word]).toArray();
    }

    private String today(String name) {
        String today = adoption.upgrades.today(name, adoption.versions);
        return today == null ? Upgrade.DROPPED : Symbol.fold(today);
    }

    private static String blame(String today, String saved) {
        return today.equals(saved) ? today : today + " (to which an upgrade renames " + saved + ")";
    }

    private void lose(Part part, String what) {
        if (!part.disposable()) {
            adoption.lose(what);
        }
    }
}
