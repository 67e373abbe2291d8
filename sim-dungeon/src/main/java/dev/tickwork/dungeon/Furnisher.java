package dev.tickwork.dungeon;

/** Runs a grammar over rooms, picking rules and places, and counts how each rule fares. Allocates nothing for a room. */
final class Furnisher {
    /** By rule, over all rooms so far. */
    final long[] applied;

    final long[] refused;

    private final CompiledGrammar grammar;
    private final RoomDraft draft;
    private final Draws draws = new Draws(0, 0);
    private final long[] matches;
    private final int[] usesLeft;

    /** The rules of the level at hand that may still fit, and the sum of their weights. */
    private final int[] live;

    private int liveCount;
    private double liveWeight;
    private int rewritesLeft;

    Furnisher(CompiledGrammar grammar) {
        this.grammar = grammar;
        draft = new RoomDraft(grammar);
        matches = new long[grammar.room.words];
        applied = new long[grammar.rules.length];
        refused = new long[applied.length];
        usesLeft = new int[applied.length];
        live = new int[applied.length];
    }

    Dungeon furnish(long seed, Layout layout) {
        Bitboards size = grammar.room;
        byte[] doorSides = layout.doorSides();
        char[] cells = new char[doorSides.length * size.cells];
        int[] spots = new int[doorSides.length];
        int centre = size.height / 2 * size.width + size.width / 2;
        for (Room room : layout.rooms()) {
            spots[room.id()] = room.role().hasSpot() ? centre : Dungeon.NO_SPOT;
            draws.restart(seed, room.id());
            draft.reset(doorSides[room.id()], spots[room.id()]);
            for (int[] level : grammar.levels(room.role())) {
                // A budget for each level, so that one that never settles cannot starve those after it.
                rewritesLeft = Grammar.REWRITES_PER_CELL * size.cells;
                run(level, room.intensity());
            }
            draft.finish(cells, room.id() * size.cells);
        }
        return new Dungeon(seed, layout, size.width, size.height, cells, spots);
    }

    /** A rule that finds no place sits out until a rewrite writes something that the level looks for. */
    private void run(int[] level, double intensity) {
        for (int rule : level) {
            boolean suits =
                    intensity >= grammar.rules[rule].minIntensity && intensity <= grammar.rules[rule].maxIntensity;
            usesLeft[rule] = suits ? grammar.limits[rule] : 0;
        }
        wake(level);
        while (liveCount > 0 && rewritesLeft > 0) {
            int picked = pickRule();
            int rule = live[picked];
            boolean used = apply(rule);
            usesLeft[rule] -= used ? 1 : 0;
            if (used && grammar.feeds[rule]) {
                wake(level);
            } else if (!used || usesLeft[rule] == 0) {
                live[picked] = live[--liveCount];
                liveWeight -= grammar.rules[rule].weight;
            }
        }
    }

    private void wake(int[] level) {
        liveCount = 0;
        liveWeight = 0;
        for (int rule : level) {
            if (usesLeft[rule] > 0) {
                live[liveCount++] = rule;
                liveWeight += grammar.rules[rule].weight;
            }
        }
    }

    private int pickRule() {
        double left = draws.fraction() * liveWeight;
        int picked = 0;
        for (int i = 0; i < liveCount - 1; i++) {
            left -= grammar.rules[live[i]].weight;
            picked += left >= 0 ? 1 : 0;
        }
        return picked;
    }

    /** Tries the rule's stamps from a random one on, each at its places in random order, until one is allowed. */
    private boolean apply(int rule) {
        Stamp[] stamps = grammar.stamps[rule];
        int at = draws.below(stamps.length);
        for (int tried = 0; tried < stamps.length; tried++) {
            int count = draft.match(stamps[at], matches);
            if (stamps[at].isBlind && rewritesLeft > 0 && draft.isAlreadyAtAll(stamps[at], matches)) {
                // Trying each place would come to nothing, at the cost of one draw.
                draws.skip(count);
                count = 0;
            }
            for (; count > 0 && rewritesLeft > 0; count--) {
                int anchor = takeMatch(draws.below(count));
                if (draft.isAlready(stamps[at], anchor)) {
                    continue;
                }
                rewritesLeft--;
                if (draft.rewrite(stamps[at], anchor)) {
                    applied[rule]++;
                    return true;
                }
                refused[rule]++;
            }
            at = at + 1 == stamps.length ? 0 : at + 1;
        }
        return false;
    }

    /** Removes the match with this many before it, and returns its cell. */
    private int takeMatch(int rank) {
        int word = 0;
        int skip = rank;
        while (skip >= Long.bitCount(matches[word])) {
            skip -= Long.bitCount(matches[word++]);
        }
        long rest = matches[word];
        for (; skip > 0; skip--) {
            rest &= rest - 1;
        }
        matches[word] ^= Long.lowestOneBit(rest);
        return 64 * word + Long.numberOfTrailingZeros(rest);
    }
}
