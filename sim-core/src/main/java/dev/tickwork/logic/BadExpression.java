package dev.tickwork.logic;

/** A mistake in the text of an expression. It never leaves this package: it becomes a fault of the content. */
final class BadExpression extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadExpression(String message) {
        super(message, null, false, false);
    }
}
