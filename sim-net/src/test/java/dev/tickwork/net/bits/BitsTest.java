package dev.tickwork.net.bits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitsTest {
    private final BitWriter out = new BitWriter();

    private String written() {
        byte[] bytes = out.toBytes();
        String digits = new BigInteger(1, bytes).setBit(8 * bytes.length).toString(2);
        return digits.substring(1, 1 + (int) out.bitCount());
    }

    /** The model is a string of 0s and 1s. */
    @Property(seed = "1", tries = 200)
    void writesAndTakesBackBitsAsAStringWould(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder model = new StringBuilder();
        out.truncate(0);
        for (int i = 0; i < 100; i++) {
            int count = random.nextInt(65);
            BigInteger value = new BigInteger(count, random);
            out.bits(value.longValue(), count);
            model.append(value.setBit(count).toString(2).substring(1));
            if (random.nextInt(5) == 0) {
                model.setLength(Math.max(0, model.length() - random.nextInt(100)));
                out.truncate(model.length());
            }
        }
        assertThat(written()).isEqualTo(model.toString());
        BitWriter copy = new BitWriter();
        copy.append(out);
        out.append(copy);
        assertThat(written()).isEqualTo(model.toString().repeat(2));
    }

    @Property(seed = "1", tries = 500)
    void readsBackWhatWasWritten(
            @ForAll int one,
            @ForAll int two,
            @ForAll long wide,
            @ForAll byte[] bytes,
            @ForAll @IntRange(max = 31) int order) {
        int min = Math.min(one, two);
        int max = Math.max(one, two);
        out.truncate(0);
        out.bit(true);
        out.integer(one, min, max);
        out.bits(wide, 64);
        out.signed(wide >> 3, order);
        out.bytes(bytes);

        BitReader in = new BitReader(out.toBytes());
        assertThat(List.of(in.bit(), in.integer(min, max), in.bits(64), in.signed(order)))
                .isEqualTo(List.of(true, one, wide, wide >> 3));
        assertThat(in.bytes()).isEqualTo(bytes);
        assertThat(in.bitsLeft()).isLessThan(8);
    }

    /** The codes of order 0 are those of H.264's table 9-2. */
    @Test
    void writesThePublishedGolombCodes() {
        LongStream.rangeClosed(0, 7).forEach(value -> out.natural(value, 0));
        assertThat(written()).isEqualTo("1 010 011 00100 00101 00110 00111 0001000".replace(" ", ""));
    }

    @ParameterizedTest
    @CsvSource({"5, 5, 0", "0, 1, 1", "0, 255, 8", "0, 256, 9", "-4, 3, 3", "-2147483648, 2147483647, 32"})
    void aRangeTakesTheFewestBits(int min, int max, int bits) {
        out.integer(max, min, max);
        assertThat(out.bitCount()).isEqualTo(bits);
    }

    @ParameterizedTest
    @CsvSource({"0, 256, 0.01, 15", "0, 2.55, 0.01, 8", "-1, 1, 0.3, 3", "0, 359, 1, 9"})
    void aFloatComesBackWithinHalfAStep(float min, float max, float step, int bits) {
        for (int i = 0; i <= 1000; i++) {
            float value = i == 1000 ? max : min + (max - min) * i / 1000;
            out.truncate(0);
            out.real(value, min, max, step);
            assertThat(new BitReader(out.toBytes()).real(min, max, step))
                    .isCloseTo(value, within(step * 0.502f))
                    .isBetween(min, max);
            assertThat(out.bitCount()).isEqualTo(bits);
        }
    }

    @Test
    void refusesWhatIsOutOfRangeOrPastTheEnd() {
        assertThatThrownBy(() -> out.bits(4, 2)).hasMessage("4 does not fit in 2 bits");
        assertThatThrownBy(() -> out.integer(7, 0, 6)).hasMessage("7 is not from 0 to 6");
        assertThatThrownBy(() -> out.real(Float.NaN, 0, 1, 0.1f)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> out.natural(-1, 0)).hasMessageContaining("-1");
        assertThat(out.bitCount()).isZero();

        assertThatThrownBy(() -> new BitReader(new byte[1]).bits(9)).isInstanceOf(MalformedBits.class);
        assertThatThrownBy(() -> new BitReader(new byte[] {-1}).integer(0, 6)).isInstanceOf(MalformedBits.class);
        assertThatThrownBy(() -> new BitReader(new byte[99]).natural(0)).isInstanceOf(MalformedBits.class);
        assertThatThrownBy(() -> new BitReader(new byte[] {0, 0, 0, -1, -1, -1, -1, -1}).bytes())
                .isInstanceOf(MalformedBits.class);
    }
}
