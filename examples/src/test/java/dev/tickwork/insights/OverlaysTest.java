package dev.tickwork.insights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Simulation;
import dev.tickwork.dungeon.Door;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.DungeonWorld;
import dev.tickwork.dungeon.Layout;
import dev.tickwork.dungeon.Role;
import dev.tickwork.dungeon.Room;
import dev.tickwork.dungeon.Tile;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.nav.Routing;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Sketch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverlaysTest {
    private static final String YARD = """
            {'map': ['....#..', '....#..'],
             'prefabs': {'cat': {'speed': 3, 'sight': {'range': 4, 'angle': 90, 'seeks': 'mouse'}}, 'mouse': {}}}""";

    @Test
    void anOverlayIsOfferedOnlyWhereItCanApply() {
        assertThat(Onlooker.of("{}").overlays()).containsExactly("Paths");
        assertThat(Onlooker.of(YARD).overlays()).containsExactlyInAnyOrder("Paths", "Sight", "Regions", "Flow");
    }

    @Test
    void regionsAreRunsOfTheCellsInView() {
        Onlooker onlooker = Onlooker.of(YARD);
        onlooker.view = new Sketch.View(1.5f, -3, 20, 1, 16);
        assertThat(onlooker.shown("Regions")).containsExactly("box 1 0 3 1", "box 5 0 2 1");
        assertThat(onlooker.colours).doesNotHaveDuplicates();
    }

    @Test
    void aWalkerShowsWhatIsLeftOfItsRouteItsSightAndTheFlow() {
        Onlooker onlooker = Onlooker.of(YARD);
        long cat = onlooker.sim.spawn("cat", 0.5f, 0.5f);
        onlooker.sim.spawn("mouse", 3.5f, 1.5f);
        onlooker.sim.send(new MoveTo(cat, 3.5f, 0.5f, Routing.PATH));
        onlooker.sim.step(10);
        assertThat(onlooker.shown("Paths")).containsExactly("line 1.5 0.5 3.5 0.5");
        int faint = onlooker.colours.get(0);
        assertThat(onlooker.shown("Flow")).isEmpty();

        onlooker.select(cat);
        assertThat(onlooker.shown("Paths")).containsExactly("line 1.5 0.5 3.5 0.5", "ring 3.5 0.5");
        assertThat(onlooker.colours.get(0) >>> 24).isGreaterThan(faint >>> 24);
        assertThat(onlooker.shown("Sight")).containsExactly("sector 1.5 0.5 4 0 90", "line 1.5 0.5 3.5 1.5");
        assertThat(onlooker.told(Insights.STATUS, cat)).contains("target: mouse 2.1", "goal: 3.5, 0.5");
        // Two lines in each cell on this side of the wall, but for the goal's.
        assertThat(onlooker.shown("Flow")).hasSize(14).startsWith("line 0.3 0.62 0.7 0.5");

        onlooker.view = new Sketch.View(50, 50, 60, 60, 16);
        onlooker.overlays().forEach(name -> assertThat(onlooker.shown(name)).isEmpty());
    }

    @Test
    void aCrowdIsThinnedToAboutAThousandWithTheSelectedOneOnTop() {
        Onlooker onlooker = Onlooker.of("{'prefabs': {'eye': {'sight': {'range': 1, 'seeks': 'eye'}}}}");
        for (int i = 0; i < 10_000; i++) {
            onlooker.sim.spawn("eye", i % 100, i / 100f);
        }
        onlooker.select(onlooker.sim.entities("eye")[0]);
        List<String> cones = onlooker.shown("Sight");
        assertThat(cones).hasSizeBetween(900, 1100).last().asString().startsWith("sector 0 0 1");
    }

    @Test
    void aDungeonsLockHasTheColourOfItsKeyAndOfTheLevelBehindIt() {
        Layout layout = new Layout(
                List.of(
                        new Room(0, 0, 0, Role.START, 0, 0),
                        new Room(1, 1, 0, Role.KEY, 0, 0.5),
                        new Room(2, 2, 0, Role.BOSS, 1, 1)),
                List.of(new Door(0, 1, Door.NO_KEY), new Door(1, 2, 0)));
        Dungeon dungeon = Dungeon.of(1, layout, room -> List.of("...", "...", "..."), room -> new Tile(1, 1));
        Onlooker onlooker = new Onlooker(DungeonWorld.scenario(dungeon).build().start(1));

        assertThat(onlooker.shown("Levels")).containsExactly("box 1 1 3 3", "box 5 1 3 3", "box 9 1 3 3");
        int behind = onlooker.colours.get(2) & 0xFFFFFF;
        assertThat(onlooker.colours.get(0)).isEqualTo(onlooker.colours.get(1)).isNotEqualTo(onlooker.colours.get(2));
        assertThat(onlooker.shown("Locks"))
                .containsExactly("box 8 2 1 1", "ring 6.5 2.5", "start 2.5 1.5", "key0 6.5 1.5", "boss 10.5 1.5");
        assertThat(onlooker.colours.subList(0, 2)).allMatch(colour -> (colour & 0xFFFFFF) == behind);
        onlooker.shown("Intensity");
        assertThat(onlooker.colours).map(colour -> colour >>> 24).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aMapFromASaveHasNoneOfADungeonsOverlays(@TempDir Path folder) {
        DungeonGenerator generator =
                new DungeonGenerator(DungeonSettings.builder().build());
        DungeonWorld.scenario(generator.generate(1)).build().start(1).save(folder.resolve("one"));
        Simulation sim = DungeonWorld.scenario(generator.generate(2)).build().start(1);
        sim.load(folder.resolve("one"));
        assertThat(new Onlooker(sim).overlays()).contains("Regions").doesNotContain("Levels", "Locks", "Intensity");
    }
}
