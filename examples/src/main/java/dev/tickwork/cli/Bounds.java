package dev.tickwork.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Checks the values of options. */
final class Bounds {
    private Bounds() {}

    /** Stops the command with a complaint about its usage, unless the condition holds. */
    static void require(CommandSpec spec, boolean holds, String complaint) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), complaint);
        }
    }

    static boolean isGiven(CommandSpec spec, String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    static long notNegative(CommandSpec spec, String option, long value) {
        return upTo(Long.MAX_VALUE, spec, option, value);
    }

    /** Refuses an option that would write over a file which another argument names, but for those that it may. */
    static void spareOthers(CommandSpec spec, String output, String... mayReplace) {
        ParseResult given = spec.commandLine().getParseResult();
        Path written = given.matchedOptionValue(output, null);
        for (ArgSpec other : written == null ? List.<ArgSpec>of() : given.matchedArgs()) {
            String name = GameLine.nameOf(other);
            boolean isFile = other.type() == Path.class
                    || other.isPositional()
                    || other.paramLabel().equals("FILE");
            if (isFile
                    && !name.equals(output)
                    && !List.of(mayReplace).contains(name)
                    && isSameFile(
                            requireNonNull(written),
                            Path.of(other.originalStringValues().get(0)))) {
                throw new ParameterException(
                        spec.commandLine(), output + " and " + name + " are the same file; give each its own");
            }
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
