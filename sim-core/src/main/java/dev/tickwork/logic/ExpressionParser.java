package dev.tickwork.logic;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.tickwork.content.Decimals;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Expression.Handle;
import dev.tickwork.logic.Expression.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Compiles the text of one expression, by precedence climbing. */
final class ExpressionParser {
    private static final int MAX_NESTING = 64;

    /** Loosest first. */
    private static final ImmutableList<ImmutableSet<String>> LEVELS = ImmutableList.of(
            ImmutableSet.of("||"),
            ImmutableSet.of("&&"),
            ImmutableSet.of("==", "!="),
            ImmutableSet.of("<", "<=", ">", ">="),
            ImmutableSet.of("+", "-"),
            ImmutableSet.of("*", "/", "%"));

    private static final ImmutableSet<String> ASSIGNING = ImmutableSet.of("=", "+=", "-=", "*=", "/=");

    private final Expressions language;
    private final Tokens tokens;
    private int nesting;
    private boolean hasEntity = true;

    ExpressionParser(Expressions language, String source) {
        this.language = language;
        this.tokens = new Tokens(source);
    }

    ExpressionParser aboutNoEntity() {
        hasEntity = false;
        return this;
    }

    Expression value() {
        Expression value = conditional();
        tokens.expect("");
        return value;
    }

    /** Assignments and calls, with semicolons between. */
    Truth statements() {
        List<Truth> steps = new ArrayList<>();
        do {
            steps.add(statement(Optional.empty()));
        } while (tokens.accept(";") && !tokens.peek(0).isEmpty());
        tokens.expect("");
        Truth[] all = steps.toArray(new Truth[0]);
        return all.length == 1
                ? all[0]
                : (self, other) -> {
                    for (Truth step : all) {
                        step.test(self, other);
                    }
                    return true;
                };
    }

    private Truth statement(Optional<Handle> start) {
        Optional<Handle> whose = qualifier(start);
        String name = tokens.next();
        if (Tokens.isName(name) && tokens.accept("(")) {
            Expression result = call(whose, name);
            return tokens.accept(".") ? statement(owner(result)) : Operators.truth(result, "a call that stands alone");
        }
        String operator = tokens.next();
        if (!Tokens.isName(name) || !ASSIGNING.contains(operator)) {
            throw new BadExpression("expected an assignment such as gold += 1");
        }
        Variable variable = language.variable(name);
        Function<Expression, Variable.Assignment> assign = variable.assign();
        if (assign == null) {
            throw new BadExpression(name + " can be read but not assigned");
        }
        Expression value = Operators.sameType(variable.read(), conditional(), "the value of " + name);
        if (!operator.equals("=")) {
            value = Operators.binary(operator.substring(0, 1), about(whose, variable.read()), value);
        }
        Variable.Assignment assignment = assign.apply(value);
        Handle owner = whose.orElse((self, other) -> self);
        return (self, other) -> {
            int target = owner.get(self, other);
            if (target >= 0) {
                assignment.run(target, self, other);
            }
            return true;
        };
    }

    private Expression conditional() {
        if (++nesting > MAX_NESTING) {
            throw new BadExpression("the expression nests deeper than the limit of " + MAX_NESTING);
        }
        Expression value = binary(0);
        if (tokens.accept("?")) {
            Expression yes = conditional();
            tokens.expect(":");
            value = Operators.choose(Operators.truth(value, "what comes before ?"), yes, conditional());
        }
        nesting--;
        return value;
    }

    private Expression binary(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        Expression left = binary(level + 1);
        while (LEVELS.get(level).contains(tokens.peek(0))) {
            left = Operators.binary(tokens.next(), left, binary(level + 1));
        }
        return left;
    }

    private Expression unary() {
        if (tokens.accept("!")) {
            return Operators.not(Operators.truth(unary(), "what follows !"));
        }
        if (tokens.accept("-")) {
            return Operators.negate(Operators.amount(unary(), "what follows -"));
        }
        if (tokens.accept("(")) {
            Expression inner = conditional();
            tokens.expect(")");
            return inner;
        }
        return operand(Optional.empty());
    }

    private Expression operand(Optional<Handle> start) {
        Optional<Handle> whose = qualifier(start);
        String token = tokens.next();
        if (!hasEntity
                && !whose.isPresent()
                && language.isStat(token)
                && !tokens.peek(0).equals("(")) {
            throw new BadExpression(
                    "there is no entity here to have " + token + "; for the world's own, write world." + token);
        }
        if (!Tokens.isName(token)) {
            return literal(token);
        }
        if (!tokens.accept("(")) {
            return about(whose, language.variable(token).read());
        }
        Expression result = call(whose, token);
        return tokens.accept(".") ? operand(owner(result)) : result;
    }

    private static Expression literal(String token) {
        if (token.length() > 1 && (token.startsWith("'") || token.startsWith("\""))) {
            return new Literal(token.substring(1, token.length() - 1));
        }
        float number = (float) Decimals.parse(token);
        if (!Float.isFinite(number)) {
            throw Tokens.unexpected("a number, name or string", token);
        }
        return (Amount) (self, other) -> number;
    }

    /** Reads {@code other.} or the like, if it comes next. */
    private Optional<Handle> qualifier(Optional<Handle> start) {
        Optional<Handle> whose = start;
        while (Tokens.isName(tokens.peek(0)) && tokens.peek(1).equals(".")) {
            whose = owner(about(whose, language.variable(tokens.next()).read()));
            tokens.next();
        }
        return whose;
    }

    private static Optional<Handle> owner(Expression beforeDot) {
        return Optional.of(Operators.entity(beforeDot, "what comes before a dot"));
    }

    private static Expression about(Optional<Handle> whose, Expression expression) {
        return whose.map(owner -> Operators.about(owner, expression)).orElse(expression);
    }

    /** In {@code object.take(load)} the function runs as the object, but the load is still the caller's. */
    private Expression call(Optional<Handle> whose, String name) {
        int[] caller = new int[2];
        Optional<Handle> asOwner = whose.map(owner -> (self, other) -> {
            caller[0] = self;
            caller[1] = other;
            return owner.get(self, other);
        });
        Function<Call, Expression> function = language.function(name);
        List<Expression> arguments = new ArrayList<>();
        if (!tokens.accept(")")) {
            do {
                Expression argument = conditional();
                arguments.add(
                        !whose.isPresent() || argument instanceof Literal
                                ? argument
                                : Operators.between((self, other) -> caller[0], (self, other) -> caller[1], argument));
            } while (tokens.accept(","));
            tokens.expect(")");
        }
        Call call = new Call(name, arguments);
        Expression result = function.apply(call);
        call.checkAllUsed();
        return about(asOwner, result);
    }
}
