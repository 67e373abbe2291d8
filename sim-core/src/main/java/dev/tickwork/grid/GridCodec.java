package dev.tickwork.grid;

import dev.tickwork.state.Codec;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A grid as its size, a palette of cells, runs of cells row after row, and its links. */
final class GridCodec implements Codec<Grid> {
    @Override
    public void write(Grid grid, DataOutput out) throws IOException {
        Map<Cell, Integer> palette = new LinkedHashMap<>();
        ByteArrayOutputStream runs = new ByteArrayOutputStream();
        DataOutput toRuns = new DataOutputStream(runs);
        int width = grid.width();
        for (int start = 0, end = 0, cells = width * grid.height(); start < cells; start = end) {
            Cell cell = grid.get(start % width, start / width);
            while (end < cells && cell.equals(grid.get(end % width, end / width))) {
                end++;
            }
            COUNT.write(palette.computeIfAbsent(cell, first -> palette.size()), toRuns);
            COUNT.write(end - start - 1, toRuns);
        }
        out.writeInt(width);
        out.writeInt(grid.height());
        Cell.CODEC.list().write(new ArrayList<>(palette.keySet()), out);
        out.write(runs.toByteArray());
        Link.CODEC.list().write(grid.links(), out);
    }

    @Override
    public Grid read(DataInput in) throws IOException {
        Grid grid = new Grid(in.readInt(), in.readInt(), (x, y) -> false);
        List<Cell> palette = Cell.CODEC.list().read(in);
        for (int at = 0, width = grid.width(); at < width * grid.height(); ) {
            Cell cell = palette.get(COUNT.read(in));
            for (int left = COUNT.read(in); left >= 0; left--, at++) {
                grid.set(at % width, at / width, cell);
            }
        }
        grid.setLinks(Link.CODEC.list().read(in));
        return grid;
    }
}
