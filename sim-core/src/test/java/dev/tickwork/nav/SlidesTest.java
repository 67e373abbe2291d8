package dev.tickwork.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SlidesTest {
    private static final float[] RADII = {0, 0.1f, 0.25f, 0.4f, 0.4025f, 0.5f, 0.5005f};

    @Property(seed = "1", tries = 300)
    void scanningWordsAgreesWithTestingEachCell(@ForAll long seed) {
        Random random = new Random(seed);
        int wallPercent = random.nextInt(12);
        // A side of 62 or 126 fills the last word of a lane exactly.
        int[] sides = {1, 5, 62, 63, 126};
        Grid grid = new Grid(
                sides[random.nextInt(sides.length)],
                sides[random.nextInt(sides.length)],
                (x, y) -> random.nextInt(100) >= wallPercent);
        Mesh mesh = new Atlas(grid).footing(Walker.DEFAULT).mesh;

        for (int line = 0; line < 300; line++) {
            float radius = RADII[random.nextInt(RADII.length)];
            float fromX = coordinate(random, grid.width());
            float fromY = coordinate(random, grid.height());
            float toX = near(random, fromX, grid.width());
            float toY = near(random, fromY, grid.height());

            assertThat(Slides.canSlide(mesh, fromX, fromY, toX, toY, radius))
                    .isEqualTo(Discs.canSlide(grid::isOpen, fromX, fromY, toX, toY, radius));
        }
    }

    /** Often on the edge or in the middle of a cell. */
    private static float coordinate(Random random, int side) {
        return random.nextBoolean() ? random.nextFloat(side) : random.nextInt(2 * side + 1) / 2f;
    }

    private static float near(Random random, float other, int side) {
        return switch (random.nextInt(4)) {
            case 0 -> other;
            case 1 -> other + random.nextFloat(-0.02f, 0.02f);
            case 2 -> other + random.nextFloat(-5, 5);
            default -> coordinate(random, side);
        };
    }
}
