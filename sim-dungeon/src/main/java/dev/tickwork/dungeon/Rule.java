package dev.tickwork.dungeon;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A rewrite: where a room looks like one picture, it may become another. Immutable.
 *
 * <p>In the pictures, {@code ?} is any cell of the room (afterward: unchanged), {@code _} an undecided cell, {@code |}
 * outside the room, {@code D} the cell before a door, {@code S} the spot, and {@code =} reserved path. A kind of cell
 * stands for itself. Any other capital from A to Z, or digit, is a temporary symbol.
 */
public final class Rule {
    /** The most rows, and the most columns, of a picture. */
    public static final int MAX_SIDE = 16;

    private static final int MAX_WEIGHT = 1_000_000;

    static final char ANY = '?';
    static final char UNDECIDED = '_';
    static final char OUTSIDE = '|';
    static final char DOORWAY = 'D';
    static final char SPOT = 'S';
    static final char PATH = '=';

    final String name;
    final List<String> before;
    final List<String> after;

    // Set only on a fresh copy, before anyone else sees it.
    double weight = 1;
    int level;
    double minIntensity;
    double maxIntensity = 1;
    boolean rotated = true;
    boolean mirrored = true;
    Set<Role> roles = EnumSet.allOf(Role.class);
    private int limit = Integer.MAX_VALUE;
    private int cellsPerUse;

    private Rule(String name, List<String> before, List<String> after) {
        this.name = name;
        this.before = ImmutableList.copyOf(before);
        this.after = ImmutableList.copyOf(after);
    }

    /** A rule of weight 1 and level 0, for every room, turned and mirrored, with no limit. */
    public static Rule of(String name, List<String> before, List<String> after) {
        int width = before.isEmpty() ? 0 : before.get(0).length();
        checkArgument(
                width >= 1 && Math.max(width, before.size()) <= MAX_SIDE,
                "rule \"%s\" needs a picture of 1 to %s rows and columns",
                name,
                MAX_SIDE);
        checkArgument(after.size() == before.size(), "rule \"%s\" needs as many rows after as before", name);
        for (int y = 0; y < before.size(); y++) {
            checkArgument(
                    before.get(y).length() == width && after.get(y).length() == width,
                    "row %s of rule \"%s\" must have %s cells, before and after, like the first",
                    y + 1,
                    name,
                    width);
            for (int x = 0; x < width; x++) {
                char from = before.get(y).charAt(x);
                char to = after.get(y).charAt(x);
                checkArgument(
                        !changes(from, to) || (from != OUTSIDE && to != OUTSIDE && to != DOORWAY && to != SPOT),
                        "rule \"%s\" turns '%s' into '%s', but edges, doors and the spot are fixed; write '?' there",
                        name,
                        from,
                        to);
            }
        }
        return new Rule(name, before, after);
    }

    public String name() {
        return name;
    }

    /** How likely it is to be picked, beside the other rules of its level that fit; above 0. */
    public Rule weight(double weight) {
        checkArgument(
                weight > 0 && weight <= MAX_WEIGHT, "weight must be above 0 and at most a million, got %s", weight);
        Rule copy = copy();
        copy.weight = weight;
        return copy;
    }

    /** The most uses in one room. */
    public Rule limit(int uses) {
        checkArgument(uses >= 0, "limit must be 0 or more, got %s", uses);
        Rule copy = copy();
        copy.limit = uses;
        return copy;
    }

    /** A limit that grows with the room: one use for this many cells, rounded up. The lower limit holds. */
    public Rule oncePer(int cells) {
        checkArgument(cells >= 1, "oncePer must be 1 or more, got %s", cells);
        Rule copy = copy();
        copy.cellsPerUse = cells;
        return copy;
    }

    /** Levels run from the lowest up, each until none of its rules fits. */
    public Rule level(int level) {
        Rule copy = copy();
        copy.level = level;
        return copy;
    }

    /** The only rooms in which it is used. */
    public Rule roles(Role... roles) {
        checkArgument(roles.length > 0, "rule \"%s\" needs at least one role", name);
        Rule copy = copy();
        copy.roles = Sets.immutableEnumSet(Arrays.asList(roles));
        return copy;
    }

    /** The intensity of the rooms in which it is used, both ends included. */
    public Rule intensity(double min, double max) {
        checkArgument(0 <= min && min <= max && max <= 1, "intensity must rise within 0 to 1, got %s to %s", min, max);
        Rule copy = copy();
        copy.minIntensity = min;
        copy.maxIntensity = max;
        return copy;
    }

    /** Whether it also fits turned by quarters. */
    public Rule rotated(boolean rotated) {
        Rule copy = copy();
        copy.rotated = rotated;
        return copy;
    }

    /** Whether it also fits with left and right swapped. */
    public Rule mirrored(boolean mirrored) {
        Rule copy = copy();
        copy.mirrored = mirrored;
        return copy;
    }

    int limitIn(int cells) {
        return cellsPerUse == 0 ? limit : Math.min(limit, (cells - 1) / cellsPerUse + 1);
    }

    static boolean changes(char from, char to) {
        return to != ANY && to != from;
    }

    private Rule copy() {
        Rule copy = new Rule(name, before, after);
        copy.weight = weight;
        copy.level = level;
        copy.minIntensity = minIntensity;
        copy.maxIntensity = maxIntensity;
        copy.rotated = rotated;
        copy.mirrored = mirrored;
        copy.roles = roles;
        copy.limit = limit;
        copy.cellsPerUse = cellsPerUse;
        return copy;
    }

    @Override
    public String toString() {
        return name + ": " + String.join("/", before) + " -> " + String.join("/", after) + " (level " + level + ")";
    }
}
