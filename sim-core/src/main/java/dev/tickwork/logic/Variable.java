package dev.tickwork.logic;

import dev.tickwork.world.Stat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A name that expressions can read, and perhaps assign. Both halves are about {@code self}.
 *
 * @param assign given a value of the type of {@code read}, makes the assignment; null if the name is read-only
 */
public record Variable(Expression read, @Nullable Function<Expression, Assignment> assign) {
    /** Stores a value, which is worked out for {@code self} and {@code other}, in the entity {@code target}. */
    @FunctionalInterface
    public interface Assignment {
        void run(int target, int self, int other);
    }

    public static Variable amount(Expression.Amount read) {
        return new Variable(read, null);
    }

    public static Variable truth(Expression.Truth read) {
        return new Variable(read, null);
    }

    public static Variable entity(Expression.Handle read) {
        return new Variable(read, null);
    }

    /** Reads as 0 for an entity that lacks the stat; assigning gives it the stat. */
    static Variable of(Stat stat, Runnable onAssignmentCompiled) {
        Expression.Amount read = (self, other) -> stat.get(self);
        return new Variable(read, value -> {
            onAssignmentCompiled.run();
            return (target, self, other) -> {
                float amount = ((Expression.Amount) value).get(self, other);
                stat.holders().add(target);
                stat.set(target, amount);
            };
        });
    }
}
