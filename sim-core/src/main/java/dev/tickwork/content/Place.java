package dev.tickwork.content;

/**
 * Where something was written.
 *
 * @param line counted from 1; 0 for a whole file or a value given in Java
 * @param column counted from 1; 0 if unknown
 */
public record Place(String file, int line, int column) {
    /** A whole file. */
    public static Place of(String file) {
        return new Place(file, 0, 0);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
    }
}
