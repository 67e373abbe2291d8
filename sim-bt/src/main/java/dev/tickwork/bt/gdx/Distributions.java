package dev.tickwork.bt.gdx;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Turns gdx-ai's distributions, such as {@code "uniform,1,2"}, into expressions, and adds the functions they need. */
public final class Distributions {
    private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(", \t")).omitEmptyStrings();

    private Distributions() {}

    public static void install(Setup setup) {
        Dice dice = setup.world().dice("distribution");
        setup.expressions().function("triangular", call -> {
            Amount least = call.amount(0);
            Amount most = call.amount(1);
            Amount mode = call.amount(2);
            return (Amount) (self, other) -> triangular(
                    dice.fraction(Math.max(self, Entity.WORLD)),
                    least.get(self, other),
                    most.get(self, other),
                    mode.get(self, other));
        });
        setup.expressions().function("gaussian", call -> {
            Amount mean = call.amount(0);
            Amount deviation = call.amount(1);
            return (Amount) (self, other) ->
                    mean.get(self, other) + deviation.get(self, other) * normal(dice, Math.max(self, Entity.WORLD));
        });
    }

    /** The value below which this share of the draws lies. */
    private static float triangular(float share, float least, float most, float mode) {
        float width = most - least;
        return share * width <= mode - least
                ? least + (float) Math.sqrt(Math.max(0, share * width * (mode - least)))
                : most - (float) Math.sqrt(Math.max(0, (1 - share) * width * (most - mode)));
    }

    /** Box and Muller, 1958. */
    private static float normal(Dice dice, int slot) {
        double radius = Math.sqrt(-2 * StrictMath.log(1 - dice.fraction(slot)));
        return (float) (radius * StrictMath.cos(2 * Math.PI * dice.fraction(slot)));
    }

    /** A time or a probability, which gdx-ai treats as 0 when it is negative. */
    static Located amount(Located written) {
        Draw draw = Draw.parse(written);
        String expression = draw.expression();
        return new Located(
                draw.kind.equals("gaussian") || draw.numbers[0] < 0 ? "max(0, " + expression + ")" : expression,
                written.place());
    }

    /** A whole number. Only a constant may be negative. */
    static Located count(Located written) {
        Draw draw = Draw.parse(written);
        double[] numbers = draw.numbers;
        if (draw.kind.equals("gaussian")
                || Arrays.stream(numbers).limit(2).anyMatch(end -> end != Math.rint(end))
                || (numbers[0] < 0 && !draw.kind.equals("constant"))) {
            throw new ContentException(
                    written.place(),
                    "expected a whole number, or a uniform or triangular range of them from 0 up, got \""
                            + written.value() + "\"");
        }
        String expression = switch (draw.kind) {
            case "uniform" ->
                "min(" + Decimals.format(numbers[1]) + ", floor(" + call("random", numbers[0], numbers[1] + 1) + "))";
            case "triangular" -> "floor(" + draw.expression() + " + 0.5)";
            default -> draw.expression();
        };
        return new Located(expression, written.place());
    }

    private static String call(String function, double... arguments) {
        return Arrays.stream(arguments)
                .mapToObj(Decimals::format)
                .collect(Collectors.joining(", ", function + "(", ")"));
    }

    /** A distribution with the numbers that were left out filled in. */
    private static final class Draw {
        final String kind;
        final double[] numbers;

        Draw(String kind, double... numbers) {
            this.kind = kind;
            this.numbers = numbers;
        }

        static Draw parse(Located written) {
            String text = written.value().toString();
            List<String> words =
                    WORDS.splitToList(Double.isNaN(number(text)) && !text.trim().isEmpty() ? text : "constant," + text);
            double[] given = words.stream().skip(1).mapToDouble(Draw::number).toArray();
            String kind = words.isEmpty() ? "" : Names.fold(words.get(0));
            Draw draw = switch (kind + "/" + given.length) {
                case "constant/1", "uniform/2", "gaussian/2", "triangular/3" -> new Draw(kind, given);
                case "uniform/1" -> new Draw(kind, 0, given[0]);
                case "triangular/1" -> new Draw(kind, -given[0], given[0], 0);
                case "triangular/2" -> new Draw(kind, given[0], given[1], (given[0] + given[1]) / 2);
                default -> null;
            };
            if (draw == null || !Arrays.stream(given).allMatch(Double::isFinite)) {
                throw new ContentException(
                        written.place(),
                        "\"" + text + "\" is not a number, nor a distribution such as"
                                + " \"uniform,1,2\", \"triangular,1,4,2\" or \"gaussian,3,0.5\"");
            }
            return draw;
        }

        /** Java's parser, which gdx-ai uses, lets a number end in f or d. */
        private static double number(String word) {
            return Decimals.parse(word.replaceFirst("[fFdD]$", ""));
        }

        String expression() {
            return kind.equals("constant")
                    ? Decimals.format(numbers[0])
                    : call(kind.equals("uniform") ? "random" : kind, numbers);
        }
    }
}
