package dev.tickwork.nav;

/** The lanes of one map in all four directions: a byte a cell in all. */
final class JumpTables {
    private final Lanes[] all;

    JumpTables(Mesh mesh) {
        all = new Lanes[] {new Lanes(mesh, 0, -1), new Lanes(mesh, -1, 0), new Lanes(mesh, 1, 0), new Lanes(mesh, 0, 1)
        };
    }

    /** Numbers the straight directions from 0 to 3, in reading order. */
    static int direction(int dx, int dy) {
        return (3 * dy + dx + 3) >> 1;
    }

    void set(int x, int y, boolean isOpen) {
        for (Lanes lanes : all) {
            lanes.set(x, y, isOpen);
        }
    }

    /** The array itself, which must not be changed. */
    Lanes[] all() {
        return all;
    }

    boolean isWall(int x, int y) {
        return all[0].isWall(all[0].bit(x, y));
    }

    Lanes toward(int dx, int dy) {
        return all[direction(dx, dy)];
    }
}
