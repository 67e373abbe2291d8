package dev.tickwork.dungeon;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import dev.tickwork.content.Findings;
import dev.tickwork.content.TextFile;
import java.util.ArrayList;
import java.util.List;

/** The rules that fill rooms, and the kinds of cell they use. No grammar can make a room impassable. Immutable. */
public final class Grammar {
    public static final int MAX_RULES = 256;

    /** A room is finished after this many rewrites for each of its cells, applied or refused, if not sooner. */
    public static final int REWRITES_PER_CELL = 8;

    private static final String MARKS = "?_|DS=";
    private static final String MAP_MARKS = "" + Dungeon.WALL + Dungeon.DOOR + Dungeon.LOCKED_DOOR;
    private static final CharMatcher TEMPORARY = CharMatcher.inRange('A', 'Z').or(CharMatcher.inRange('0', '9'));

    private final List<Rule> rules;
    private final String kinds;
    private final String blocking;
    private final String wanted;

    private Grammar(Builder builder) {
        rules = ImmutableList.copyOf(builder.rules);
        kinds = builder.kinds;
        blocking = builder.blocking;
        wanted = builder.wanted;
    }

    /** Built halls: pillars, alcoves and screens, with guards at their posts. */
    public static Grammar standard() {
        return Shipped.STANDARD;
    }

    /** Natural caves: rock grown in from the walls, and packs of monsters. */
    public static Grammar caverns() {
        return Shipped.CAVERNS;
    }

    public static Grammar of(List<Rule> rules) {
        Builder builder = builder();
        rules.forEach(builder::rule);
        return builder.build();
    }

    /** Reads JSON, or throws a {@link dev.tickwork.content.ContentException} with every fault. */
    public static Grammar read(TextFile json) {
        return GrammarFile.read(json);
    }

    /** Finds what {@link #read} would refuse, and warns of rules that can never fit. */
    public static Findings check(TextFile json) {
        return GrammarReview.of(json);
    }

    public static Builder builder() {
        return new Builder();
    }

    public List<Rule> rules() {
        return rules;
    }

    /** Every character that a finished room may hold. */
    public String kinds() {
        return kinds;
    }

    /** Whether nobody can walk on a kind of cell. */
    public boolean blocks(char kind) {
        return blocking.indexOf(kind) >= 0;
    }

    /** Whether there is always a way to a kind of cell; if it also blocks, to a cell beside it. */
    public boolean mustBeReached(char kind) {
        return wanted.indexOf(kind) >= 0;
    }

    @Override
    public String toString() {
        return "grammar of kinds " + kinds + " and rules " + rules;
    }

    /** Starts with the four usual kinds and no rule. Add a kind before the rules that use it. */
    public static final class Builder {
        private final List<Rule> rules = new ArrayList<>();
        private String kinds = "" + Dungeon.EMPTY + Dungeon.ENEMY + Dungeon.BONUS + Dungeon.OBSTACLE;
        private String blocking = "" + Dungeon.OBSTACLE;
        private String wanted = "" + Dungeon.ENEMY + Dungeon.BONUS;

        private Builder() {}

        public Builder kind(char symbol, boolean blocks, boolean mustBeReached) {
            String taken = MARKS + MAP_MARKS + kinds;
            checkArgument(
                    taken.indexOf(symbol) < 0 && !CharMatcher.invisible().matches(symbol),
                    "'%s' cannot be a new kind; take a visible character that is none of %s",
                    symbol,
                    taken);
            kinds += symbol;
            blocking += blocks ? symbol : "";
            wanted += mustBeReached ? symbol : "";
            return this;
        }

        public Builder rule(Rule rule) {
            checkArgument(rules.size() < MAX_RULES, "a grammar has at most %s rules", MAX_RULES);
            String unknown = TEMPORARY
                    .or(CharMatcher.anyOf(MARKS + kinds))
                    .removeFrom(String.join("", rule.before) + String.join("", rule.after));
            if (!unknown.isEmpty()) {
                throw new IllegalArgumentException(
                        "rule \"" + rule.name + "\" has the unknown cell '" + unknown.charAt(0)
                                + "'; add it as a kind, or use a capital, a digit or one of " + MARKS + kinds);
            }
            rules.add(rule);
            return this;
        }

        public Grammar build() {
            return new Grammar(this);
        }
    }

    /** Read on first use. */
    private static final class Shipped {
        static final Grammar STANDARD = GrammarFile.shipped("standard.json");
        static final Grammar CAVERNS = GrammarFile.shipped("caverns.json");
    }
}
