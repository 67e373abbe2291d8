package dev.tickwork.starter;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.math.Vector2;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.calendar.Dawn;
import dev.tickwork.calendar.Nightfall;
import dev.tickwork.combat.Died;
import dev.tickwork.content.ContentException;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.smartobjects.InteractionStarted;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.world.Rejected;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Tickwork runs the whole world. This screen sends it commands, advances it and draws what it holds. */
final class VillageScreen extends ScreenAdapter {
    private static final String HELP = "Click: walk    Space: hurry    F5: save    F9: load    Tab: the dungeon";

    private final Canvas canvas = new Canvas();
    private final Path saveFile = Gdx.files.local("village.save").file().toPath();
    private final Simulation sim;
    private final VillagePainter painter;
    private String news = "";

    VillageScreen() {
        Scenario village = Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects())
                .load(name -> Gdx.files.classpath("village/" + name).read(), "village.json")
                .build();
        sim = village.start(42);
        painter = new VillagePainter(sim, canvas, Gdx.files.classpath("village/village.map"));

        sim.on(InteractionStarted.class, use -> tell("At the " + sim.prefab(use.object()) + ": " + use.interaction()));
        sim.on(Nightfall.class, nightfall -> tell("Night falls, and the gates open"));
        sim.on(Dawn.class, dawn -> tell("The sun rises"));
        sim.on(Died.class, died -> tell("The " + died.prefab() + " dies"));
        sim.on(Rejected.class, rejected -> tell(rejected.reason()));
    }

    @Override
    public void render(float frameSeconds) {
        if (Gdx.input.isButtonJustPressed(Buttons.LEFT)) {
            Vector2 goal = canvas.pointer();
            for (long mage : sim.entities("mage")) {
                sim.send(new MoveTo(mage, goal.x, goal.y));
            }
        }
        if (Gdx.input.isKeyJustPressed(Keys.F5)) {
            save();
        }
        if (Gdx.input.isKeyJustPressed(Keys.F9)) {
            load();
        }

        // The world ticks 30 times a second at any frame rate. Alpha says how far between two ticks this frame is.
        float alpha = sim.advance(Gdx.input.isKeyPressed(Keys.SPACE) ? 8 * frameSeconds : frameSeconds);
        painter.paint(alpha);

        Calendar calendar = sim.get(Calendar.class);
        canvas.caption("Day " + calendar.day() + ", " + (int) calendar.hour() + ":00    " + news, HELP);
    }

    private void save() {
        try {
            sim.save(saveFile);
            tell("Saved at tick " + sim.tick());
        } catch (UncheckedIOException failure) {
            tell("Not saved: " + failure.getMessage());
        }
    }

    /** Nothing here is kept by entity handle, so nothing needs rebuilding after a load. */
    private void load() {
        try {
            sim.load(saveFile);
            tell("Loaded at tick " + sim.tick());
        } catch (ContentException failure) {
            tell("Not loaded: " + failure.getMessage());
        }
    }

    private void tell(String message) {
        news = message;
        Gdx.app.log("village", message);
    }

    @Override
    public void show() {
        tell("A mage lives here");
    }

    @Override
    public void dispose() {
        canvas.dispose();
    }
}
