package dev.tickwork.tools.inspector;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the page draws, in 32-bit little-endian words. It is laid out for frame.js:
 *
 * <pre>
 * the length of the head in bytes; the head, as JSON padded to whole words
 * each speck    x and y in 16 bits each, across the head's area; its colour as a canvas holds it, 0xAABBGGRR
 * each entity   colour, shape + 4 if in use + 8 if hidden; floats x, y, radius, heading x and y, health
 * each shape    kind, colour; five floats, as {@link Sketch} takes them
 * </pre>
 */
final class PageFrame implements Sketch {
    private static final int SPECK_WORDS = 2;
    private static final int ENTITY_WORDS = 8;
    private static final int SHAPE_WORDS = 7;

    /** A page draws no more than these in a frame's time. */
    private static final int MOST_SHAPES = 60_000;

    /** In a world of more entities than this, those of a smaller radius in pixels are specks. */
    private static final int MOST_WITHOUT_SPECKS = 2000;

    private static final float SPECK_RADIUS = 2.6f;
    private static final int MOST_LABELS = 1000;
    private static final int LINE = 0;
    private static final int RING = 1;
    private static final int SECTOR = 2;
    private static final int BOX = 3;

    private final View view;
    private final int selected;
    private final List<Object> labels = new ArrayList<>();
    private ByteBuffer words;
    private int shapes;

