package dev.tickwork.dungeon.testing;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.dungeon.Role;
import dev.tickwork.dungeon.Rule;
import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * Random inputs for jqwik. Each is built from parts that are valid in any combination, so no value is thrown away and
 * each part shrinks on its own.
 */
@SuppressWarnings("exports") // To require jqwik transitively would make every game compile against it.
public final class DungeonArbitraries {
    private static final int MAX_PICTURE_SIDE = 3;

    /** For one cell of a rule. Repeats make wildcards and rock common, so that most rules fit and many do harm. */
    private static final String BEFORE = "?????????_________|DS=.#ebA~";

    private static final String AFTER = "????######.eb=_A~^$";

    private enum Bounds {
        NONE,
        TIGHT,
        ONE_COLUMN,
        ONE_ROW,
        FULL
    }

    private DungeonArbitraries() {}

    /** Settings of up to 8 keys and about 100 rooms. They shrink to 4 rooms of 3x3, with no loops and no bounds. */
    public static Arbitrary<DungeonSettings> settings() {
        Arbitrary<Integer> side = Arbitraries.integers().between(DungeonSettings.MIN_ROOM_SIDE, 12);
        return Combinators.combine(
                        Arbitraries.integers()
                                .between(0, 12)
                                .list()
                                .ofMinSize(1)
                                .ofMaxSize(8),
                        Arbitraries.integers().between(0, 100),
                        Arbitraries.doubles().between(0, 1),
                        side,
                        side,
                        Arbitraries.of(Bounds.class),
                        Arbitraries.integers().between(2, 8))
                .as(DungeonArbitraries::settingsOf);
    }

    /**
     * The shipped grammars, and hostile ones of up to 8 random rules, which shrink to none. Those have three kinds of
     * their own: {@code ~} blocks, {@code ^} is only decoration, and {@code $} blocks and must be reached.
     */
    public static Arbitrary<Grammar> grammars() {
        Arbitrary<Grammar> hostile =
                rules().list().ofMaxSize(8).map(DungeonArbitraries::grammarOf).withoutEdgeCases();
        return Arbitraries.oneOf(hostile, hostile, hostile, Arbitraries.of(Grammar.standard(), Grammar.caverns()));
    }

    /** Dungeons of any settings, grammar and seed. */
    public static Arbitrary<Dungeon> dungeons() {
        return dungeons(settings(), grammars());
    }

    /** Dungeons of one grammar, with any settings and seed. */
    public static Arbitrary<Dungeon> dungeons(Grammar grammar) {
        return dungeons(settings(), Arbitraries.just(grammar));
    }

    /** Dungeons of any seed. They shrink as their settings and grammar do, and toward seed 0. */
    public static Arbitrary<Dungeon> dungeons(Arbitrary<DungeonSettings> settings, Arbitrary<Grammar> grammars) {
        return Combinators.combine(settings, grammars, Arbitraries.longs())
                .as((chosen, grammar, seed) -> new DungeonGenerator(chosen, grammar).generate(seed))
                .withoutEdgeCases();
    }

    /** Takes, for each level, how many rooms it has beyond those that it needs. */
    private static DungeonSettings settingsOf(
            List<Integer> spare,
            int bonusPercent,
            double loopChance,
            int width,
            int height,
            Bounds bounds,
            int columns) {
        int keys = spare.size();
        int[] levels = Ints.toArray(spare);
        levels[0]++; // the start
        int rooms = 2; // the boss and the end
        for (int level = 0; level < keys; level++) {
            levels[level]++; // the key
            rooms += levels[level];
        }
        int rows = (rooms + columns - 1) / columns;
        if (bounds == Bounds.FULL) {
            levels[0] += columns * rows - rooms;
            rooms = columns * rows;
        }
        DungeonSettings.Builder builder = DungeonSettings.builder()
                .rooms(rooms)
                .keys(keys)
                .roomsPerLevel(levels)
                .bonusRooms((rooms - keys - 3) * bonusPercent / 100)
                .loopChance(loopChance)
                .roomSize(width, height);
        return switch (bounds) {
            case NONE -> builder.build();
            case TIGHT, FULL -> builder.bounds(columns, rows).build();
            case ONE_COLUMN -> builder.bounds(1, rooms).build();
            case ONE_ROW -> builder.bounds(rooms, 1).build();
        };
    }

    private static Grammar grammarOf(List<Rule> rules) {
        Grammar.Builder builder =
                Grammar.builder().kind('~', true, false).kind('^', false, false).kind('$', true, true);
        rules.forEach(builder::rule);
        return builder.build();
    }

    private static Arbitrary<Rule> rules() {
        Arbitrary<Integer> side = Arbitraries.frequency(Tuple.of(2, 1), Tuple.of(1, 2), Tuple.of(1, MAX_PICTURE_SIDE));
        Arbitrary<Boolean> flag = Arbitraries.of(false, true);
        return Combinators.combine(
                        Combinators.combine(side, side, cells(BEFORE), cells(AFTER))
                                .as(DungeonArbitraries::ruleOf),
                        Arbitraries.integers().between(0, 2),
                        Arbitraries.integers().between(1, 10),
                        Arbitraries.of(Integer.MAX_VALUE, 1, 4),
                        flag,
                        flag,
                        Arbitraries.of(Role.class).set().ofMaxSize(2),
                        Arbitraries.frequency(Tuple.of(3, 0.0), Tuple.of(1, 0.5)))
                .as((rule, level, weight, limit, rotated, mirrored, spared, intensity) -> rule.level(level)
                        .weight(weight)
                        .limit(limit)
                        .rotated(rotated)
                        .mirrored(mirrored)
                        .roles(EnumSet.complementOf(Sets.newEnumSet(spared, Role.class))
                                .toArray(new Role[0]))
                        .intensity(intensity, 1));
    }

    /** Enough cells for the largest picture. */
    private static Arbitrary<List<Character>> cells(String symbols) {
        return Arbitraries.integers()
                .between(0, symbols.length() - 1)
                .withDistribution(RandomDistribution.uniform())
                .map(symbols::charAt)
                .list()
                .ofSize(MAX_PICTURE_SIDE * MAX_PICTURE_SIDE);
    }

    private static Rule ruleOf(int width, int height, List<Character> from, List<Character> to) {
        StringBuilder before = new StringBuilder();
        StringBuilder after = new StringBuilder();
        for (int cell = 0; cell < width * height; cell++) {
            before.append(from.get(cell));
            after.append(from.get(cell) == '|' ? '?' : to.get(cell));
        }
        Splitter rows = Splitter.fixedLength(width);
        return Rule.of("random", rows.splitToList(before), rows.splitToList(after));
    }
}
