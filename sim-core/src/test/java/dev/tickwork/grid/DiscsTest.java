package dev.tickwork.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DiscsTest {
    private final Grid pillar = TextMaps.parse("""
            ...
            .#.
            ...""");

    @Test
    void touchingAWallIsNotOverlappingIt() {
        assertThat(Discs.canSlide(pillar::isOpen, 0.5f, 0.5f, 2.5f, 0.5f, 0.5f)).isTrue();
        assertThat(Discs.canSlide(pillar::isOpen, 0.5f, 0.51f, 2.5f, 0.51f, 0.5f))
                .isFalse();
    }

    @Test
    void evenAPointNeitherFitsInAWallNorSlipsThroughItsCorner() {
        assertThat(Discs.fits(pillar::isOpen, 1.5f, 1.5f, 0)).isFalse();
        assertThat(Discs.canSlide(pillar::isOpen, 0.5f, 1.5f, 1.5f, 0.5f, 0)).isFalse();
    }

    @Property(seed = "1", tries = 3000)
    void slidesExactlyWhereDenseSamplesFindRoom(@ForAll @IntRange(max = 1 << 30) int seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(12, 12, (x, y) -> random.nextInt(20) > 0);
        // Quarters of a cell make level, upright and corner-to-corner lines common.
        float step = random.nextBoolean() ? 0.25f : 0.001f;
        float[] ends = new float[4];
        for (int i = 0; i < ends.length; i++) {
            ends[i] =
                    i >= 2 && random.nextInt(5) == 0 ? ends[i - 2] : step * Math.round(random.nextFloat(1, 11) / step);
        }
        float radius = random.nextFloat(0.02f, 1.5f);

        double room = Sampling.room(grid::isOpen, ends[0], ends[1], ends[2], ends[3], radius + 1);

        if (Discs.canSlide(grid::isOpen, ends[0], ends[1], ends[2], ends[3], radius)) {
            assertThat(room).isGreaterThan(radius - 1.001 * Discs.TOLERANCE);
        } else {
            assertThat(room).isLessThan(radius + Sampling.SPACING / 2);
        }
    }
}
