package dev.tickwork.plugin;

/** What an overlay draws on. Lengths are in cells, and colours are 0xAARRGGBB. */
public interface Sketch {
    /** The slot of the entity that is selected, or -1. */
    int selected();

    /** The part of the world that is in view. What lies outside it need not be drawn. */
    View view();

    /** A rectangle of the world, and how large it is drawn. */
    record View(float left, float top, float right, float bottom, float pixelsPerCell) {
        /** Whether anything within a margin of a point is in view. */
        public boolean shows(float x, float y, float margin) {
            return x + margin >= left && x - margin <= right && y + margin >= top && y - margin <= bottom;
        }
    }

    void line(float fromX, float fromY, float toX, float toY, int colour);

    /** The outline of a circle. */
    void ring(float x, float y, float radius, int colour);

    /** A filled slice of a circle, so many degrees wide around a direction in degrees; 360 is all of it. */
    void sector(float x, float y, float radius, float direction, float degrees, int colour);

    /** A filled rectangle. */
    void box(float left, float top, float width, float height, int colour);

    /** Text, centred on a point. */
    void label(float x, float y, String text, int colour);

    /** One of a series of opaque colours that are easy to tell apart, for prefabs, keys, regions and the like. */
    static int colour(int number) {
        int[] series = {
            0xFFD166, 0x5CC8FF, 0xFF6B6B, 0x7BE495, 0xC792EA, 0xFF9F5A, 0x4DE1D0, 0xFF8FC7, 0xB9E769, 0x8FA8FF,
            0xE8D5B0, 0xD98866, 0x9FB4C7, 0xF2F2A0, 0x5FA8A0, 0xB56BD6
        };
        return 0xFF00_0000 | series[Math.floorMod(number, series.length)];
    }

    /** A colour with another opacity, from 0 to 1. */
    static int faded(int colour, float opacity) {
        return Math.round(255 * opacity) << 24 | (colour & 0xFF_FFFF);
    }
}
