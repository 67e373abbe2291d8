package dev.tickwork.dungeon;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.MapSection;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Component;
import dev.tickwork.world.World;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;

/** Draws a dungeon's levels, locks and intensity in an inspector. A key has the colour of the level that it opens. */
final class DungeonOverlays {
    private static final int HEAT = 0xFF6B6B;
    private static final int LABEL = 0xB0FFFFFF;
    /** The least width of a room, in pixels, that has space for a label. */
    private static final float NARROWEST_LABELLED = 36;

    private final World world;
    private final Space space;
    private final Dungeon dungeon;

    private DungeonOverlays(Setup setup, Dungeon dungeon) {
        this.world = setup.world();
        this.space = setup.space();
        this.dungeon = dungeon;
    }

    static void install(Setup setup, Dungeon dungeon) {
        // A map from a save may be that of another dungeon, whose rooms are not known.
        if (setup.require(MapSection.class).isFromSave()) {
            return;
        }
        DungeonOverlays overlays = new DungeonOverlays(setup, dungeon);
        Insights insights = setup.insights();
        insights.overlay(
                "Levels",
                true,
                sketch -> overlays.tint(sketch, room -> Sketch.faded(Sketch.colour(room.level()), 0.12f)));
        insights.overlay("Locks", true, overlays::drawLocks);
        insights.overlay(
                "Intensity",
                false,
                sketch -> overlays.tint(sketch, room -> Sketch.faded(HEAT, 0.45f * (float) room.intensity())));
    }

    private void tint(Sketch sketch, ToIntFunction<Room> colour) {
        forRoomsInView(
                sketch,
                (room, corner) -> sketch.box(
                        corner.x(), corner.y(), dungeon.roomWidth(), dungeon.roomHeight(), colour.applyAsInt(room)));
    }

    private void drawLocks(Sketch sketch) {
        for (Door door : dungeon.layout().doors()) {
            if (door.isLocked()) {
                drawDoor(sketch, door);
            }
        }
        for (Room room : dungeon.layout().rooms()) {
            if (room.role() == Role.KEY) {
                drawKey(sketch, room.key());
            }
        }
        if (dungeon.roomWidth() * sketch.view().pixelsPerCell() >= NARROWEST_LABELLED) {
            forRoomsInView(sketch, (room, corner) -> label(sketch, room, corner));
        }
    }

    private void drawDoor(Sketch sketch, Door door) {
        Tile gap = dungeon.onMap(door);
        Grid grid = requireNonNull(space.grid());
        if (sketch.view().shows(gap.x(), gap.y(), 1)
                && grid.contains(gap.x(), gap.y())
                && grid.get(gap.x(), gap.y()).key() != null) {
            sketch.box(gap.x(), gap.y(), 1, 1, Sketch.faded(keyColour(door.key()), 0.85f));
        }
    }

    /** Rings the key where it lies, and then whoever has picked it up: both have its tag. */
    private void drawKey(Sketch sketch, int key) {
        Component holders = world.definitions().tags().find(DungeonWorld.keyName(key));
        if (holders == null) {
            return;
        }
        for (int slot = holders.first(); slot >= 0; slot = holders.after(slot)) {
            float radius = space.radius(slot) + 0.25f + 0.1f * (key % 8);
            if (sketch.view().shows(space.x(slot), space.y(slot), radius)) {
                sketch.ring(space.x(slot), space.y(slot), radius, keyColour(key));
            }
        }
    }

    private void label(Sketch sketch, Room room, Tile corner) {
        if (room.role() != Role.NORMAL) {
            boolean hasKey = room.role() == Role.KEY;
            sketch.label(
                    corner.x() + dungeon.roomWidth() / 2f,
                    corner.y() + 0.5f,
                    hasKey ? DungeonWorld.keyName(room.key()) : room.role().word(),
                    hasKey ? keyColour(room.key()) : LABEL);
        }
    }

    private void forRoomsInView(Sketch sketch, BiConsumer<Room, Tile> withCorner) {
        float reach = Math.max(dungeon.roomWidth(), dungeon.roomHeight()) / 2f;
        for (Room room : dungeon.layout().rooms()) {
            Tile corner = dungeon.onMap(room, 0, 0);
            if (sketch.view()
                    .shows(corner.x() + dungeon.roomWidth() / 2f, corner.y() + dungeon.roomHeight() / 2f, reach)) {
                withCorner.accept(room, corner);
            }
        }
    }

    private static int keyColour(int key) {
        return Sketch.colour(key + 1);
    }
}
