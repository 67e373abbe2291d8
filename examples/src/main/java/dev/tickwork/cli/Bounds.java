package dev.tickwork.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks the value of a numeric option, and returns it. */
final class Bounds {
    private Bounds() {}

    static long notNegative(CommandSpec spec, String option, long value) {
        return upTo(Long.MAX_VALUE, spec, option, value);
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
