package dev.tickwork.logic;

import dev.tickwork.content.Catalog;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Expression.Truth;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Dice;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** The names and functions that every scenario has. */
final class StandardFunctions {
    private StandardFunctions() {}

    static void addTo(Expressions language, World world, Space space) {
        language.variable("true", Variable.truth((self, other) -> true));
        language.variable("false", Variable.truth((self, other) -> false));
        language.variable("time", Variable.amount((self, other) -> (float) world.tick() / world.tickRate()));
        language.variable("x", Variable.amount((self, other) -> space.x(self)));
        language.variable("y", Variable.amount((self, other) -> space.y(self)));
        language.variable("self", Variable.entity((self, other) -> self));
        language.variable("other", Variable.entity((self, other) -> other));
        language.variable("world", Variable.entity((self, other) -> Entity.WORLD));
        language.variable("none", Variable.entity((self, other) -> -1));
        language.function("distance", call -> {
            Expression.Handle to = call.entity(0);
            return (Amount) (self, other) -> {
                int slot = to.get(self, other);
                return self < 0 || slot < 0 ? Float.MAX_VALUE : space.distance(self, slot);
            };
        });
        language.function("abs", unary(Math::abs));
        language.function("floor", unary(Math::floor));
        language.function("sqrt", unary(Math::sqrt));
        language.function("min", binary(Math::min));
        language.function("max", binary(Math::max));
        addRandom(language, world.dice("expression"));
        addTags(language, world.definitions().tags(), space);
        addEffects(language, world, space);
    }

    /** Each is false, and does nothing, if there is no entity to do it to. */
    private static void addEffects(Expressions language, World world, Space space) {
        language.function(
                "tag",
                call -> onEntity(
                        (self, other) -> self, call.named(0, world.definitions().tags())::add));
        language.function(
                "untag",
                call -> onEntity(
                        (self, other) -> self, call.named(0, world.definitions().tags())::remove));
        language.function("remove", call -> onEntity(call.entity(0), world::remove));
        language.function("spawn", call -> {
            Prefab prefab = call.named(0, world.definitions().prefabs());
            return onEntity(
                    (self, other) -> self, slot -> space.spawn(prefab, space.x(slot), space.y(slot), born -> {}));
        });
    }

    private static Truth onEntity(Expression.Handle whom, IntConsumer effect) {
        return (self, other) -> {
            int slot = whom.get(self, other);
            if (slot > Entity.WORLD) {
                effect.accept(slot);
            }
            return slot > Entity.WORLD;
        };
    }

    private static void addRandom(Expressions language, Dice dice) {
        language.function("random", call -> {
            Amount min = call.amount(0);
            Amount max = call.amount(1);
            return (Amount) (self, other) ->
                    dice.between(Math.max(self, Entity.WORLD), min.get(self, other), max.get(self, other));
        });
        language.function("chance", call -> {
            Amount probability = call.amount(0);
            return (Truth) (self, other) -> dice.chance(Math.max(self, Entity.WORLD), probability.get(self, other));
        });
    }

    private static void addTags(Expressions language, Catalog<Component> tags, Space space) {
        language.function("is", call -> {
            Component tag = call.named(0, tags);
            return (Truth) (self, other) -> tag.has(self);
        });
        language.function("count", call -> {
            Component tag = call.named(0, tags);
            return (Amount) (self, other) -> tag.size();
        });
        language.function("nearest", call -> {
            Neighbours tagged = space.neighbours(call.named(0, tags));
            Amount radius = call.amount(1);
            return (Expression.Handle) (self, other) ->
                    space.bodies().has(self) ? tagged.nearest(self, radius.get(self, other), (a, b) -> true) : -1;
        });
        language.function("nearby", call -> {
            Neighbours tagged = space.neighbours(call.named(0, tags));
            Amount radius = call.amount(1);
            return (Amount) (self, other) -> space.bodies().has(self) ? tagged.count(self, radius.get(self, other)) : 0;
        });
    }

    private static Function<Call, Expression> unary(DoubleUnaryOperator function) {
        return call -> {
            Amount a = call.amount(0);
            return (Amount) (self, other) -> (float) function.applyAsDouble(a.get(self, other));
        };
    }

    private static Function<Call, Expression> binary(DoubleBinaryOperator function) {
        return call -> {
            Amount a = call.amount(0);
            Amount b = call.amount(1);
            return (Amount) (self, other) -> (float) function.applyAsDouble(a.get(self, other), b.get(self, other));
        };
    }
}
