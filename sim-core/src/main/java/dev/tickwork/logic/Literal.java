package dev.tickwork.logic;

/** A string written out in an expression, which a function can therefore check while loading. */
record Literal(String text) implements Expression.Text {
    @Override
    public String get(int self, int other) {
        return text;
    }
}
