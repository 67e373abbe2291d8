package dev.tickwork.logic;

import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Expression.Handle;
import dev.tickwork.logic.Expression.Text;
import dev.tickwork.logic.Expression.Truth;

/** What each operator does, and which types it takes. */
final class Operators {
    private Operators() {}

    static Expression binary(String operator, Expression left, Expression right) {
        String side = "each side of " + operator;
        return switch (operator) {
            case "&&", "||" -> logic(operator, truth(left, side), truth(right, side));
            case "==" -> equal(left, right, side);
            case "!=" -> not(equal(left, right, side));
            default -> arithmetic(operator, amount(left, side), amount(right, side));
        };
    }

    private static Truth logic(String operator, Truth a, Truth b) {
        return operator.equals("&&") ? (s, o) -> a.test(s, o) && b.test(s, o) : (s, o) -> a.test(s, o) || b.test(s, o);
    }

    private static Expression arithmetic(String operator, Amount a, Amount b) {
        return switch (operator) {
            case "+" -> (Amount) (s, o) -> a.get(s, o) + b.get(s, o);
            case "-" -> (Amount) (s, o) -> a.get(s, o) - b.get(s, o);
            case "*" -> (Amount) (s, o) -> a.get(s, o) * b.get(s, o);
            case "/" -> (Amount) (s, o) -> a.get(s, o) / b.get(s, o);
            case "%" -> (Amount) (s, o) -> a.get(s, o) % b.get(s, o);
            case "<" -> (Truth) (s, o) -> a.get(s, o) < b.get(s, o);
            case "<=" -> (Truth) (s, o) -> a.get(s, o) <= b.get(s, o);
            case ">" -> (Truth) (s, o) -> a.get(s, o) > b.get(s, o);
            case ">=" -> (Truth) (s, o) -> a.get(s, o) >= b.get(s, o);
            default -> throw new AssertionError(operator);
        };
    }

    private static Truth equal(Expression left, Expression right, String side) {
        if (left instanceof Amount a) {
            Amount b = amount(right, side);
            return (s, o) -> a.get(s, o) == b.get(s, o);
        }
        if (left instanceof Truth a) {
            Truth b = truth(right, side);
            return (s, o) -> a.test(s, o) == b.test(s, o);
        }
        if (left instanceof Handle a) {
            Handle b = entity(right, side);
            return (s, o) -> a.get(s, o) == b.get(s, o);
        }
        Text a = (Text) left;
        Text b = text(right, side);
        return (s, o) -> a.get(s, o).equals(b.get(s, o));
    }

    static Truth not(Truth a) {
        return (s, o) -> !a.test(s, o);
    }

    static Amount negate(Amount a) {
        return (s, o) -> -a.get(s, o);
    }

    static Expression choose(Truth test, Expression yes, Expression no) {
        Expression like = sameType(yes, no, "each side of :");
        if (yes instanceof Amount a) {
            return (Amount) (s, o) -> (test.test(s, o) ? a : (Amount) like).get(s, o);
        }
        if (yes instanceof Truth a) {
            return (Truth) (s, o) -> (test.test(s, o) ? a : (Truth) like).test(s, o);
        }
        if (yes instanceof Handle a) {
            return (Handle) (s, o) -> (test.test(s, o) ? a : (Handle) like).get(s, o);
        }
        return (Text) (s, o) -> ((Text) (test.test(s, o) ? yes : like)).get(s, o);
    }

    /** An expression about {@code self}, turned to be about whichever entity {@code whose} picks from the two. */
    static Expression about(Handle whose, Expression expression) {
        return between(whose, (s, o) -> -1, expression);
    }

    /** The expression with other entities as its self and its other. */
    static Expression between(Handle whose, Handle other, Expression expression) {
        if (expression instanceof Amount a) {
            return (Amount) (s, o) -> a.get(whose.get(s, o), other.get(s, o));
        }
        if (expression instanceof Truth a) {
            return (Truth) (s, o) -> a.test(whose.get(s, o), other.get(s, o));
        }
        if (expression instanceof Handle a) {
            return (Handle) (s, o) -> a.get(whose.get(s, o), other.get(s, o));
        }
        return (Text) (s, o) -> ((Text) expression).get(whose.get(s, o), other.get(s, o));
    }

    /** The value, checked to be of the model's type. */
    static Expression sameType(Expression model, Expression value, String what) {
        if (model instanceof Handle) {
            return entity(value, what);
        }
        return model instanceof Amount
                ? amount(value, what)
                : model instanceof Truth ? truth(value, what) : text(value, what);
    }

    static Handle entity(Expression value, String what) {
        return cast(value, Handle.class, what + " must be an entity");
    }

    static Amount amount(Expression value, String what) {
        return cast(value, Amount.class, what + " must be a number");
    }

    static Truth truth(Expression value, String what) {
        return cast(value, Truth.class, what + " must be true or false");
    }

    static Text text(Expression value, String what) {
        return cast(value, Text.class, what + " must be a string");
    }

    private static <T> T cast(Expression value, Class<T> type, String rule) {
        if (!type.isInstance(value)) {
            throw new BadExpression(rule + ", not "
                    + (value instanceof Amount
                            ? "a number"
                            : value instanceof Truth
                                    ? "true or false"
                                    : value instanceof Handle ? "an entity (compare it with none)" : "a string"));
        }
        return type.cast(value);
    }
}
