package dev.tickwork.grid;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from cell number to edited cell, as a tree of 16 branches a level. An edit copies one path from the
 * root, and two versions are compared by skipping the branches that they share.
 */
final class CellEdits {
    static final CellEdits NONE = new CellEdits(new Object[16]);

    /** Enough levels for the 24 bits of the largest grid. */
    private static final int TOP_SHIFT = 20;

    private record Edit(int number, Cell cell) {}

    static final Codec<CellEdits> CODEC = Codec.<Edit>of(
                    (edit, out) -> {
                        out.writeInt(edit.number);
                        Cell.CODEC.write(edit.cell, out);
                    },
                    in -> new Edit(in.readInt(), Cell.CODEC.read(in)))
            .list()
            .as(CellEdits::fromList, CellEdits::toList);

    /** Cells at the lowest level, and further trees above it. */
    private final @Nullable Object[] branches;

    private CellEdits(@Nullable Object[] branches) {
        this.branches = branches;
    }

    /** Told of a cell that differs, and what it is in each version: null where it is not edited. */
    @FunctionalInterface
    interface Change {
        void at(int number, @Nullable Cell before, @Nullable Cell after);
    }

    /** The number of a cell. It does not depend on the map's width, which a patch may change. */
    static int number(int x, int y) {
        return y * Grid.MAX_SIDE + x;
    }

    static int x(int number) {
        return number % Grid.MAX_SIDE;
    }

    static int y(int number) {
        return number / Grid.MAX_SIDE;
    }

    /** These edits with one more, or one fewer if the cell is null. */
    CellEdits with(int number, @Nullable Cell cell) {
        return with(number, cell, TOP_SHIFT);
    }

    /** Reports, in order, each cell in which a later version differs from this one. */
    void compare(CellEdits later, Change change) {
        compare(later, change, 0, TOP_SHIFT);
    }

    private CellEdits with(int number, @Nullable Cell cell, int shift) {
        int branch = number >>> shift & 15;
        @Nullable Object[] copy = branches.clone();
        copy[branch] = shift == 0 ? cell : child(branch).with(number, cell, shift - 4);
        return new CellEdits(copy);
    }

    private void compare(CellEdits later, Change change, int prefix, int shift) {
        for (int branch = 0; branch < branches.length; branch++) {
            if (Objects.equals(branches[branch], later.branches[branch])) {
                continue;
            }
            if (shift == 0) {
                change.at(prefix | branch, (Cell) branches[branch], (Cell) later.branches[branch]);
            } else {
                child(branch).compare(later.child(branch), change, prefix | branch << shift, shift - 4);
            }
        }
    }

    private CellEdits child(int branch) {
        return branches[branch] instanceof CellEdits child ? child : NONE;
    }

    private List<Edit> toList() {
        List<Edit> edits = new ArrayList<>();
        NONE.compare(this, (number, none, cell) -> edits.add(new Edit(number, requireNonNull(cell))));
        return edits;
    }

    private static CellEdits fromList(List<Edit> edits) {
        CellEdits all = NONE;
        for (Edit edit : edits) {
            all = all.with(edit.number, edit.cell);
        }
        return all;
    }

    @Override
    public String toString() {
        return toList().stream()
                .map(edit -> "(" + x(edit.number) + ", " + y(edit.number) + ") " + edit.cell)
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
