package dev.tickwork.starter;

import com.badlogic.gdx.files.FileHandle;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import java.util.List;

/** Draws the village. It only reads the simulation, which knows nothing of looks. */
final class VillagePainter {
    private static final int GRASS = 0x6FA35CFF;
    private static final int LONG_GRASS = 0x6A9E58FF;
    private static final int NIGHT = 0x0A103800;
    private static final List<Need> NEEDS = List.of(
            new Need("health", 0xE5534BFF),
            new Need("hunger", 0xF2B84BFF),
            new Need("thirst", 0x58B7F0FF),
            new Need("energy", 0xC9F27BFF));

    private record Need(String stat, int colour) {}

    private interface Look {
        void draw(long entity, float x, float y);
    }

    private final Simulation sim;
    private final Canvas canvas;
    private final List<String> rows;
    private long[] found = new long[64];

    /** To the simulation, stone, trees and water are all walls, so the map's own letters tell them apart. */
    VillagePainter(Simulation sim, Canvas canvas, FileHandle map) {
        this.sim = sim;
        this.canvas = canvas;
        this.rows = map.readString("UTF-8").lines().toList();
    }

    void paint(float alpha) {
        int width = rows.get(0).length();
        each("mage", alpha, (mage, x, y) -> canvas.lookAt(x, y, width, rows.size()));
        canvas.begin();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < width; x++) {
                cell(rows.get(y).charAt(x), x, y);
            }
        }
        each("gate", alpha, (gate, x, y) -> canvas.block(x, y, 1, 0x4A3550FF));
        each("tower", alpha, (tower, x, y) -> tower(x, y));
        each("barrel", alpha, (barrel, x, y) -> vessel(x, y, 0x8A5A33FF, 0x58B7F0FF));
        each("food", alpha, (food, x, y) -> vessel(x, y, 0xF3EBDDFF, 0xE08E3CFF));
        each("book", alpha, (book, x, y) -> canvas.block(x, y, 0.6f, sim.is(book, "closed") ? 0x7D3C98FF : 0xF6E9FFFF));

        // It darkens from 18:00 and is light again by 07:00. Whatever moves is drawn after it, and stays bright.
        float fromSolarNoon = Math.abs(sim.get(Calendar.class).hour() - 12.5f);
        float darkness = Math.max(0, Math.min(1, (fromSolarNoon - 5.5f) / 2));
        canvas.rect(0, 0, width, rows.size(), NIGHT | (int) (150 * darkness));

        each("enemy", alpha, (enemy, x, y) -> canvas.figure(x, y, sim.is(enemy, "imp") ? 0.3f : 0.4f, 0xE5534BFF));
        each("bolt", alpha, (bolt, x, y) -> canvas.disc(x, y, 0.2f, 0xFFF3A0FF));
        each("mage", alpha, this::mage);
        canvas.end();
    }

    /** Visits those with a tag, each at its place between the last two ticks. */
    private void each(String tag, float alpha, Look look) {
        int count = sim.entities(tag, found);
        if (count > found.length) {
            found = sim.entities(tag);
        }
        for (int i = 0; i < count; i++) {
            look.draw(found[i], sim.x(found[i], alpha), sim.y(found[i], alpha));
        }
    }

    private void cell(char letter, int x, int y) {
        canvas.rect(x, y, 1, 1, (x + y) % 2 == 0 ? GRASS : LONG_GRASS);
        switch (letter) {
            case '#' -> canvas.block(x + 0.5f, y + 0.5f, 1, 0xB5AB9AFF);
            case 'W' -> canvas.rect(x, y, 1, 1, 0x4C8FC7FF);
            case 'T' -> vessel(x + 0.5f, y + 0.5f, 0x2C5E35FF, 0x3C7A44FF);
            default -> {}
        }
    }

    private void vessel(float x, float y, int rim, int filling) {
        canvas.disc(x, y, 0.48f, rim);
        canvas.disc(x, y, 0.3f, filling);
    }

    private void tower(float x, float y) {
        canvas.disc(x, y, 1.3f, 0x8C8577FF);
        canvas.disc(x, y, 1.05f, 0x4B4F8FFF);
        canvas.disc(x, y, 0.2f, 0xF2B84BFF);
    }

    private void mage(long mage, float x, float y) {
        if (!sim.is(mage, "hidden")) {
            canvas.figure(x, y, 0.4f, Canvas.PLAYER);
        }
        for (int i = 0; i < NEEDS.size(); i++) {
            Need need = NEEDS.get(i);
            float top = y - 1.5f + 0.22f * i;
            canvas.rect(x - 0.8f, top, 1.6f, 0.22f, 0x000000A0);
            canvas.rect(x - 0.76f, top + 0.04f, 1.52f * sim.stat(mage, need.stat()), 0.14f, need.colour());
        }
    }
}
