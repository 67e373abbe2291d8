package dev.tickwork.grid;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/**
 * Finds the points near a place. It needs no simulation: {@link #clear}, {@link #add} each point, {@link #sort}, then
 * query. Once its arrays have grown to fit, it allocates nothing.
 *
 * <p>Points are sorted by counting into square buckets. The buckets of one row lie side by side in the arrays, so a
 * query reads one unbroken run per row. A point's position in that order is its <em>rank</em>.
 */
public final class PointIndex {
    private int[] addedIds = {};
    private float[] addedXs = {};
    private float[] addedYs = {};
    private int[] bucketOf = {};
    private int[] ids = {};
    private float[] xs = {};
    private float[] ys = {};
    private int[] starts = new int[3];
    private final float[] sample = new float[32];
    private float low;
    private int size;
    private float left;
    private float top;
    private float bucketsPerCell = 1;
    private int columns = 1;
    private int rows = 1;

    public void clear() {
        size = 0;
    }

    public void add(int id, float x, float y) {
        if (size == addedIds.length) {
            int capacity = size + size / 2 + 8;
            addedIds = Arrays.copyOf(addedIds, capacity);
            addedXs = Arrays.copyOf(addedXs, capacity);
            addedYs = Arrays.copyOf(addedYs, capacity);
        }
        addedIds[size] = id;
        addedXs[size] = x;
        addedYs[size++] = y;
    }

    /** Sorts into buckets at least {@code side} wide, and wider if they would far outnumber the points. */
    public void sort(float side) {
        checkArgument(side > 0, "side must be above 0");
        if (ids.length < size) {
            ids = new int[addedIds.length];
            bucketOf = new int[ids.length];
            xs = new float[ids.length];
            ys = new float[ids.length];
        }
        fit(side);
        int end = columns * rows + 2;
        if (starts.length < end) {
            starts = new int[end + end / 2];
        }
        Arrays.fill(starts, 0, end, 0);
        for (int i = 0; i < size; i++) {
            bucketOf[i] = row(addedYs[i]) * columns + column(addedXs[i]);
            starts[bucketOf[i] + 2]++;
        }
        // Counts were kept two places on. Summing makes them starts one place on, and filling moves those home.
        for (int bucket = 2, sum = 0; bucket < end; bucket++) {
            sum += starts[bucket];
            starts[bucket] = sum;
        }
        for (int i = 0; i < size; i++) {
            int rank = starts[bucketOf[i] + 1]++;
            ids[rank] = addedIds[i];
            xs[rank] = addedXs[i];
            ys[rank] = addedYs[i];
        }
    }

    public int size() {
        return size;
    }

    public int id(int rank) {
        return ids[rank];
    }

    public float x(int rank) {
        return xs[rank];
    }

    public float y(int rank) {
        return ys[rank];
    }

    /** Fills a buffer, which must have room for every point, with the ranks within a radius; returns how many. */
    public int find(float x, float y, float radius, int[] ranks) {
        // The box is a little wide, so that rounding cannot make it disagree with the test of distance.
        float margin = radius * 1.0001f + (Math.abs(x) + Math.abs(y)) * 0x1p-22f;
        float reach = radius * radius;
        int first = column(x - margin);
        int last = column(x + margin);
        int count = 0;
        for (int row = row(y - margin), lastRow = row(y + margin); row <= lastRow; row++) {
            for (int rank = starts[row * columns + first], end = starts[row * columns + last + 1]; rank < end; rank++) {
                float dx = xs[rank] - x;
                float dy = ys[rank] - y;
                // Always stored and only sometimes kept: the sign bit saves a branch that cannot be predicted.
                ranks[count] = rank;
                count += ~Float.floatToRawIntBits(reach - (dx * dx + dy * dy)) >>> 31;
            }
        }
        return count;
    }

    private void fit(float side) {
        float width = span(addedXs);
        left = low;
        float height = span(addedYs);
        top = low;
        float most = 4f * size + 16;
        bucketsPerCell =
                1 / Math.max(side, Math.max((float) Math.sqrt(width * height / most), (width + height) / most));
        columns = (int) (width * bucketsPerCell) + 1;
        rows = (int) (height * bucketsPerCell) + 1;
    }

    /**
     * The length of the range that the buckets cover; leaves its start in {@link #low}. Points outside it share the
     * outermost buckets, so it is cut to about where a sample lies, or one stray would make all buckets huge.
     */
    private float span(float[] values) {
        low = size == 0 ? 0 : values[0];
        float high = low;
        for (int i = 0; i < size; i++) {
            low = values[i] < low ? values[i] : low;
            high = values[i] > high ? values[i] : high;
        }
        if (size > 4 * sample.length) {
            for (int i = 0; i < sample.length; i++) {
                sample[i] = values[i * (size / sample.length)];
            }
            Arrays.sort(sample);
            float spread = sample[sample.length - 2] - sample[1];
            low = Math.max(low, sample[1] - spread);
            high = Math.min(high, sample[sample.length - 2] + spread);
        }
        return high - low;
    }

    private int column(float x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) * bucketsPerCell)));
    }

    private int row(float y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - top) * bucketsPerCell)));
    }
}
