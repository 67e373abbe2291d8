package dev.tickwork.examples.village;

import java.util.Locale;

/** A part of the village that can be switched off, by laying a file of the folder {@code without} over the content. */
public enum Feature {
    WANDERING,
    EVASION,
    NEEDS,
    MAGIC,
    MEMORY;

    /** In lower case, as on the command line and in the file's name. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
