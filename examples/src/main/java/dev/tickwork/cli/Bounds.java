package dev.tickwork.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks the values of options. */
final class Bounds {
    private Bounds() {}

    static long notNegative(CommandSpec spec, String option, long value) {
        return upTo(Long.MAX_VALUE, spec, option, value);
    }

    /** Refuses two names for one file, where writing one would destroy the other. */
    static void apart(
            CommandSpec spec, String firstName, @Nullable Path first, String secondName, @Nullable Path second) {
        if (first != null && second != null && isSameFile(first, second)) {
            throw new ParameterException(
                    spec.commandLine(), firstName + " and " + secondName + " are the same file; give each its own");
        }
    }

    private static boolean isSameFile(Path first, Path second) {
        try {
            return Files.isSameFile(first, second);
        } catch (IOException missing) {
            return first.toAbsolutePath()
                    .normalize()
                    .equals(second.toAbsolutePath().normalize());
        }
    }

    /** From 0 to the most, both included. */
    static long upTo(long most, CommandSpec spec, String option, long value) {
        if (value < 0 || value > most) {
            throw new ParameterException(
                    spec.commandLine(),
                    option + (value < 0 ? " must be at least 0" : " must be at most " + most) + ", got " + value);
        }
        return value;
    }
}
