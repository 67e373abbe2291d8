package dev.tickwork.tools.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.SetCell;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Entity;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    private static final String GAME = """
            {"map": ["........", "..##....", "..##....", "........"],
             "prefabs": {"cart": {"speed": 2}}, "entities": [{"prefab": "cart", "at": [0.5, 1.5]}]}""";
    private static final int RED = 0xFFFF0000;

    @TempDir
    private Path folder;

    private final Scenario game = Scenario.builder().json(GAME).build();
    private final Simulation sim = game.start(1);
    private final long cart = sim.entities("cart")[0];
    private final Pictures pictures = Pictures.of(sim).width(320);

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void showsTheMapAndItsEntitiesWhereTheyAreAndFollowsEdits() {
        BufferedImage image = pictures.image();
        int wall = image.getRGB(100, 60);

        assertThat(image.getHeight()).isEqualTo(160);
        assertThat(image.getRGB(15, 55)).isEqualTo(Sketch.colour(0));
        assertThat(image.getRGB(260, 60)).isNotEqualTo(wall);
        sim.send(new SetCell(6, 1, Cell.WALL));
        sim.step();
        assertThat(pictures.image().getRGB(260, 60)).isEqualTo(wall);
    }

    @Test
    void aTallPartIsCentredInASquare() {
        BufferedImage image = pictures.part(0, 0, 1, 4).image();

        assertThat(image.getHeight()).isEqualTo(320);
        assertThat(image.getRGB(10, 10)).isEqualTo(MapImage.BACKDROP);
        assertThat(image.getRGB(150, 110)).isEqualTo(Sketch.colour(0));
    }

    @Test
    void drawsTheOverlaysThatAreChosenWithAnglesTowardsPlusY() {
        int[] selected = {-1};
        sim.get(Insights.class).overlay("Cone", false, sketch -> {
            selected[0] = sketch.selected();
            sketch.sector(6, 2, 1, 90, 60, RED);
        });

        assertThat(pixels(pictures.image())).doesNotContain(RED);
        BufferedImage image = pictures.overlays("Cone").select(cart).image();
        assertThat(image.getRGB(240, 105)).isEqualTo(RED);
        assertThat(image.getRGB(240, 55)).isNotEqualTo(RED);
        assertThat(selected[0]).isEqualTo(Entity.slot(cart));
        assertThatThrownBy(() -> pictures.overlays("Cones")).hasMessageContaining("[Cone, ");
    }

    @Test
    void anEmptyWorldWithNoMapIsDrawnToo() {
        assertThat(Pictures.of(Scenario.builder().build().start(1))
                        .width(1)
                        .image()
                        .getHeight())
                .isOne();
    }

    @Test
    void aGifShowsEachPictureToWithinAFewShadesAndChangesNoHash() throws IOException {
        Simulation plain = game.start(1);
        List.of(sim, plain).forEach(each -> each.send(new MoveTo(cart, 7.5f, 2.5f)));
        Path file = folder.resolve("new/cart.gif");
        pictures.select(cart).overlays("Paths", "Regions", "Flow");
        List<int[]> expected = new ArrayList<>(List.of(pixels(pictures.image())));
        try (Gif gif = pictures.gif(file, 0.1f)) {
            for (int i = 0; i < 10; i++) {
                sim.step(10);
                gif.frame();
                expected.add(pixels(pictures.image()));
            }
            assertThat(file).doesNotExist();
        }
        plain.step(100);

        assertThat(sim.hash()).isEqualTo(plain.hash());
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(expected.size());
            BufferedImage screen = new BufferedImage(320, 160, BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < expected.size(); i++) {
                screen.getGraphics().drawImage(reader.read(i), 0, 0, null);
                assertThat(largestError(pixels(screen), expected.get(i))).isLessThan(20);
            }
        }
    }

    private static int largestError(int[] shown, int[] wanted) {
        return IntStream.range(0, 3 * shown.length)
                .map(i -> Math.abs(((shown[i / 3] >> (i % 3 * 8)) & 255) - ((wanted[i / 3] >> (i % 3 * 8)) & 255)))
                .max()
                .orElseThrow();
    }

    @Test
    void aPngReplacesAFileButNotAFolderAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("cart.png"), "old");
        pictures.png(file);

        assertThat(pixels(ImageIO.read(file.toFile()))).isEqualTo(pixels(pictures.image()));
        assertThatThrownBy(() -> pictures.png(folder)).hasMessageContaining("not a plain file");
        assertThatThrownBy(() -> pictures.png(file.resolve("x.png"))).hasMessageContaining("not a folder");
        assertThat(folder.toFile().list()).containsExactly("cart.png");
    }
}
