package dev.tickwork.tools.inspector;

import dev.tickwork.plugin.Sketch;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One picture, drawn on in cells. With {@link Figures}, it mirrors painter.js, so keep them alike. */
final class Easel implements Sketch, AutoCloseable {
    private static final float GRID_FROM_SCALE = 9;
    private static final int GRID = 0x1F000000;
    private static final float LINE_PIXELS = 1.4f;

    private record Label(float x, float y, String text, int colour) {}

    /** In cells. */
    final float pixel;

    private final BufferedImage image;
    private final Graphics2D pen;
    private final View view;
    private final int selected;
    private final List<Label> labels = new ArrayList<>();

    /** The area is centred, in a picture that is at most as high as it is wide. */
    Easel(View area, int width, int selected) {
        this.selected = selected;
        float across = area.right() - area.left();
        float down = area.bottom() - area.top();
        float scale = width / Math.max(across, down);
        float margin = Math.max(0, down - across) / 2;
        pixel = 1 / scale;
        view = new View(area.left() - margin, area.top(), area.right() + margin, area.bottom(), scale);
        image = new BufferedImage(width, Math.max(1, Math.round(down * scale)), BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setColor(new Color(MapImage.BACKDROP));
        pen.fillRect(0, 0, width, image.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(scale, scale);
        pen.translate(-view.left(), -view.top());
    }

    void paintGround(@Nullable BufferedImage map, boolean isNight) {
        Rectangle2D ground =
                new Rectangle2D.Float(view.left(), view.top(), view.right() - view.left(), view.bottom() - view.top());
        if (map == null) {
            fill(ground, MapImage.OPEN);
        } else {
            ground = ground.createIntersection(map.getRaster().getBounds());
            if (pixel > 1) {
                pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            }
            pen.drawImage(map, 0, 0, null);
        }
        if (view.pixelsPerCell() >= GRID_FROM_SCALE && !ground.isEmpty()) {
            paintGrid(ground);
        }
        if (isNight) {
            fill(ground, MapImage.NIGHT);
        }
    }

    private void paintGrid(Rectangle2D ground) {
        Path2D lines = new Path2D.Double();
        for (long x = (long) Math.ceil(ground.getMinX()); x < ground.getMaxX(); x++) {
            lines.append(new Line2D.Double((double) x, ground.getMinY(), (double) x, ground.getMaxY()), false);
        }
        for (long y = (long) Math.ceil(ground.getMinY()); y < ground.getMaxY(); y++) {
            lines.append(new Line2D.Double(ground.getMinX(), (double) y, ground.getMaxX(), (double) y), false);
        }
        stroke(lines, GRID, pixel);
    }

    void fill(Shape shape, int colour) {
        pen.setColor(new Color(colour, true));
        pen.fill(shape);
    }

    void stroke(Shape shape, int colour, float width) {
        pen.setColor(new Color(colour, true));
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        pen.draw(shape);
    }

    static Shape circle(float x, float y, float radius) {
        return new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    boolean hasLabels() {
        return !labels.isEmpty();
    }

    /** Writes the labels on top. A machine with no fonts gets the picture without them. */
    BufferedImage finish() {
        pen.setTransform(new AffineTransform());
        try {
            labels.forEach(this::write);
        } catch (RuntimeException | InternalError | LinkageError noFonts) {
            // Which of these it is depends on the JDK, and on whether the fonts or their library are missing.
        }
        return image;
    }

    private void write(Label label) {
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 11));
        FontMetrics font = pen.getFontMetrics();
        pen.setColor(new Color(label.colour, true));
        pen.drawString(
                label.text,
                (label.x - view.left()) / pixel - font.stringWidth(label.text) / 2f,
                (label.y - view.top()) / pixel + (font.getAscent() - font.getDescent()) / 2f);
    }

    @Override
    public void close() {
        pen.dispose();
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
        stroke(new Line2D.Float(fromX, fromY, toX, toY), colour, LINE_PIXELS * pixel);
    }

    @Override
    public void ring(float x, float y, float radius, int colour) {
        stroke(circle(x, y, Math.abs(radius)), colour, LINE_PIXELS * pixel);
    }

    @Override
    public void sector(float x, float y, float radius, float direction, float degrees, int colour) {
        Arc2D slice = new Arc2D.Float();
        // Java's angles turn from +x towards -y.
        slice.setArcByCenter(x, y, Math.abs(radius), -direction - degrees / 2, degrees, Arc2D.PIE);
        fill(slice, colour);
    }

    @Override
    public void box(float left, float top, float width, float height, int colour) {
        // On whole pixels, so that boxes side by side show no seam.
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        fill(new Rectangle2D.Float(left, top, width, height), colour);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    @Override
    public void label(float x, float y, String text, int colour) {
        if (view.shows(x, y, 0)) {
            labels.add(new Label(x, y, text, colour));
        }
    }
}
