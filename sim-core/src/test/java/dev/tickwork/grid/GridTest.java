package dev.tickwork.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GridTest {
    private static final List<Cell> CELLS = List.of(Cell.OPEN, Cell.WALL, Cell.FOG, Cell.FENCE, Cell.door("gold"));

    @Property(seed = "1", tries = 30)
    void whatIsOpenAndClearFollowsTheCellsThroughEditsAndCopies(@ForAll long seed) {
        Random random = new Random(seed);
        Grid original = new Grid(1 + random.nextInt(70), 1 + random.nextInt(9), (x, y) -> random.nextInt(9) > 0);
        Grid grid = original.copy();
        for (int edit = 0; edit < 200; edit++) {
            Grid edited = random.nextBoolean() ? grid : original;
            edited.set(
                    random.nextInt(grid.width()),
                    random.nextInt(grid.height()),
                    CELLS.get(random.nextBoolean() ? 0 : random.nextInt(CELLS.size())));
            int left = random.nextInt(-1, grid.width() + 1);
            int top = random.nextInt(-1, grid.height() + 1);
            int right = left + random.nextInt(3);
            int bottom = top + random.nextInt(3);

            assertThat(grid.isOpen(left, top)).isEqualTo(grid.get(left, top).isOpen());
            assertThat(grid.isClear(left, top)).isEqualTo(!grid.get(left, top).blocksSight());
            assertThat(grid.isOpen(left, top, right, bottom))
                    .isEqualTo(IntStream.rangeClosed(top, bottom)
                            .allMatch(y -> IntStream.rangeClosed(left, right)
                                    .allMatch(x -> grid.get(x, y).isOpen())));
        }
    }
}
