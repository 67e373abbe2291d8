package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Entity;
import java.awt.image.BufferedImage;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/**
 * Draws a simulation as the inspector does, with no browser and no display. Use it between ticks, on the game's thread.
 * It changes nothing in the world. A file is replaced only once the new one is whole.
 */
public final class Pictures {
    private static final int MOST_PIXELS = 8192;

    private final Simulation sim;
    private int width = 960;
    private Sketch.@Nullable View part;
    private @Nullable Set<String> overlays;
    private long selected = Entity.NONE;
    private @Nullable BufferedImage map;
    private int mapVersion;

    private Pictures(Simulation sim) {
        this.sim = sim;
    }

    /** Of the whole world, with the overlays that are on at first. */
    public static Pictures of(Simulation sim) {
        return new Pictures(sim);
    }

    /** From 1 to 8192 pixels; 960 by default. The height follows from the world's shape, and is at most the width. */
    public Pictures width(int pixels) {
        checkArgument(pixels >= 1 && pixels <= MOST_PIXELS, "a width is from 1 to %s, got %s", MOST_PIXELS, pixels);
        width = pixels;
        return this;
    }

    /** Shows this rectangle of the world, in cells. */
    public Pictures part(float left, float top, float right, float bottom) {
        checkArgument(
                Space.isPoint(left, top) && Space.isPoint(right, bottom) && left < right && top < bottom,
                "a part needs left < right and top < bottom, got %s, %s, %s and %s",
                left,
                top,
                right,
                bottom);
        part = new Sketch.View(left, top, right, bottom, 1);
        return this;
    }

    /** Draws just these overlays, by the names that the inspector shows. */
    public Pictures overlays(String... names) {
        Set<String> known = new TreeSet<>();
        sim.get(Insights.class).overlays().forEach(overlay -> known.add(overlay.name()));
        for (String name : names) {
            checkArgument(known.contains(name), "there is no overlay \"%s\"; this game has %s", name, known);
        }
        overlays = ImmutableSet.copyOf(names);
        return this;
    }

    /** Rings an entity, for as long as it lives, and has the overlays draw it as the selected one. */
    public Pictures select(long entity) {
        selected = entity;
        return this;
    }

    /** The world as it is now. */
    public BufferedImage image() {
        return image(area(), width);
    }

    /** Writes {@link #image}, or throws {@link UncheckedIOException}. */
    public void png(Path file) {
        BufferedImage image = image();
        try (PictureFile out = new PictureFile(file)) {
            out.write(stream -> ImageIO.write(image, "png", stream));
            out.finish();
        }
    }

    /**
     * Starts a GIF whose first frame is the world as it is now. All its frames have this one's size and part.
     *
     * @param secondsPerFrame from 0.02, the least that browsers honour, to 600
     */
    public Gif gif(Path file, float secondsPerFrame) {
        checkArgument(
                secondsPerFrame >= 0.02f && secondsPerFrame <= 600,
                "a frame lasts from 0.02 to 600 seconds, got %s",
                secondsPerFrame);
        Sketch.View area = area();
        int pixels = width;
        Gif gif = new Gif(new PictureFile(file), Math.round(100 * secondsPerFrame), () -> image(area, pixels));
        gif.frame();
        return gif;
    }

    private Sketch.View area() {
        return part != null ? part : new Looks(sim).bounds();
    }

    private BufferedImage image(Sketch.View area, int pixels) {
        Looks looks = new Looks(sim);
        try (Easel easel = new Easel(area, pixels, looks.world.store().find(selected))) {
            easel.paintGround(map(looks.space.grid()), looks.isNight());
            for (Insights.Overlay overlay : sim.get(Insights.class).overlays()) {
                if (overlays == null ? overlay.isOnAtFirst() : overlays.contains(overlay.name())) {
                    overlay.painter().accept(easel);
                }
            }
            if (!easel.hasLabels()) {
                looks.nameThings(easel);
            }
            new Figures(looks, easel).paint();
            return easel.finish();
        }
    }

    private @Nullable BufferedImage map(@Nullable Grid grid) {
        int version = new MapImage(sim).version();
        if (version != mapVersion) {
            mapVersion = version;
            map = grid == null ? null : MapImage.image(grid);
        }
        return map;
    }
}
