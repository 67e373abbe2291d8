package dev.tickwork.dungeon;

import com.google.common.xml.XmlEscapers;
import java.util.Locale;

/** A dungeon as a picture: a hue for each level, deeper with intensity, and each lock in the colour of its key. */
public final class DungeonSvg {
    private static final int PIXELS_PER_TILE = 18;
    private static final String DARK = "#23252e";

    /** The golden angle, so that any number of levels differ from their neighbours. */
    private static final int HUE_STEP = 137;

    private final Dungeon dungeon;
    private final StringBuilder svg = new StringBuilder();

    private DungeonSvg(Dungeon dungeon) {
        this.dungeon = dungeon;
    }

    public static String draw(Dungeon dungeon) {
        return new DungeonSvg(dungeon).draw();
    }

    private String draw() {
        long width = dungeon.mapWidth();
        long height = dungeon.mapHeight();
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' height='%d' font-family='sans-serif' font-weight='bold' text-anchor='middle'>",
                width, height, width * PIXELS_PER_TILE, height * PIXELS_PER_TILE);
        add("<rect width='%d' height='%d' fill='%s'/>", width, height, DARK);
        dungeon.layout().rooms().forEach(this::room);
        dungeon.layout().doors().forEach(this::door);
        add("</svg>");
        return svg.toString();
    }

    private void room(Room room) {
        Tile corner = dungeon.onMap(room, 0, 0);
        add(
                "<g transform='translate(%d %d)'><title>room %d: %s, level %d, intensity %.2f</title>",
                corner.x(), corner.y(), room.id(), room.role().word(), room.level(), room.intensity());
        add("<rect width='%d' height='%d' fill='%s'/>", dungeon.roomWidth(), dungeon.roomHeight(), floor(room));
        for (int y = 0; y < dungeon.roomHeight(); y++) {
            for (int x = 0; x < dungeon.roomWidth(); x++) {
                cell(dungeon.cell(room, x, y), x, y);
            }
        }
        Tile spot = dungeon.spot(room);
        if (spot != null) {
            boolean isKey = room.role() == Role.KEY;
            add(
                    "<circle cx='%d.5' cy='%d.5' r='.62' fill='%s' stroke='#fff' stroke-width='.1'/>",
                    spot.x(), spot.y(), isKey ? colourOfKey(room.key()) : DARK);
            label(
                    spot,
                    isKey
                            ? Integer.toString(room.key())
                            : DungeonText.label(room).trim(),
                    "#fff");
        }
        add("</g>");
    }

    private void cell(char kind, int x, int y) {
        switch (kind) {
            case Dungeon.EMPTY -> {}
            case Dungeon.OBSTACLE ->
                add("<rect x='%d.06' y='%d.06' width='.88' height='.88' rx='.15' fill='#4a4e5e'/>", x, y);
            case Dungeon.ENEMY ->
                add("<circle cx='%d.5' cy='%d.5' r='.3' fill='#c62828' stroke='%s' stroke-width='.06'/>", x, y, DARK);
            case Dungeon.BONUS ->
                add(
                        "<path d='M%d.5 %d.12l.34.38l-.34.38l-.34-.38z' fill='#ffc928' stroke='%s' stroke-width='.06'/>",
                        x, y, DARK);
            default -> label(new Tile(x, y), String.valueOf(kind), DARK);
        }
    }

    private void door(Door door) {
        Tile gap = dungeon.onMap(door);
        if (door.isLocked()) {
            add(
                    "<rect x='%d' y='%d' width='1' height='1' rx='.2' fill='%s' stroke='#fff' stroke-width='.1'/>",
                    gap.x(), gap.y(), colourOfKey(door.key()));
            label(gap, Integer.toString(door.key()), "#fff");
        } else {
            add(
                    "<rect x='%d' y='%d' width='1' height='1' fill='%s'/>",
                    gap.x(), gap.y(), floor(dungeon.layout().rooms().get(door.a())));
        }
    }

    private void label(Tile at, String text, String colour) {
        add(
                "<text x='%d.5' y='%d.78' font-size='.8' fill='%s'>%s</text>",
                at.x(), at.y(), colour, XmlEscapers.xmlContentEscaper().escape(text));
    }

    private static String floor(Room room) {
        return String.format(Locale.ROOT, "hsl(%d,55%%,%.0f%%)", hue(room.level()), 92 - 32 * room.intensity());
    }

    /** That of the level which it opens. */
    private static String colourOfKey(int key) {
        return "hsl(" + hue(key + 1) + ",75%,36%)";
    }

    private static int hue(int level) {
        return Math.floorMod(205 + level % 360 * HUE_STEP, 360);
    }

    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
