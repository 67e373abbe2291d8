package dev.tickwork.starter;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;

/** Flat shapes in place of sprites. It measures in cells with y downward, as Tickwork does. Colours are 0xRRGGBBAA. */
final class Canvas implements Disposable {
    static final int PLAYER = 0x6C7BFFFF;

    private static final float COLUMNS = 48;
    private static final float ROWS = 32;
    private static final float TEXT_PIXELS_PER_CELL = 24;
    private static final float CAPTION_ROWS = 1.25f;

    private final OrthographicCamera camera = new OrthographicCamera();
    private final Viewport viewport = new FitViewport(COLUMNS, ROWS, camera);
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();

    Canvas() {
        camera.setToOrtho(true, COLUMNS, ROWS);
        batch.getProjectionMatrix().setToOrtho2D(0, 0, COLUMNS * TEXT_PIXELS_PER_CELL, ROWS * TEXT_PIXELS_PER_CELL);
    }

    /** Follows a point as far as the edges of a map of this size allow, and centres a map that fits. */
    void lookAt(float x, float y, int width, int height) {
        camera.position.set(within(x, width, COLUMNS), within(y, height, ROWS - 2 * CAPTION_ROWS), 0);
    }

    private static float within(float point, float map, float view) {
        return map <= view ? map / 2 : Math.max(view / 2, Math.min(map - view / 2, point));
    }

    /** The point of the map that is under the mouse. */
    Vector2 pointer() {
        return viewport.unproject(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
    }

    void begin() {
        ScreenUtils.clear(0.07f, 0.07f, 0.1f, 1);
        viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        Gdx.gl.glEnable(GL20.GL_BLEND);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
    }

    void rect(float left, float top, float width, float height, int colour) {
        shapes.getColor().set(colour);
        shapes.rect(left, top, width, height);
    }

    void disc(float x, float y, float radius, int colour) {
        shapes.getColor().set(colour);
        shapes.circle(x, y, radius, 24);
    }

    /** A square about a point, with a shaded front. */
    void block(float x, float y, float size, int colour) {
        rect(x - size / 2, y - size / 2, size, size, colour);
        rect(x - size / 2, y + size / 4, size, size / 4, 0x00000040);
    }

    /** A disc with a shadow and eyes. */
    void figure(float x, float y, float radius, int colour) {
        disc(x, y + radius / 3, radius, 0x00000050);
        disc(x, y, radius, colour);
        disc(x - radius / 3, y - radius / 5, radius / 5, 0xFFFFFFFF);
        disc(x + radius / 3, y - radius / 5, radius / 5, 0xFFFFFFFF);
    }

    /** Ends the shapes with the two bands that the captions stand on. */
    void end() {
        float left = camera.position.x - COLUMNS / 2;
        rect(left, camera.position.y - ROWS / 2, COLUMNS, CAPTION_ROWS, 0x12121AFF);
        rect(left, camera.position.y + ROWS / 2 - CAPTION_ROWS, COLUMNS, CAPTION_ROWS, 0x12121AFF);
        shapes.end();
    }

    void caption(String top, String bottom) {
        batch.begin();
        font.draw(batch, top, 12, ROWS * TEXT_PIXELS_PER_CELL - 9);
        font.draw(batch, bottom, 12, 21);
        batch.end();
    }

    @Override
    public void dispose() {
        shapes.dispose();
        batch.dispose();
        font.dispose();
    }
}
