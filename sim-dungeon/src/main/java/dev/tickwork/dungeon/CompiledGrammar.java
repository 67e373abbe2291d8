package dev.tickwork.dungeon;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Booleans;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A grammar as tables for one room size, made once for a generator. Rules and symbols go by number. Immutable. */
final class CompiledGrammar {
    static final int UNDECIDED = 0;
    static final int DOORWAY = 1;
    static final int SPOT = 2;
    static final int PATH = 3;

    final Bitboards room;
    final Rule[] rules;
    final Stamp[][] stamps;
    final int[] limits;

    /** By rule: whether it writes a symbol that a rule of its level looks for, which may then fit anew. */
    final boolean[] feeds;

    private final Map<Role, int[][]> levels = new EnumMap<>(Role.class);

    /** By symbol: what it is in a finished room. */
    final char[] finished;

    final boolean[] blocks;
    final boolean[] wanted;

    CompiledGrammar(Grammar grammar, int width, int height) {
        room = new Bitboards(width, height);
        rules = grammar.rules().toArray(new Rule[0]);
        String alphabet = alphabet(grammar.rules());
        stamps =
                Arrays.stream(rules).map(rule -> Stamp.of(rule, room, alphabet)).toArray(Stamp[][]::new);
        limits = Arrays.stream(rules).mapToInt(rule -> rule.limitIn(room.cells)).toArray();
        for (Role role : Role.values()) {
            levels.put(role, groupByLevel(role));
        }
        feeds = new boolean[rules.length];
        for (int i = 0; i < rules.length; i++) {
            feeds[i] = stamps[i].length > 0
                    && (overwritesAnything(rules[i].level) || feeds(rules[i].level, stamps[i][0], alphabet));
        }
        finished = new char[alphabet.length()];
        blocks = new boolean[finished.length];
        wanted = new boolean[finished.length];
        for (int i = 0; i < finished.length; i++) {
            char symbol = alphabet.charAt(i);
            finished[i] = grammar.kinds().indexOf(symbol) >= 0 ? symbol : Dungeon.EMPTY;
            blocks[i] = grammar.blocks(symbol);
            wanted[i] = grammar.mustBeReached(symbol);
        }
    }

    /** By level from the lowest: the rules that can be used in a room with this role. */
    int[][] levels(Role role) {
        return requireNonNull(levels.get(role));
    }

    private static String alphabet(List<Rule> rules) {
        StringBuilder used = new StringBuilder("" + Rule.UNDECIDED + Rule.DOORWAY + Rule.SPOT + Rule.PATH);
        for (Rule rule : rules) {
            rule.before.forEach(used::append);
            rule.after.forEach(used::append);
        }
        int[] distinct = used.chars().distinct().toArray();
        return new String(distinct, 0, distinct.length);
    }

    private int[][] groupByLevel(Role role) {
        int[] usable = IntStream.range(0, rules.length)
                .filter(i -> rules[i].roles.contains(role) && stamps[i].length > 0 && limits[i] > 0)
                .toArray();
        return Arrays.stream(usable)
                .map(i -> rules[i].level)
                .distinct()
                .sorted()
                .mapToObj(level -> Arrays.stream(usable)
                        .filter(i -> rules[i].level == level)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** A rule that writes over a wildcard has work again after any rewrite at all. */
    private boolean overwritesAnything(int level) {
        return IntStream.range(0, rules.length)
                .anyMatch(i ->
                        rules[i].level == level && stamps[i].length > 0 && Booleans.contains(stamps[i][0].blind, true));
    }

    private boolean feeds(int level, Stamp stamp, String alphabet) {
        return Arrays.stream(stamp.symbols, 0, stamp.offsets.length)
                .distinct()
                .anyMatch(symbol -> Arrays.stream(rules)
                        .filter(rule -> rule.level == level)
                        .flatMap(rule -> rule.before.stream())
                        .anyMatch(row -> row.indexOf(alphabet.charAt(symbol)) >= 0));
    }
}
