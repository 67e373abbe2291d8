package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeltasTest {
    private final Random random = new Random(1);

    @Test
    void packingGivesTheBitsThatWritingDoesWheneverTheyFit() {
        Deltas deltas = new Deltas(new int[] {7, 0, 4}, new int[] {0, 0, 360});
        DeltaCache cache = new DeltaCache(deltas);
        Row[] rows = new Row[100];
        for (int i = 0; i < rows.length; i++) {
            int[] lively = {anySize(), anySize(), random.nextInt(360)};
            rows[i] = new Row(lively, new int[] {1, anySize()}, new byte[][] {new byte[random.nextInt(2)]});
        }
        for (Row base : rows) {
            for (Row row : rows) {
                BitWriter out = new BitWriter();
                deltas.write(base, row, out);
                int count = (int) out.bitCount();

                assertThat(cache.pack(1, 2, base, row))
                        .isEqualTo(count > 62 ? 0 : 1L << count | new BitReader(out.toBytes()).bits(count));
            }
        }
    }

    private int anySize() {
        return random.nextBoolean() ? 0 : random.nextInt() >> random.nextInt(32);
    }
}
