package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.nav.Pathfinder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameCommandTest {
    private static final int AGENTS = 400;
    private final Town town = new Town(null, AGENTS, GameCommand.STROLL, 1);

    @Test
    void aSmallMapIsMirroredUntilAllFitOnConnectedGround() {
        Grid block = TextMaps.parse("""
                ......
                .####.
                .#..#.
                .####.""");

        Town mirrored = new Town(block, AGENTS, GameCommand.STROLL, 1);

        Pathfinder paths = new Pathfinder(mirrored.grid);
        Point first = mirrored.stalls.get(0).at();
        assertThat(mirrored.stalls).hasSize(AGENTS / 4);
        assertThat(mirrored.residents)
                .hasSize(AGENTS)
                .allMatch(resident -> paths.isReachable(
                        first.x(), first.y(), resident.at().x(), resident.at().y()));
    }

    @Test
    void aMapThatIsWalledInCannotBeRepeated() {
        assertThat(Town.canRepeat(TextMaps.parse("#.#\n...\n#.#"))).isTrue();
        assertThat(Town.canRepeat(TextMaps.parse("###\n...\n#.#"))).isFalse();
        assertThat(Town.canRepeat(TextMaps.parse("###"))).isFalse();
    }

    @Test
    void ourAgentsDoNotOverlap() {
        Townsfolk ours = new OurTownsfolk(town);
        ours.play(20);

        assertThat(ours.overlapping(AGENTS)).isZero();
    }

    @Test
    void bothSidesCompleteAsManyErrandsAndWalkAsFar() {
        Townsfolk ours = new OurTownsfolk(town);
        Townsfolk peer = new GdxTownsfolk(town);

        assertThat(walk(ours)).isCloseTo(walk(peer), withinPercentage(100 * GameCommand.MARGIN));
        assertThat(ours.errands())
                .isGreaterThan(AGENTS)
                .isCloseTo(peer.errands(), withinPercentage(100 * GameCommand.MARGIN));
    }

    @Test
    void bothSidesKeepOutOfWallsAndApart() {
        for (Townsfolk side : List.of(new OurTownsfolk(town), new GdxTownsfolk(town))) {
            side.play(20);
            List<Point> all = positions(side);

            assertThat(all).allMatch(at -> town.grid.isOpen((int) at.x(), (int) at.y()));
            assertThat(all)
                    .allMatch(at -> all.stream()
                                    .filter(other -> distance(at, other) < Town.RADIUS)
                                    .count()
                            == 1);
        }
    }

    @Test
    void growthIsOurCostAmongTheMostAgentsOverThatAmongAThousand() {
        List<Comparison> results =
                List.of(Comparison.ofRates("game/1000", 30, 1, ""), Comparison.ofRates("game/100000", 20, 1, ""));

        assertThat(new GameCommand().summary(results))
                .singleElement()
                .asString()
                .contains("1.5x");
    }

    /** Plays 40 seconds, and returns how far all the agents went. */
    private static double walk(Townsfolk side) {
        double walked = 0;
        for (int second = 0; second < 40; second++) {
            List<Point> before = positions(side);
            side.play(1);
            for (int agent = 0; agent < AGENTS; agent++) {
                walked += distance(before.get(agent), side.position(agent));
            }
        }
        return walked;
    }

    private static List<Point> positions(Townsfolk side) {
        return IntStream.range(0, AGENTS).mapToObj(side::position).toList();
    }

    private static double distance(Point from, Point to) {
        return Math.hypot(from.x() - to.x(), from.y() - to.y());
    }
}
