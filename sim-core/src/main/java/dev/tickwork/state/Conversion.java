package dev.tickwork.state;

import dev.tickwork.state.Image.Field;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** What the upgrades make of one saved column: its name today, and its values in today's form. */
final class Conversion {
    private final Field field;
    private final List<DoubleUnaryOperator> numbers = new ArrayList<>();
    private final List<Upgrade.Recoder> recoders = new ArrayList<>();
    private String name;

    Conversion(String component, Field field, Adoption adoption) {
        this.field = field;

        name = component + "." + field.name();
        for (Upgrade upgrade : adoption.upgrades.after(adoption.versions)) {
            name = adoption.upgrades.nextColumn(upgrade, name);
            Optional.ofNullable(upgrade.numbers.get(Symbol.fold(name))).ifPresent(numbers::add);
            Optional.ofNullable(upgrade.values.get(Symbol.fold(name))).ifPresent(recoders::add);
        }
    }

    String name() {
        return name;
    }

    boolean isDropped() {
        return name.equals(Upgrade.DROPPED);
    }

    /** The field as a column wants it, or an exception that says why it cannot be had. */
    Field fit(Column column) throws IOException {
        if (!numbers.isEmpty() && isNumber(field.type(), field.width()) && isNumber(column.type(), column.width())) {
            return convertNumbers(column);
        }
        if (field.type() != column.type() || field.width() != column.width()) {
            throw new IOException("saved as " + describe(field.type(), field.width()) + ", and now "
                    + describe(column.type(), column.width()));
        }
        if (!numbers.isEmpty() || (!recoders.isEmpty() && field.type() != ColumnType.VALUE)) {
            throw new IOException("its conversion is not for " + describe(field.type(), field.width()));
        }
        return recoders.isEmpty() ? field : convertValues();
    }

    private Field convertNumbers(Column column) throws IOException {
        int[] old = field.words();
        int[] words = new int[old.length / field.width() * column.width()];
        for (int row = 0; row < old.length / field.width(); row++) {
            double number = switch (field.type()) {
                case FLOAT -> Float.intBitsToFloat(old[row]);
                case LONG -> (double) PairColumn.pair(old, row);
                default -> old[row];
            };
            for (DoubleUnaryOperator conversion : numbers) {
                number = conversion.applyAsDouble(number);
            }
            double largest = column.type() == ColumnType.FLOAT
                    ? Float.MAX_VALUE
                    : column.type() == ColumnType.INT ? Integer.MAX_VALUE : 0x1p63;
            if (!(Math.abs(number) <= largest)) {
                throw new IOException("its conversion gives a number that the column cannot hold");
            }
            switch (column.type()) {
                case FLOAT -> words[row] = Float.floatToRawIntBits((float) number);
                case LONG -> PairColumn.split(Math.round(number), words, row);
                default -> words[row] = (int) Math.round(number);
            }
        }
        return Field.plain(field.name(), column.type(), column.width(), words);
    }

    private Field convertValues() throws IOException {
        int[] lengths = field.words().clone();
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int row = 0, at = 0; row < lengths.length; row++) {
            if (lengths[row] > 0) {
                byte[] value = Arrays.copyOfRange(field.values(), at, at + lengths[row] - 1);
                at += value.length;
                for (Upgrade.Recoder recoder : recoders) {
                    value = recoder.apply(value);
                }
                all.write(value);
                lengths[row] = value.length + 1;
            }
        }
        return new Field(field.name(), ColumnType.VALUE, 1, lengths, List.of(), all.toByteArray());
    }

    private static boolean isNumber(ColumnType type, int width) {
        return type == ColumnType.FLOAT || type == ColumnType.LONG || (type == ColumnType.INT && width == 1);
    }

    private static String describe(ColumnType type, int width) {
        return Symbol.fold(type.name()) + (type == ColumnType.INT && width > 1 ? "[" + width + "]" : "");
    }
}
