package dev.tickwork.examples.cinema;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Stat;

/** Gives the film lover's {@code cell} a place to be seen in. The rules need none. */
final class Street {
    private static final ImmutableMap<Integer, String> HOUSES = ImmutableMap.of(0, "home", 5, "cinema", 7, "work");
    private static final int CELLS = 8;

    private Street() {}

    static void install(Setup setup) {
        Stat cell = setup.stat("cell");
        setup.system("street", Phase.MOTION, cell.holders(), slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                setup.space().face(slot, cell.get(slot) - setup.space().x(slot), 0);
                setup.space().move(slot, cell.get(slot), 0);
            }
        });
        setup.insights().overlay("Street", true, Street::draw);
    }

    private static void draw(Sketch sketch) {
        sketch.box(-0.5f, -0.5f, CELLS, 1, 0x30FFFFFF);
        HOUSES.forEach((cell, name) -> {
            int colour = Sketch.colour(1 + cell);
            sketch.box(cell - 0.7f, -2.1f, 1.4f, 1.5f, Sketch.faded(colour, 0.35f));
            sketch.box(cell - 0.2f, -1.1f, 0.4f, 0.5f, colour);
            sketch.label(cell, -2.5f, name, colour);
        });
    }
}
