package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BitboardsTest {
    @Property(seed = "1", tries = 300)
    void aFloodReachesWhatAWalkFromCellToCellDoes(
            @ForAll @IntRange(min = 3, max = 64) int width,
            @ForAll @IntRange(min = 3, max = 64) int height,
            @ForAll long seed) {
        Bitboards room = new Bitboards(width, height);
        Random random = new Random(seed);
        int start = random.nextInt(room.cells);
        long[] open = new long[room.words];
        for (int cell = 0; cell < room.cells; cell++) {
            // Near this share of open cells, regions wind the most.
            Bitboards.put(open, cell, cell == start || random.nextInt(100) < 64);
        }
        long[] flooded = new long[room.words];
        Bitboards.put(flooded, start, true);

        room.flood(flooded, open);

        assertThat(BitSet.valueOf(flooded)).isEqualTo(walk(start, BitSet.valueOf(open), width));
    }

    private static BitSet walk(int start, BitSet open, int width) {
        BitSet reached = new BitSet();
        Deque<Integer> next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            int cell = next.pop();
            if (cell >= 0 && open.get(cell) && !reached.get(cell)) {
                reached.set(cell);
                int x = cell % width;
                next.addAll(List.of(cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1));
            }
        }
        return reached;
    }
}
