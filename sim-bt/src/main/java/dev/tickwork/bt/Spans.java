package dev.tickwork.bt;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Dice;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** Reads a length of time or a count that is a number, an expression or a range, and is worked out for each run. */
final class Spans {
    private Spans() {}

    static IntUnaryOperator ticks(Setup setup, Node seconds) {
        return read(setup, seconds, setup.world()::ticks, Node::notNegative);
    }

    static IntUnaryOperator count(Setup setup, Node times) {
        return read(setup, times, Math::round, node -> (float) node.integer(0, Integer.MAX_VALUE));
    }

    private interface Rounding {
        int of(float value);
    }

    private static IntUnaryOperator read(Setup setup, Node node, Rounding rounding, Function<Node, Float> number) {
        if (node.isText() && Double.isNaN(Decimals.parse(node.text()))) {
            Expression.Amount amount = setup.expressions().amount(node);
            return slot -> {
                float value = amount.get(slot, -1);
                return value > 0 ? rounding.of(value) : 0;
            };
        }
        List<Node> ends = node.range();
        int least = rounding.of(number.apply(ends.get(0)));
        int most = rounding.of(number.apply(ends.get(1)));
        Dice dice = setup.world().dice("tree");
        return least >= most ? slot -> least : slot -> dice.roll(slot, least, most);
    }
}
