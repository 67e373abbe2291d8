package dev.tickwork.logic;

import dev.tickwork.content.Catalog;
import java.util.List;

/** The arguments of a function, as its plugin sees them while loading. Ask for each once, by position from 0. */
public final class Call {
    private final String function;
    private final List<Expression> arguments;
    private int asked;

    Call(String function, List<Expression> arguments) {
        this.function = function;
        this.arguments = arguments;
    }

    /** How many arguments were given. */
    public int count() {
        return arguments.size();
    }

    public Expression.Amount amount(int position) {
        return Operators.amount(argument(position), where(position));
    }

    public Expression.Truth truth(int position) {
        return Operators.truth(argument(position), where(position));
    }

    public Expression.Text text(int position) {
        return Operators.text(argument(position), where(position));
    }

    public Expression.Handle entity(int position) {
        return Operators.entity(argument(position), where(position));
    }

    /** What a quoted name stands for, such as a tag. */
    public <T> T named(int position, Catalog<T> catalog) {
        if (!(argument(position) instanceof Literal name)) {
            throw new BadExpression(where(position) + " must be a name in quotes");
        }
        return find(name.text(), catalog);
    }

    static <T> T find(String name, Catalog<T> catalog) {
        T found = catalog.find(name);
        if (found == null) {
            throw new BadExpression(catalog.unknown(name));
        }
        return found;
    }

    void checkAllUsed() {
        if (asked < arguments.size()) {
            throw new BadExpression(function + " takes " + asked + " argument(s), got " + arguments.size());
        }
    }

    private Expression argument(int position) {
        if (position >= arguments.size()) {
            throw new BadExpression(where(position) + " is missing");
        }
        asked = Math.max(asked, position + 1);
        return arguments.get(position);
    }

    private String where(int position) {
        return "argument " + (position + 1) + " of " + function;
    }
}
