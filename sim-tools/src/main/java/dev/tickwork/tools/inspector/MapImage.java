package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The map as a picture with a pixel for each cell. */
final class MapImage {
    /** Around the map. */
    static final int BACKDROP = 0xFF11161C;

    /** Laid over the map at night. */
    static final int NIGHT = 0x8C070C26;

    static final int OPEN = 0xFF2C3D38;
    private static final int WALL = 0xFF71808C;
    private static final int ROCK = 0xFF1C242C;
    private static final int FENCE = 0xFF27587A;
    private static final int FOG = 0xFF3F5C49;
    private static final int DOOR = 0xFFC9954A;
    private static final int SLOW = 0xFF4A452F;
    private static final int QUICK = 0xFF46564F;

    private final Space space;

    MapImage(Simulation sim) {
        space = sim.get(Space.class);
    }

    /** Changes when the picture does; 0 for a world with no map. */
    int version() {
        Terrain terrain = space.terrain();
        return terrain == null ? 0 : (System.identityHashCode(terrain) + terrain.changes()) | 1 << 30;
    }

    static BufferedImage image(Grid grid) {
        BufferedImage image = new BufferedImage(grid.width(), grid.height(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[grid.width()];
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = isBuried(grid, x, y) ? ROCK : colour(grid.get(x, y));
            }
            image.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return image;
    }

    Request.Answer png() {
        Terrain terrain = space.terrain();
        checkState(terrain != null, "this world has no map");
        // The loaded map never changes, so the server's thread may read it.
        Grid grid = terrain.grid() == terrain.loaded()
                ? terrain.grid()
                : terrain.grid().copy();
        return () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image(grid), "png", out);
            }
            return bytes.toByteArray();
        };
    }

    /** A wall among walls, which is drawn dark so that a dungeon is rooms and not a slab. */
    private static boolean isBuried(Grid grid, int x, int y) {
        for (int around = 0; around < 9; around++) {
            if (!grid.get(x + around % 3 - 1, y + around / 3 - 1).equals(Cell.WALL)) {
                return false;
            }
        }
        return true;
    }

    private static int colour(Cell cell) {
        if (cell.blocksMovement()) {
            return cell.blocksSight() ? WALL : FENCE;
        }
        return cell.key() != null
                ? DOOR
                : cell.blocksSight() ? FOG : cell.cost() > 1 ? SLOW : cell.cost() < 1 ? QUICK : OPEN;
    }
}
