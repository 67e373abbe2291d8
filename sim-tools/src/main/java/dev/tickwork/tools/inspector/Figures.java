package dev.tickwork.tools.inspector;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Sketch;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Paints the entities of one picture, with the sizes and colours of painter.js. */
final class Figures {
    private static final int INK = MapImage.BACKDROP;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int HEALTHY = 0xFF7BE495;
    private static final int HURT = 0xFFFF6B6B;

    /** An entity is at least this many pixels in radius. */
    private static final float LEAST_RADIUS = 1.2f;

    /** Below this many pixels in radius, it is a plain square. */
    private static final float DETAILED_RADIUS = 2.6f;

    /** In a world with few entities, each is drawn large enough to find. */
    private static final int FEW = 400;

    private static final float LEAST_RADIUS_OF_FEW = 4.5f;

    private final Looks looks;
    private final Space space;
    private final Easel easel;
    private final float pixel;
    private final int[] shown;
    private final float least;

    Figures(Looks looks, Easel easel) {
        this.looks = looks;
        this.easel = easel;
        space = looks.space;
        pixel = easel.pixel;
        float margin = 4 * (space.largestRadius() + LEAST_RADIUS_OF_FEW * pixel);
        shown = IntStream.iterate(space.bodies().first(), slot -> slot >= 0, space.bodies()::after)
                .filter(slot -> easel.view().shows(space.x(slot), space.y(slot), margin))
                .toArray();
        least = (shown.length <= FEW ? LEAST_RADIUS_OF_FEW : LEAST_RADIUS) * pixel;
    }

    void paint() {
        for (Looks.Shape shape :
                List.of(Looks.Shape.MARKER, Looks.Shape.OBJECT, Looks.Shape.AGENT, Looks.Shape.PROJECTILE)) {
            Arrays.stream(shown).filter(slot -> looks.shape(slot) == shape).forEach(slot -> paint(slot, shape));
        }
        int selected = easel.selected();
        if (selected >= 0 && space.bodies().has(selected)) {
            float radius = Math.max(space.radius(selected), least) + 4 * pixel;
            easel.stroke(Easel.circle(space.x(selected), space.y(selected), radius), WHITE, 1.5f * pixel);
        }
    }

    private void paint(int slot, Looks.Shape shape) {
        boolean isProjectile = shape == Looks.Shape.PROJECTILE;
        float x = space.x(slot);
        float y = space.y(slot);
        float r = Math.max(space.radius(slot), isProjectile ? least / 2 : least);
        float opacity = looks.isHidden(slot) || shape == Looks.Shape.MARKER ? 0.45f : 1;
        int colour = Sketch.faded(looks.colour(slot), opacity);
        if (r < DETAILED_RADIUS * pixel && !isProjectile) {
            easel.fill(new Rectangle2D.Float(x - r, y - r, 2 * r, 2 * r), colour);
            return;
        }
        float aheadX = r * space.headingX(slot);
        float aheadY = r * space.headingY(slot);
        switch (shape) {
            case AGENT -> {
                easel.fill(Easel.circle(x, y, r), colour);
                easel.fill(
                        Easel.circle(x + 0.45f * aheadX, y + 0.45f * aheadY, 5 * r / 16), Sketch.faded(INK, opacity));
            }
            case OBJECT -> easel.fill(roundedSquare(x, y, r), colour);
            case PROJECTILE ->
                easel.fill(
                        new BasicStroke(1.4f * r, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                                .createStrokedShape(new Line2D.Float(x, y, x - 3 * aheadX, y - 3 * aheadY)),
                        colour);
            case MARKER -> easel.stroke(diamond(x, y, r), colour, 1.4f * pixel);
        }
        if (looks.isInUse(slot)) {
            easel.stroke(roundedSquare(x, y, r + 2.5f * pixel), Sketch.faded(WHITE, opacity), 1.5f * pixel);
        }
        paintHealth(x, y - r - 5 * pixel, Math.max(r, 6 * pixel), looks.health(slot), opacity);
    }

    private void paintHealth(float x, float y, float half, float health, float opacity) {
        if (health > 0 && health < 1) {
            easel.stroke(new Line2D.Float(x - half, y, x + half, y), Sketch.faded(INK, opacity), 3 * pixel);
            easel.stroke(
                    new Line2D.Float(x - half, y, x - half + 2 * half * health, y),
                    Sketch.faded(health < 0.35f ? HURT : HEALTHY, opacity),
                    3 * pixel);
        }
    }

    private static Shape roundedSquare(float x, float y, float r) {
        return new RoundRectangle2D.Float(x - r, y - r, 2 * r, 2 * r, 2 * r / 3, 2 * r / 3);
    }

    private static Shape diamond(float x, float y, float r) {
        Path2D outline = new Path2D.Float();
        outline.moveTo(x - r, y);
        outline.lineTo(x, y - r);
        outline.lineTo(x + r, y);
        outline.lineTo(x, y + r);
        outline.closePath();
        return outline;
    }
}
