package dev.tickwork.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.tickwork.state.Codec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A rectangle of cells, and the links between them. Cell (x, y) covers x to x + 1 and y to y + 1; x grows to the right
 * and y grows downward. Everything outside the rectangle is wall.
 *
 * <p>Any number of threads may read a grid, as long as none edits it meanwhile.
 */
public final class Grid {
    /** The most cells along one side. */
    public static final int MAX_SIDE = 4096;

    /** The size, cells and links. Equal grids give equal bytes. */
    public static final Codec<Grid> CODEC = new GridCodec();

    /** A question about a cell. */
    @FunctionalInterface
    public interface CellTest {
        boolean test(int x, int y);
    }

    /** Gives the cells of a new grid. */
    @FunctionalInterface
    public interface CellSource {
        Cell at(int x, int y);
    }

    /** A cache that keeps up with a grid's edits. It is told after each. */
    public interface Watcher {
        void cellChanged(int x, int y, Cell before);

        void linksChanged();
    }

    /** Made once, so that a line of sight allocates nothing. */
    final CellTest sight = this::isClear;

    private final int width;
    private final int height;
    private final Cell[] cells;

    /** A bit for each cell that is open, and for each that is clear. These stay in the CPU's cache; the cells do not. */
    private final long[] open;

    private final long[] clear;
    private final Set<String> keys = new TreeSet<>();
    private final Set<String> keysToRead = Collections.unmodifiableSet(keys);
    private final List<Watcher> watchers = new ArrayList<>();
    private List<Link> links = List.of();
    private boolean frozen;

    /** A grid of open cells and walls. Asks about each cell once, row by row. */
    public Grid(int width, int height, CellTest isOpen) {
        this(width, height);
        fill((x, y) -> isOpen.test(x, y) ? Cell.OPEN : Cell.WALL);
    }

    private Grid(int width, int height) {
        checkArgument(
                width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE,
                "a grid has 1 to %s cells a side, got %sx%s",
                MAX_SIDE,
                width,
                height);
        this.width = width;
        this.height = height;
        this.cells = new Cell[width * height];
        this.open = new long[cells.length / Long.SIZE + 1];
        this.clear = new long[open.length];
    }

    /** A grid of any cells. Asks for each once, row by row. */
    public static Grid of(int width, int height, CellSource source) {
        Grid grid = new Grid(width, height);
        grid.fill(source);
        return grid;
    }

    private void fill(CellSource source) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                put(x, y, source.at(x, y));
            }
        }
    }

    /** A grid like this one that can be edited, and that nothing watches yet. */
    public Grid copy() {
        Grid copy = new Grid(width, height);
        System.arraycopy(cells, 0, copy.cells, 0, cells.length);
        System.arraycopy(open, 0, copy.open, 0, open.length);
        System.arraycopy(clear, 0, copy.clear, 0, clear.length);
        copy.keys.addAll(keys);
        copy.links = links;
        return copy;
    }

    /** Whether another grid has the same size, cells and links. */
    public boolean hasSameCells(Grid other) {
        return width == other.width && Arrays.equals(cells, other.cells) && links.equals(other.links);
    }

    /** Refuses all later edits, so that the grid can be shared. Returns this grid. */
    public Grid freeze() {
        frozen = true;
        watchers.clear();
        return this;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** What to tell someone who named a cell or point that the grid does not contain. */
    String offTheMap(String named) {
        return named + " is off the map, which is " + width + "x" + height;
    }

    public Cell get(int x, int y) {
        return contains(x, y) ? cells[y * width + x] : Cell.WALL;
    }

    /** Whether anyone may stand on the cell, with no key. */
    public boolean isOpen(int x, int y) {
        return contains(x, y) && bit(open, y * width + x) != 0;
    }

    /** Whether every cell is open from one corner of a rectangle to the other, both included. */
    public boolean isOpen(int left, int top, int right, int bottom) {
        if (left < 0 || top < 0 || right >= width || bottom >= height) {
            return false;
        }
        if (right - left <= 1 && bottom - top <= 1) {
            // Most bodies touch four cells at most. Testing all four spares the branches of a loop.
            int upper = top * width;
            int lower = bottom * width;
            return (bit(open, upper + left)
                            & bit(open, upper + right)
                            & bit(open, lower + left)
                            & bit(open, lower + right))
                    != 0;
        }
        long all = 1;
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                all &= bit(open, y * width + x);
            }
        }
        return all != 0;
    }

    /** Whether the cell can be seen through. */
    public boolean isClear(int x, int y) {
        return contains(x, y) && bit(clear, y * width + x) != 0;
    }

    /** The key of every door that the grid has or has had, sorted. */
    public Set<String> keys() {
        return keysToRead;
    }

    /** Sorted by where they start and then where they end, whatever the order in which they were added. */
    public List<Link> links() {
        return links;
    }

    public void set(int x, int y, Cell cell) {
        checkEditable(x, y);
        Cell before = get(x, y);
        if (!cell.equals(before)) {
            put(x, y, cell);
            for (int i = 0; i < watchers.size(); i++) {
                watchers.get(i).cellChanged(x, y, before);
            }
        }
    }

    /** Adds a link, in place of any with the same ends. */
    public void link(Link link) {
        setLinks(ImmutableList.<Link>builder().add(link).addAll(links).build());
    }

    /** Removes the link with the same ends as this one, if there is one. */
    public void unlink(Link link) {
        setLinks(links.stream()
                .filter(other -> Link.ORDER.compare(link, other) != 0)
                .collect(Collectors.toList()));
    }

    /** Replaces all links. Of several with the same ends, the first counts. */
    public void setLinks(List<Link> all) {
        checkEditable(0, 0);
        for (Link link : all) {
            checkEditable(link.fromX(), link.fromY());
            checkEditable(link.toX(), link.toY());
        }
        Set<Link> distinct = new TreeSet<>(Link.ORDER);
        distinct.addAll(all);
        List<Link> sorted = ImmutableList.copyOf(distinct);
        if (!sorted.equals(links)) {
            links = sorted;
            watchers.forEach(Watcher::linksChanged);
        }
    }

    /** Tells a cache of every later edit, for as long as the grid lives. */
    public void watch(Watcher cache) {
        if (!frozen) {
            watchers.add(cache);
        }
    }

    private void put(int x, int y, Cell cell) {
        String key = cell.key();
        if (key != null) {
            keys.add(key);
        }
        cells[y * width + x] = cell;
        setBit(open, y * width + x, cell.isOpen());
        setBit(clear, y * width + x, !cell.blocksSight());
    }

    private static long bit(long[] bits, int cell) {
        return bits[cell >>> 6] >>> cell & 1;
    }

    private static void setBit(long[] bits, int cell, boolean isSet) {
        bits[cell >>> 6] = isSet ? bits[cell >>> 6] | 1L << cell : bits[cell >>> 6] & ~(1L << cell);
    }

    private void checkEditable(int x, int y) {
        checkState(!frozen, "this grid is shared and cannot be edited; edit a copy, or send a simulation SetCell");
        checkArgument(contains(x, y), "cell (%s, %s) is off the grid, which is %sx%s", x, y, width, height);
    }
}
