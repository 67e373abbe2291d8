package dev.tickwork.motion;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.nav.Access;
import dev.tickwork.nav.Navigation;
import dev.tickwork.plugin.Setup;
import org.jspecify.annotations.Nullable;

/** Keeps movers' discs out of the cells that they may not enter. It has scratch space, so each thread needs its own. */
final class Walls {
    private static final float FARTHEST = 2.1e9f;
    private static final float WIDEST = 64;
    /** Pushes out of one wall and then another; in a gap too narrow they would go on for ever. */
    private static final int PUSHES = 3;

    private final Space space;
    private final Movers movers;
    private final @Nullable Access access;
    private final @Nullable Terrain terrain;
    private final int tickRate;
    private int[] nearby = new int[16];

    /** The centre of the disc being moved. */
    float x;

    float y;

    Walls(Setup setup, Movers movers) {
        this.space = setup.space();
        this.movers = movers;
        this.tickRate = setup.world().tickRate();
        this.access = setup.require(Navigation.class).access();
        this.terrain = space.terrain();
    }

    boolean exist() {
        return terrain != null;
    }

    void ejectAfterEdits() {
        if (terrain != null) {
            terrain.onEdit(this::ejectFrom);
        }
    }

    /** Whether the square round a point has no wall or door in it, as is true of most bodies on most ticks. */
    boolean isInTheOpen(float atX, float atY, float reach) {
        return terrain == null
                || (atX >= reach
                        && atY >= reach
                        && terrain.grid().isOpen((int) (atX - reach), (int) (atY - reach), (int) (atX + reach), (int)
                                (atY + reach)));
    }

    /** Moves a mover that overlaps a wall, as after a teleport or the loss of a key, to the nearest place that fits. */
    void keepOut(int slot) {
        if (access == null || movers.external.has(slot)) {
            return;
        }
        x = space.x(slot);
        y = space.y(slot);
        if (pushOut(slot, access.clearance(slot))) {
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

    /**
     * Slides a disc along the walls that it meets, in steps too short to jump any, and leaves its end in {@link #x} and
     * {@link #y}. False if it could not take a single step.
     */
    boolean slide(int slot, float fromX, float fromY, float dx, float dy) {
        x = fromX + dx;
        y = fromY + dy;
        float radius = Access.clearanceFor(space.radius(slot));
        boolean isOneStep = dx * dx + dy * dy < 0.8f * radius * radius;
        return access == null
                || (isOneStep && isInTheOpen(x, y, radius))
                || slideInSteps(slot, fromX, fromY, dx, dy, radius);
    }

    private boolean slideInSteps(int slot, float fromX, float fromY, float dx, float dy, float radius) {
        int steps = 1 + (int) (Space.length(dx, dy) / (0.9f * radius));
        x = fromX;
        y = fromY;
        for (int step = 0; step < steps; step++) {
            float safeX = x;
            float safeY = y;
            x += dx / steps;
            y += dy / steps;
            if (!pushOut(slot, radius)) {
                x = safeX;
                y = safeY;
                return step > 0;
            }
        }
        return true;
    }

    /** Pushes the disc out of the nearest wall until it overlaps none; false if that fails. */
    private boolean pushOut(int slot, float radius) {
        // Only an altered save holds such a body, and the loops below would never end.
        checkArgument(Math.abs(x) + Math.abs(y) < FARTHEST && radius < WIDEST, "a body is impossibly far off or large");
        float allowed = (radius - Discs.TOLERANCE) * (radius - Discs.TOLERANCE);
        for (int push = 0; push <= PUSHES; push++) {
            float least = allowed;
            float awayX = 0;
            float awayY = 0;
            for (int cellY = Space.cell(y - radius); cellY < y + radius; cellY++) {
                for (int cellX = Space.cell(x - radius); cellX < x + radius; cellX++) {
                    if (!isFree(slot, cellX, cellY)) {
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
    void limit(int slot, float atX, float atY, float stride, VelocityLimits limits) {
        float radius = Access.clearanceFor(space.radius(slot));
        float reach = radius + (stride < 1 ? stride : 1);
        if (!isInTheOpen(atX, atY, reach)) {
            limitWithin(slot, atX, atY, radius, reach, limits);
        }
    }

    private void limitWithin(int slot, float atX, float atY, float radius, float reach, VelocityLimits limits) {
        for (int cellY = Space.cell(atY - reach); cellY < atY + reach; cellY++) {
            for (int cellX = Space.cell(atX - reach); cellX < atX + reach; cellX++) {
                if (isFree(slot, cellX, cellY)) {
                    continue;
                }
                float dx = toCell(atX, cellX);
                float dy = toCell(atY, cellY);
                float distance = Space.length(dx, dy);
                // A cell behind or beside a nearer one adds nothing, and its corner would snag a body sliding past.
                boolean isExposed = (dx == 0 || isFree(slot, cellX - (int) Math.signum(dx), cellY))
                        && (dy == 0 || isFree(slot, cellX, cellY - (int) Math.signum(dy)));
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

    private boolean isFree(int slot, int cellX, int cellY) {
        return access == null || access.isOpenTo(slot, cellX, cellY);
    }

    /** Along one axis, from a coordinate to the nearest point of a cell. */
    private static float toCell(float coordinate, int cell) {
        return coordinate < cell ? cell - coordinate : coordinate > cell + 1 ? cell + 1 - coordinate : 0;
    }
}