    private PageFrame(View view, int selected, int bodies) {
        this.view = view;
        this.selected = selected;
        words = ByteBuffer.allocate(Integer.BYTES * (ENTITY_WORDS * Math.min(bodies, 1 << 14) + SHAPE_WORDS))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    static Request.Answer of(Watch watch, Request request, float alpha, long player) {
        Looks looks = watch.looks;
        Store store = watch.world.store();
        View bounds = looks.bounds();
        View view = request.has("scale")
                ? new View(
                        request.number("left"),
                        request.number("top"),
                        request.number("right"),
                        request.number("bottom"),
                        request.number("scale"))
                : bounds;
        int selected = store.find(request.entity("selected"));
        watch.insights.watch(true, selected);
        PageFrame frame = new PageFrame(view, selected, looks.space.bodies().size());
        // Those a little out of view go too, so that panning finds them there.
        float margin = (view.right() - view.left()) / 8 + looks.space.largestRadius();
        View area = new View(
                view.left() - margin,
                view.top() - margin,
                view.right() + margin,
                view.bottom() + margin,
                view.pixelsPerCell());
        float largestSpeck =
                looks.space.bodies().size() > MOST_WITHOUT_SPECKS ? SPECK_RADIUS / view.pixelsPerCell() : -1;
        int specks = frame.addSpecks(looks, area, largestSpeck, alpha);
        int entities = frame.addEntities(looks, area, largestSpeck, alpha);
        List<String> shown = request.list("overlays");
        watch.insights.overlays().stream()
                .filter(overlay -> shown.contains(overlay.name()))
                .forEach(frame::paint);
        if (frame.labels.isEmpty()) {
            looks.nameThings(frame);
        }
        int followed = store.find(player == Entity.NONE ? request.entity("followed") : player);
        Object head = Json.object(
                "tick",
                store.tick(),
                "bounds",
                List.of(bounds.left(), bounds.top(), bounds.right(), bounds.bottom()),
                "map",
                watch.map.version(),
                "night",
                looks.isNight(),
                "followed",
                followed < 0 ? null : List.of(looks.space.x(followed, alpha), looks.space.y(followed, alpha)),
                "selected",
                selected <= Entity.WORLD
                        ? null
                        : List.of(
                                looks.space.x(selected, alpha),
                                looks.space.y(selected, alpha),
                                looks.space.radius(selected)),
                "area",
                List.of(area.left(), area.top(), area.right(), area.bottom()),
                "specks",
                specks,
                "entities",
                entities,
                "shapes",
                frame.shapes,
                "labels",
                frame.labels);
        return () -> frame.toBytes(Json.toBytes(head));
    }

    /** Agents come last and bright, so that they show among any number of things. */
    private int addSpecks(Looks looks, View area, float largest, float alpha) {
        Space space = looks.space;
        int count = 0;
        for (boolean agents : new boolean[] {false, true}) {
            for (int slot = largest < 0 ? -1 : space.bodies().first();
                    slot >= 0;
                    slot = space.bodies().after(slot)) {
                if (space.radius(slot) <= largest
                        && area.shows(space.x(slot), space.y(slot), 0)
                        && (looks.shape(slot) == Looks.Shape.AGENT) == agents) {
                    count++;
                    int colour = agents ? looks.colour(slot) : Sketch.faded(looks.colour(slot), 0.4f);
                    reserve(SPECK_WORDS)
                            .putShort(across(space.x(slot, alpha), area.left(), area.right()))
                            .putShort(across(space.y(slot, alpha), area.top(), area.bottom()))
                            .putInt(Integer.rotateRight(Integer.reverseBytes(colour), Byte.SIZE));
                }
            }
        }
        return count;
    }

    private static short across(float at, float from, float to) {
        return (short) Math.max(0, Math.min(0xFFFF, Math.round(0xFFFF * (at - from) / (to - from))));
    }

    @SuppressWarnings("EnumOrdinal") // The page knows the shapes by their order.
    private int addEntities(Looks looks, View area, float largestSpeck, float alpha) {
        Space space = looks.space;
        int count = 0;
        for (int slot = space.bodies().first(); slot >= 0; slot = space.bodies().after(slot)) {
            if (space.radius(slot) > largestSpeck && area.shows(space.x(slot), space.y(slot), 0)) {
                count++;
                reserve(ENTITY_WORDS)
                        .putInt(looks.colour(slot))
                        .putInt(looks.shape(slot).ordinal()
                                | (looks.isInUse(slot) ? 4 : 0)
                                | (looks.isHidden(slot) ? 8 : 0))
                        .putFloat(space.x(slot, alpha))
                        .putFloat(space.y(slot, alpha))
                        .putFloat(space.radius(slot))
                        .putFloat(space.headingX(slot))
                        .putFloat(space.headingY(slot))
                        .putFloat(looks.health(slot));
            }
        }
        return count;
    }

    private void paint(Insights.Overlay overlay) {
        try {
            overlay.painter().accept(this);
        } catch (RuntimeException failure) {
            label(
                    (view.left() + view.right()) / 2,
                    (view.top() + view.bottom()) / 2,
                    "The overlay " + overlay.name() + " threw " + failure,
                    -1);
        }
    }

    private byte[] toBytes(byte[] head) {
        int padded = (head.length + Integer.BYTES - 1) / Integer.BYTES * Integer.BYTES;
        return ByteBuffer.allocate(Integer.BYTES + padded + words.position())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(head.length)
                .put(Arrays.copyOf(head, padded))
                .put(words.flip())
                .array();
    }

    private ByteBuffer reserve(int more) {
        if (words.remaining() < more * Integer.BYTES) {
            words = ByteBuffer.allocate(2 * words.capacity() + more * Integer.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(words.flip());
        }
        return words;
    }

    private void add(int kind, int colour, float... numbers) {
        if (shapes < MOST_SHAPES) {
            shapes++;
            reserve(SHAPE_WORDS).putInt(kind).putInt(colour);
            for (int i = 0; i < SHAPE_WORDS - 2; i++) {
                words.putFloat(i < numbers.length ? numbers[i] : 0);
            }
        }
    }

    @Override
    public int selected() {
        return selected;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY, int colour) {
        add(LINE, colour, fromX, fromY, toX, toY);
    }

    @Override
    public void ring(float x, float y, float radius, int colour) {
        add(RING, colour, x, y, radius);
    }

    @Override
    public void sector(float x, float y, float radius, float direction, float degrees, int colour) {
        add(SECTOR, colour, x, y, radius, direction, degrees);
    }

    @Override
    public void box(float left, float top, float width, float height, int colour) {
        add(BOX, colour, left, top, width, height);
    }

    @Override
    public void label(float x, float y, String text, int colour) {
        if (labels.size() < MOST_LABELS) {
            labels.add(Json.object("x", x, "y", y, "text", text, "colour", colour));
        }
    }
}
