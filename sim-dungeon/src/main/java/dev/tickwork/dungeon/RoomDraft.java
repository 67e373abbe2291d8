package dev.tickwork.dungeon;

import static dev.tickwork.dungeon.CompiledGrammar.DOORWAY;
import static dev.tickwork.dungeon.CompiledGrammar.PATH;
import static dev.tickwork.dungeon.CompiledGrammar.SPOT;
import static dev.tickwork.dungeon.CompiledGrammar.UNDECIDED;

import java.util.Arrays;

/** A room being rewritten, which takes no rewrite that would spoil it. Used again for room after room. */
final class RoomDraft {
    private final CompiledGrammar grammar;
    private final Bitboards room;
    private final int words;
    private final Side[] sides = Side.values();

    /** By cell, its symbol; and the same as a bitboard for each symbol, one after another. */
    private final int[] symbols;

    private final long[] boards;

    /** The cells that do not block, and those that must be reached. They run ahead while a rewrite is on trial. */
    private final long[] open;

    private final long[] wanted;

    private final long[] clear;
    private final long[] reached;
    private int entrance;

    RoomDraft(CompiledGrammar grammar) {
        this.grammar = grammar;
        room = grammar.room;
        words = room.words;
        symbols = new int[room.cells];
        boards = new long[grammar.finished.length * words];
        open = new long[words];
        wanted = new long[words];
        clear = new long[words];
        reached = new long[words];
    }

    /** Starts over, undecided but for the spot and the doorways, of which there is at least one. */
    void reset(int doorSides, int spot) {
        Arrays.fill(symbols, UNDECIDED);
        Arrays.fill(boards, 0);
        for (int word = 0; word < words; word++) {
            boards[UNDECIDED * words + word] = room.all[word];
            open[word] = room.all[word];
            wanted[word] = 0;
        }
        for (Side side : sides) {
            if ((doorSides & side.bit) != 0) {
                entrance = side.doorY(room.height) * room.width + side.doorX(room.width);
                set(entrance, DOORWAY);
            }
        }
        if (spot != Dungeon.NO_SPOT) {
            set(spot, SPOT);
        }
    }

    /** Finds the anchors at which a stamp fits, 64 at a time, and returns how many there are. */
    int match(Stamp stamp, long[] into) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            long fits = stamp.anchors[word];
            for (int i = 0; i < stamp.tests.length && fits != 0; i++) {
                fits &= Bitboards.window(boards, stamp.tests[i] + 64 * word);
            }
            into[word] = fits;
            count += Long.bitCount(fits);
        }
        return count;
    }

    /** Whether a stamp would leave all as it is, as one with a wildcard may. That is no match, or it would never end. */
    boolean isAlready(Stamp stamp, int anchor) {
        for (int i = 0; i < stamp.offsets.length; i++) {
            int cell = anchor + stamp.offsets[i];
            boolean stays = isReserved(cell, stamp.blind[i])
                    ? grammar.finished[stamp.symbols[i]] == Dungeon.EMPTY
                    : symbols[cell] == stamp.symbols[i];
            if (!stays) {
                return false;
            }
        }
        return true;
    }

    /** Whether {@link #isAlready} holds for a blind stamp at every one of these anchors. */
    boolean isAlreadyAtAll(Stamp stamp, long[] anchors) {
        for (int i = 0; i < stamp.offsets.length; i++) {
            int symbol = stamp.symbols[i];
            for (int word = 0; word < words; word++) {
                int cell = 64 * word + stamp.offsets[i];
                long reserved = holding(DOORWAY, cell) | holding(SPOT, cell) | holding(PATH, cell);
                long stays = holding(symbol, cell) | (grammar.finished[symbol] == Dungeon.EMPTY ? reserved : 0);
                if ((anchors[word] & ~stays) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Which of the 64 cells from this one on hold a symbol. */
    private long holding(int symbol, int cell) {
        return Bitboards.window(boards, 64 * words * symbol + cell);
    }

    /** Applies a stamp, or returns false and changes nothing. */
    boolean rewrite(Stamp stamp, int anchor) {
        boolean allowed = true;
        boolean risky = false;
        for (int i = 0; i < stamp.offsets.length; i++) {
            int cell = anchor + stamp.offsets[i];
            int symbol = stamp.symbols[i];
            if (isReserved(cell, stamp.blind[i])) {
                allowed &= grammar.finished[symbol] == Dungeon.EMPTY;
            } else {
                risky |= grammar.blocks[symbol] || grammar.wanted[symbol];
                classify(cell, symbol);
            }
        }
        allowed = allowed && (!risky || isPassable());
        for (int i = 0; i < stamp.offsets.length; i++) {
            int cell = anchor + stamp.offsets[i];
            if (!allowed) {
                classify(cell, symbols[cell]);
            } else if (!isReserved(cell, stamp.blind[i])) {
                set(cell, stamp.symbols[i]);
            }
        }
        return allowed;
    }

    void finish(char[] into, int from) {
        for (int cell = 0; cell < symbols.length; cell++) {
            into[from + cell] = grammar.finished[symbols[cell]];
        }
    }

    /** Only a rule that names a path cell may take it back. */
    private boolean isReserved(int cell, boolean blind) {
        return symbols[cell] == DOORWAY || symbols[cell] == SPOT || (blind && symbols[cell] == PATH);
    }

    private void classify(int cell, int symbol) {
        Bitboards.put(open, cell, !grammar.blocks[symbol]);
        Bitboards.put(wanted, cell, grammar.wanted[symbol]);
    }

    private void set(int cell, int symbol) {
        boards[symbols[cell] * words + (cell >> 6)] &= ~(1L << cell);
        boards[symbol * words + (cell >> 6)] |= 1L << cell;
        symbols[cell] = symbol;
    }

    /** Doors and the spot are joined by clear cells alone; the way to a bonus may lead past its guard. */
    private boolean isPassable() {
        for (int word = 0; word < words; word++) {
            clear[word] = open[word] & ~wanted[word];
            reached[word] = 0;
        }
        Bitboards.put(reached, entrance, true);
        room.flood(reached, clear);
        for (int word = 0; word < words; word++) {
            if (((boards[DOORWAY * words + word] | boards[SPOT * words + word]) & ~reached[word]) != 0) {
                return false;
            }
        }
        if (touchesAllWanted()) {
            return true;
        }
        room.flood(reached, open);
        return touchesAllWanted();
    }

    private boolean touchesAllWanted() {
        long missed = 0;
        for (int word = 0; word < words; word++) {
            missed |= wanted[word] & ~room.spread(reached, word);
        }
        return missed == 0;
    }
}
