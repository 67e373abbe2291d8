package dev.tickwork.starter;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.tickwork.dungeon.Dungeon;

/** The game keeps its own entities, loop and Box2D physics. From Tickwork it takes a dungeon, paths and trees. */
final class DungeonScreen extends ScreenAdapter {
    private static final String HELP = "Arrows: run    Fetch the keys and reach the green exit    Tab: the village";
    /** One tick of the minds, whose rate is in monsters.json. */
    private static final float STEP_SECONDS = 1 / 60f;

    private static final int[] KEY_COLOURS = {0xF2B84BFF, 0x58B7F0FF, 0xE07BE0FF};

    private final Canvas canvas = new Canvas();
    private Level level = new Level(1);
    private MonsterMinds minds = new MonsterMinds(level);
    private float secondsOwed;

    @Override
    public void render(float frameSeconds) {
        Vector2 heading = new Vector2(axis(Keys.LEFT, Keys.RIGHT), axis(Keys.UP, Keys.DOWN));
        for (secondsOwed += Math.min(frameSeconds, 0.25f); secondsOwed >= STEP_SECONDS; secondsOwed -= STEP_SECONDS) {
            Physics.drive(level.hero, heading, 6);
            minds.think();
            level.step(STEP_SECONDS);
        }
        if (level.isWon()) {
            level.dispose();
            level = new Level(level.number + 1);
            minds = new MonsterMinds(level);
        }
        paint();
        canvas.caption(status(), HELP);
    }

    private static float axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }

    private void paint() {
        Vector2 hero = level.hero.getPosition();
        canvas.lookAt(hero.x, hero.y, level.tiles[0].length, level.tiles.length);
        canvas.begin();
        for (int y = 0; y < level.tiles.length; y++) {
            for (int x = 0; x < level.tiles[y].length; x++) {
                tile(x, y);
            }
        }
        canvas.disc(level.exit.x, level.exit.y, 0.5f, 0x6FE39AFF);
        for (Level.Lock lock : level.locks) {
            int colour = KEY_COLOURS[lock.number() % KEY_COLOURS.length];
            canvas.block(lock.door().x() + 0.5f, lock.door().y() + 0.5f, 1, colour);
            canvas.disc(lock.key().x - 0.2f, lock.key().y, 0.24f, colour);
            canvas.rect(lock.key().x, lock.key().y - 0.08f, 0.45f, 0.16f, colour);
        }
        for (Body crate : level.crates) {
            canvas.block(crate.getPosition().x, crate.getPosition().y, 2 * Physics.RADIUS, 0xB07A45FF);
        }
        for (Monster monster : level.monsters) {
            Vector2 place = monster.body.getPosition();
            canvas.figure(place.x, place.y, Physics.RADIUS, monster.isHunting ? 0xE5534BFF : 0x8F5A66FF);
        }
        canvas.figure(hero.x, hero.y, Physics.RADIUS, Canvas.PLAYER);
        canvas.end();
    }

    private void tile(int x, int y) {
        switch (level.tiles[y][x]) {
            case Dungeon.WALL -> {
                canvas.rect(x, y, 1, 1, 0x5C617AFF);
                if (y + 1 == level.tiles.length || level.tiles[y + 1][x] != Dungeon.WALL) {
                    canvas.block(x + 0.5f, y + 0.5f, 1, 0x5C617AFF);
                }
            }
            case Dungeon.OBSTACLE -> canvas.block(x + 0.5f, y + 0.5f, 1, 0x464A5EFF);
            default -> canvas.rect(x, y, 1, 1, (x + y) % 2 == 0 ? 0x2A2B38FF : 0x262733FF);
        }
    }

    private String status() {
        long hunting =
                level.monsters.stream().filter(monster -> monster.isHunting).count();
        return "Level " + level.number + "    Keys to find: " + level.locks.size() + "    Hunters: " + hunting;
    }

    @Override
    public void show() {
        Gdx.app.log("dungeon", status());
    }

    @Override
    public void dispose() {
        level.dispose();
        canvas.dispose();
    }
}
