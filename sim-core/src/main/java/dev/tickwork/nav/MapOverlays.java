package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;

/** Draws what the pathfinder knows of the cells in view. */
final class MapOverlays {
    /** The least height of a strip of regions, in pixels. From further out, one cell stands for several. */
    private static final float THINNEST_STRIP = 3;
    /** The least width of a cell, in pixels, at which an arrow in it can be made out. */
    private static final float SMALLEST_ARROW = 10;

    private static final int ARROW = 0x704DE1D0;

    /** The cells of the map that are in view; right and bottom lie just outside. */
    private record Window(int left, int top, int right, int bottom) {}

    private final Navigation navigation;
    private final Access access;
    private final Terrain terrain;

    private MapOverlays(Navigation navigation, Access access, Terrain terrain) {
        this.navigation = navigation;
        this.access = access;
        this.terrain = terrain;
    }

    static void install(Setup setup, Navigation navigation) {
        Access access = navigation.access();
        Terrain terrain = setup.space().terrain();
        if (access != null && terrain != null) {
            MapOverlays overlays = new MapOverlays(navigation, access, terrain);
            setup.insights().overlay("Regions", false, overlays::drawRegions);
            setup.insights().overlay("Flow", false, overlays::drawFlow);
        }
    }

    private void drawRegions(Sketch sketch) {
        Pathfinder paths = access.pathfinder();
        Window window = window(sketch.view());
        int step = (int) Math.max(
                1,
                Math.min(Grid.MAX_SIDE, Math.ceil(THINNEST_STRIP / sketch.view().pixelsPerCell())));
        for (int y = window.top; y < window.bottom; y += step) {
            for (int x = window.left; x < window.right; ) {
                int start = x;
                int region = paths.region(x, y);
                do {
                    x = Math.min(window.right, x + step);
                } while (x < window.right && paths.region(x, y) == region);
                if (region != 0) {
                    sketch.box(
                            start,
                            y,
                            x - start,
                            Math.min(step, window.bottom - y),
                            Sketch.faded(Sketch.colour(region), 0.18f));
                }
            }
        }
    }

    private void drawFlow(Sketch sketch) {
        Point goal = navigation.goal(sketch.selected());
        if (goal == null || sketch.view().pixelsPerCell() < SMALLEST_ARROW) {
            return;
        }
        FlowField field = access.pathfinder(sketch.selected()).flowTo(goal.x(), goal.y());
        Window window = window(sketch.view());
        for (int y = window.top; y < window.bottom; y++) {
            for (int x = window.left; x < window.right; x++) {
                Point next = field.next(x + 0.5f, y + 0.5f);
                if (next != null) {
                    arrow(sketch, x + 0.5f, y + 0.5f, next);
                }
            }
        }
    }

    /** A chevron, which says as much as an arrow with a shaft in two lines. */
    private static void arrow(Sketch sketch, float x, float y, Point toward) {
        float length = Space.length(toward.x() - x, toward.y() - y);
        if (length > 0) {
            float dx = 0.2f * (toward.x() - x) / length;
            float dy = 0.2f * (toward.y() - y) / length;
            sketch.line(x - dx - dy * 0.6f, y - dy + dx * 0.6f, x + dx, y + dy, ARROW);
            sketch.line(x - dx + dy * 0.6f, y - dy - dx * 0.6f, x + dx, y + dy, ARROW);
        }
    }

    private Window window(Sketch.View view) {
        Grid grid = terrain.grid();
        return new Window(
                (int) Math.max(0, view.left()),
                (int) Math.max(0, view.top()),
                (int) Math.min(grid.width(), Math.ceil(view.right())),
                (int) Math.min(grid.height(), Math.ceil(view.bottom())));
    }
}
