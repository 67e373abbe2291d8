package dev.tickwork.bt.btcpp;

import java.util.List;

/** A part of a script. */
sealed interface Term {
    record Literal(String text, Evidence evidence) implements Term {
        /** The value of a port. */
        static Literal untyped(String text) {
            return new Literal(text, Evidence.ofLook(text));
        }
    }

    record Read(Key key) implements Term {}

    /** With one operand, {@code !} or {@code -}; with three, {@code ?}. */
    record Operation(String operator, List<Term> operands) implements Term {}

    /** The operator is {@code =}, {@code +=} or the like. */
    record Assignment(Key key, String operator, Term value) implements Term {}

    static Term of(String operator, Term... operands) {
        return new Operation(operator, List.of(operands));
    }

    static Term number(int value) {
        return new Literal(String.valueOf(value), Evidence.NUMBER);
    }

    static Term flag(boolean value) {
        return new Literal(String.valueOf(value), Evidence.FLAG);
    }
}
