package dev.tickwork.combat;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Rays;
import dev.tickwork.grid.Space;

/** What the map stops: the one rule for projectiles, instant shots and blasts. */
final class Cover {
    private final Space space;
    private final Grid.CellTest letsThrough = this::letsThrough;

    Cover(Space space) {
        this.space = space;
    }

    /** How far along a line the first wall begins, from 0 to 1; infinity if there is none. */
    float toWall(float fromX, float fromY, float toX, float toY) {
        return space.grid() == null ? Float.POSITIVE_INFINITY : Rays.cast(letsThrough, fromX, fromY, toX, toY);
    }

    /** Whether a wall lies between a point and a body. Only as far as its rim, so that a turret set in a wall can be hit. */
    boolean shields(float x, float y, float bodyX, float bodyY, float radius) {
        float towardX = bodyX - x;
        float towardY = bodyY - y;
        float gap = Math.max(0, 1 - radius / Math.max(Discs.TOLERANCE, Space.length(towardX, towardY)));
        return toWall(x, y, x + towardX * gap, y + towardY * gap) <= 1;
    }

    /** Shots cross fences and fog, but not what stops both feet and sight. */
    private boolean letsThrough(int x, int y) {
        Grid grid = requireNonNull(space.grid());
        return grid.isOpen(x, y) || grid.isClear(x, y);
    }
}
