package dev.tickwork.net;

import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import java.util.Arrays;

/**
 * Writes a row as its differences from one that the reader has.
 *
 * <pre>
 * for each lively word    0 if it is the same; or 1 and the change
 * for each steady word    if it differs: 1, how many were skipped, and the change
 *   and then each object  if it differs: 1, how many were skipped, and its bytes
 * 0
 * </pre>
 *
 * A change is never 0, so it is folded to 0, 1, 2... for -1, 1, -2... and written in an exponential Golomb code.
 */
final class Deltas {
    private static final int SKIP_ORDER = 1;
    private static final int STEADY_ORDER = 1;

    private final int[] orders;
    private final int[] arounds;

    Deltas(int[] orders, int[] arounds) {
        this.orders = orders;
        this.arounds = arounds;
    }

    void write(Row base, Row row, BitWriter out) {
        int[] was = base.lively;
        int[] now = row.lively;
        for (int i = 0; i < now.length; i++) {
            int change = now[i] - was[i];
            out.bit(change != 0);
            if (change != 0) {
                out.natural(fold(arounds[i] == 0 ? change : Steps.shortWay(change, arounds[i])), orders[i]);
            }
        }
        if (base.steady != row.steady || base.values != row.values) {
            writeSteady(base, row, out);
        }
        out.bit(false);
    }

    private static void writeSteady(Row base, Row row, BitWriter out) {
        int words = row.steady.length;
        for (int i = 0, next = 0; i < words + row.values.length; i++) {
            if (i < words
                    ? base.steady[i] != row.steady[i]
                    : !Arrays.equals(base.values[i - words], row.values[i - words])) {
                out.bit(true);
                out.natural(i - next, SKIP_ORDER);
                next = i + 1;
                if (i < words) {
                    out.natural(fold(row.steady[i] - base.steady[i]), STEADY_ORDER);
                } else {
                    out.bytes(row.values[i - words]);
                }
            }
        }
    }

    Row read(Row base, BitReader in) {
        int[] lively = base.lively.clone();
        for (int i = 0; i < lively.length; i++) {
            if (in.bit()) {
                lively[i] += unfold(in.natural(orders[i]));
                lively[i] = arounds[i] == 0 ? lively[i] : Math.floorMod(lively[i], arounds[i]);
            }
        }
        int[] steady = base.steady;
        byte[][] values = base.values;
        for (int i = 0; in.bit(); i++) {
            i += in.natural(SKIP_ORDER, steady.length + values.length - 1 - i);
            if (i < steady.length) {
                steady = steady == base.steady ? steady.clone() : steady;
                steady[i] += unfold(in.natural(STEADY_ORDER));
            } else {
                values = values == base.values ? values.clone() : values;
                values[i - steady.length] = in.bytes();
            }
        }
        return new Row(lively, steady, values);
    }

    private static long fold(int change) {
        return Integer.toUnsignedLong((change << 1) ^ (change >> 31)) - 1;
    }

    private static int unfold(long code) {
        int folded = (int) (code + 1);
        return (folded >>> 1) ^ -(folded & 1);
    }
}
