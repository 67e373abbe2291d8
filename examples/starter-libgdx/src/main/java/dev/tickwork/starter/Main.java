package dev.tickwork.starter;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.physics.box2d.Box2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Two ways to use Tickwork: {@link VillageScreen} lets it run the world, and {@link DungeonScreen} borrows parts. */
public final class Main extends Game {
    private final List<Screen> screens = new ArrayList<>();

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Tickwork starter");
        window.setWindowedMode(1152, 768);
        window.setBackBufferConfig(8, 8, 8, 8, 16, 0, 4);
        window.setForegroundFPS(120);
        window.disableAudio(true);
        new Lwjgl3Application(new Main(), window);
    }

    @Override
    public void create() {
        Box2D.init();
        screens.add(new VillageScreen());
        screens.add(new DungeonScreen());
        setScreen(screens.get(0));
    }

    @Override
    public void render() {
        if (Gdx.input.isKeyJustPressed(Keys.TAB)) {
            Collections.rotate(screens, -1);
            setScreen(screens.get(0));
        }
        if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
            Gdx.app.exit();
        }
        super.render();
    }

    @Override
    public void dispose() {
        screens.forEach(Screen::dispose);
    }
}
