package dev.tickwork.motion;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.nav.Access;
import dev.tickwork.nav.Navigation;
import dev.tickwork.plugin.Setup;
import org.jspecify.annotations.Nullable;

/** Keeps movers' discs out of the cells that they may not enter. */
final class Walls {
    /** Pushes out of one wall and then another; in a gap too narrow they would go on for ever. */
    private static final int PUSHES = 3;

    private final Space space;
    private final Movers movers;
    private final @Nullable Access access;
    private final int tickRate;
    private int[] nearby = new int[16];

    /** The centre of the disc being moved. */
    private float x;

    private float y;

    Walls(Setup setup, Movers movers) {
        this.space = setup.space();
        this.movers = movers;
        this.tickRate = setup.world().tickRate();
        this.access = setup.require(Navigation.class).access();
        Terrain terrain = space.terrain();
        if (terrain != null) {
            terrain.onEdit(this::ejectFrom);
        }
    }

    /** Moves a mover that overlaps a wall, as after a teleport or the loss of a key, to the nearest place that fits. */
    void keepOut(int slot) {
        if (access == null || movers.external.has(slot)) {
            return;
        }
        x = space.x(slot);
        y = space.y(slot);
        if (pushOut(access.cellsOpenTo(slot), access.clearance(slot))) {
            if (x != space.x(slot) || y != space.y(slot)) {
                space.teleport(slot, x, y);
            }
            return;
        }
        Point place = access.pathfinder(slot).nearestFit(space.x(slot), space.y(slot));
        if (place != null) {
            space.teleport(slot, place.x(), place.y());
        }
    }

    private void ejectFrom(int cellX, int cellY) {
        if (nearby.length < movers.all.size()) {
            nearby = new int[2 * movers.all.size()];
        }
        int count = space.neighbours(movers.all).find(cellX + 0.5f, cellY + 0.5f, space.largestRadius() + 1, nearby);
        for (int i = 0; i < count; i++) {
            keepOut(nearby[i]);
        }
    }

    /** Moves a mover, sliding along the walls that it meets, in steps too short to jump any. */
    void move(int slot, float dx, float dy) {
        float fromX = space.x(slot);
        float fromY = space.y(slot);
        if (access == null) {
            space.move(slot, fromX + dx, fromY + dy);
            return;
        }
        Grid.CellTest isFree = access.cellsOpenTo(slot);
        float radius = access.clearance(slot);
        int steps = 1 + (int) (Space.length(dx, dy) / (0.9f * radius));
        float safeX = fromX;
        float safeY = fromY;
        int step = 0;
        for (; step < steps; step++) {
            x = safeX + dx / steps;
            y = safeY + dy / steps;
            if (!pushOut(isFree, radius)) {
                break;
            }
            safeX = x;
            safeY = y;
        }
        space.move(slot, safeX, safeY);
        movers.velocityX.set(slot, (safeX - fromX) * tickRate);
        movers.velocityY.set(slot, (safeY - fromY) * tickRate);
        if (step == 0) {
            keepOut(slot);
        }
    }

    /** Pushes the disc out of the nearest wall until it overlaps none; false if that fails. */
    private boolean pushOut(Grid.CellTest isFree, float radius) {
        float allowed = (radius - Discs.TOLERANCE) * (radius - Discs.TOLERANCE);
        for (int push = 0; push <= PUSHES; push++) {
            float least = allowed;
            float awayX = 0;
            float awayY = 0;
            for (int cellY = Space.cell(y - radius); cellY < y + radius; cellY++) {
                for (int cellX = Space.cell(x - radius); cellX < x + radius; cellX++) {
                    if (!isFree.test(cellX, cellY)) {
                        float dx = -toCell(x, cellX);
                        float dy = -toCell(y, cellY);
                        if (dx * dx + dy * dy < least) {
                            least = dx * dx + dy * dy;
                            awayX = dx;
                            awayY = dy;
                        }
                    }
                }
            }
            if (least == allowed || least == 0) {
                return least > 0;
            }
            float scale = radius / (float) Math.sqrt(least) - 1;
            x += awayX * scale;
            y += awayY * scale;
        }
        return false;
    }

    /** Adds a limit for each face or corner of wall that a mover could reach in one tick. */
    void limit(int slot, float stride, VelocityLimits limits) {
        if (access == null) {
            return;
        }
        Grid.CellTest isFree = access.cellsOpenTo(slot);
        float radius = access.clearance(slot);
        float reach = radius + Math.min(stride, 1);
        float atX = space.x(slot);
        float atY = space.y(slot);
        for (int cellY = Space.cell(atY - reach); cellY < atY + reach; cellY++) {
            for (int cellX = Space.cell(atX - reach); cellX < atX + reach; cellX++) {
                if (isFree.test(cellX, cellY)) {
                    continue;
                }
                float dx = toCell(atX, cellX);
                float dy = toCell(atY, cellY);
                float distance = Space.length(dx, dy);
                // A cell behind or beside a nearer one adds nothing, and its corner would snag a body sliding past.
                boolean isExposed = (dx == 0 || isFree.test(cellX - (int) Math.signum(dx), cellY))
                        && (dy == 0 || isFree.test(cellX, cellY - (int) Math.signum(dy)));
                if (isExposed && distance > 0 && distance < reach) {
                    limits.add(dx / distance, dy / distance, Math.max(0, distance - radius) * tickRate);
                }
            }
        }
    }

    /** Whether a mover could go straight on by this much. */
    boolean isClear(int slot, float dx, float dy) {
        float atX = space.x(slot);
        float atY = space.y(slot);
        return access == null
                || Discs.canSlide(access.cellsOpenTo(slot), atX, atY, atX + dx, atY + dy, 0.9f * space.radius(slot));
    }

    /** Along one axis, from a coordinate to the nearest point of a cell. */
    private static float toCell(float coordinate, int cell) {
        return coordinate < cell ? cell - coordinate : coordinate > cell + 1 ? cell + 1 - coordinate : 0;
    }
}
