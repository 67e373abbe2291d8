package dev.tickwork.nav;

/**
 * What a search needs to know at a cell, in one read: which of the cells round it are walls, and in which straight
 * directions a jump point may lie before the next wall. Most runs end at a wall, and are then never scanned.
 *
 * <p>An edit adds signs of jump points but takes none down, since a sign too many costs only a scan. So no series of
 * edits passes along the same run twice.
 */
final class Signposts {

    private final Mesh mesh;

    /** Numbered as the nodes of a {@link Mesh}. */
    private final char[] signs;

    Signposts(Mesh mesh) {
        this.mesh = mesh;
        int stride = mesh.stride;
        signs = new char[Mesh.nodeCount(mesh.grid)];
        int walls = 0;
        for (int node = stride; node < signs.length - stride; node++) {
            // A window of three by three slides east, and takes in one column at a time.
            walls = (walls >> 1 & ~(wall(1, -1) | wall(1, 0)))
                    | mesh.closedBit(node - stride) * wall(1, -1)
                    | mesh.closedBit(node) * wall(1, 0)
                    | mesh.closedBit(node + stride) * wall(1, 1);
            signs[node - 1] = (char) walls;
        }
        for (Lanes lanes : mesh.tables().all()) {
            lanes.forEachJumpPoint((x, y) -> signWayTo(lanes, x, y));
        }
    }

    /** The bit for a wall at an offset of up to one cell each way. */
    static int wall(int dx, int dy) {
        return 1 << (3 * dy + dx + 4);
    }

    /** The bits for the walls that would forbid a diagonal step. */
    static int wallsToward(int dx, int dy) {
        return wall(dx, 0) | wall(0, dy) | wall(dx, dy);
    }

    /** The bit for a jump point in one of the four straight directions. */
    static int jumpPoint(int dx, int dy) {
        return 1 << (9 + JumpTables.direction(dx, dy));
    }

    int at(int node) {
        return signs[node];
    }

    /** Takes in that a cell has opened or closed, after the tables have. */
    void set(JumpTables tables, int x, int y, boolean isOpen) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int node = mesh.uncheckedNode(x - dx, y - dy);
                signs[node] = (char) (isOpen ? signs[node] & ~wall(dx, dy) : signs[node] | wall(dx, dy));
                if (!tables.isWall(x - dx, y - dy)) {
                    for (Lanes lanes : tables.all()) {
                        signWayTo(lanes, x - dx, y - dy);
                    }
                }
            }
        }
    }

    /** If an open cell is a jump point or has the sign of one, gives the sign to all that can run to the cell. */
    private void signWayTo(Lanes lanes, int x, int y) {
        int sign = jumpPoint(lanes.dx, lanes.dy);
        int bit = lanes.bit(x, y);
        int node = mesh.uncheckedNode(x, y);
        boolean spreads = lanes.isStop(bit) || (signs[node] & sign) != 0;
        while (spreads) {
            node -= lanes.dy * mesh.stride + lanes.dx;
            spreads = (signs[node] & sign) == 0 && !lanes.isStop(--bit);
            signs[node] = (char) (signs[node] | sign);
        }
    }
}
