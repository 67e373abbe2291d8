package dev.tickwork.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.io.ByteStreams;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Sampling;
import dev.tickwork.grid.TextMaps;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalksTest {
    private final Grid yard = TextMaps.parse("""
            ...#...
            .......
            ...#...
            #######
            ..#....""").copy();
    private final Pathfinder paths = new Pathfinder(yard);

    @Test
    void roundsASingleWallCellWithoutClippingItsCorner() {
        Grid pillar = new Grid(5, 5, (x, y) -> x != 2 || y != 2);

        Route route = new Pathfinder(pillar).walk(0.5f, 0.5f, 4.5f, 4.5f);

        assertThat(route.length()).isBetween(6.0, 6.35);
        for (int i = 1; i < route.size(); i++) {
            assertThat(Sampling.room(pillar::isOpen, route.x(i - 1), route.y(i - 1), route.x(i), route.y(i), 1))
                    .isGreaterThan(0.399);
        }
    }

    @Test
    void crossesOpenGroundInOneLeg() {
        Pathfinder open = new Pathfinder(new Grid(400, 300, (x, y) -> true));

        assertThat(open.walk(1.25f, 2.5f, 390, 111)).hasToString("(1.25, 2.5) -> (390, 111)");
    }

    @Test
    void goesRoundACostlyCentreAndThroughACheapOne() {
        Grid grid = Grid.of(3, 3, (x, y) -> x == 1 && y == 1 ? Cell.costing(10) : Cell.OPEN);
        Pathfinder square = new Pathfinder(grid);
        assertThat(square.walk(0.5f, 1.5f, 2.5f, 1.5f).cost()).isCloseTo(2 * Math.sqrt(2), within(1e-9));

        grid.set(1, 1, Cell.costing(1.5f));
        assertThat(square.find(0, 1, 2, 1).cost()).isEqualTo(2.5);
    }

    @Test
    void aWalkToItsOwnStartHasTwoPoints() {
        assertThat(paths.walk(1.25f, 1.25f, 1.25f, 1.25f)).hasToString("(1.25, 1.25) -> (1.25, 1.25)");
    }

    @Test
    void aGoalAgainstAWallEndsWhereTheDiscFits() {
        assertThat(paths.walk(1.5f, 1.5f, 0.1f, 1.5f)).hasToString("(1.5, 1.5) -> (0.4, 1.5)");
    }

    @Test
    void aGoalOffTheMapOrWalledOffHasNoWalkButAPartialOne() {
        assertThat(paths.walk(0.5f, 4.5f, 99, 4.5f)).isNull();
        assertThat(paths.walk(0.5f, 4.5f, Float.NaN, 4.5f)).isNull();
        assertThat(paths.flowTo(-1, -1).walk(0.5f, 4.5f)).isNull();
        assertThat(paths.walkToward(0.5f, 4.5f, 99, 4.5f)).hasToString("(0.5, 4.5) -> (1.6, 4.5)");
        assertThat(paths.nearestReachable(0.5f, 4.5f, 1.25f, 0)).isEqualTo(new Point(1.25f, 4.4f));
    }

    @Test
    void aWideWalkerApproachesANarrowDoorFromItsOwnSide() {
        Pathfinder wide = paths.forWalker(Walker.DEFAULT.withRadius(1));

        assertThat(wide.isReachable(1, 1, 6, 1)).isFalse();
        assertThat(wide.nearestReachable(1, 1, 3.5f, 1.5f)).isEqualTo(new Point(2, 1.5f));
        assertThat(wide.flowTo(3.5f, 1.5f).walk(6, 1.5f)).hasToString("(6, 1.5) -> (5, 1.5)");
    }

    @Test
    void aDoorAddedLaterOpensOnlyToItsKey() {
        Pathfinder warden = paths.forWalker(Walker.DEFAULT.withKeys("Iron"));
        assertThat(warden.isReachable(0, 0, 6, 0)).isTrue();

        yard.set(3, 1, Cell.door("iron"));

        assertThat(paths.isReachable(0, 0, 6, 0)).isFalse();
        assertThat(warden.isReachable(0, 0, 6, 0)).isTrue();
        assertThat(warden).isSameAs(paths.forWalker(Walker.DEFAULT.withKeys("iron")));
    }

    @Test
    void aDoorShutOnAnAgentLeavesItTheNearerSide() {
        yard.set(3, 1, Cell.WALL);

        assertThat(paths.walk(3.7f, 1.5f, 6, 1)).isNull();
        assertThat(paths.nearestFit(3.7f, 1.5f)).isEqualTo(new Point(4.4f, 1.5f));
    }

    @Test
    void aLinkLeadsOneWayAndAddsCostButNoLength() throws IOException {
        yard.link(new Link(0, 0, 6, 4, 3));

        Route route = paths.walk(2.5f, 0.5f, 4.5f, 4.5f);

        assertThat(route).hasToString("(2.5, 0.5) -> (0.5, 0.5) => (6.5, 4.5) -> (4.5, 4.5)");
        assertThat(List.of(route.length(), route.cost())).containsExactly(4.0, 7.0);
        assertThat(paths.isReachable(4, 4, 2, 0)).isFalse();
        assertThat(paths.flowTo(4, 4).isLink(0, 0)).isTrue();
        assertThat(paths.flowTo(4, 4).next(0, 0)).isEqualTo(new Point(6.5f, 4.5f));

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Route.CODEC.write(route, new DataOutputStream(bytes));
        assertThat(Route.CODEC.read(ByteStreams.newDataInput(bytes.toByteArray())))
                .isEqualTo(route);
    }

    @ParameterizedTest
    @ValueSource(ints = {HopSearch.MAX_LINKS, 200})
    void climbsThroughAnyNumberOfFloors(int stairs) {
        Grid tower = new Grid(3, 2 * stairs + 1, (x, y) -> y % 2 == 0);
        IntStream.range(0, stairs).forEach(floor -> tower.link(new Link(2, 2 * floor, 0, 2 * floor + 2, 5)));

        assertThat(new Pathfinder(tower).find(0, 0, 0, 2 * stairs).cost()).isEqualTo(7.0 * stairs);
    }

    @Test
    void aWalkerWithoutDiagonalsKeepsToRowsAndColumns() {
        Pathfinder rook = paths.forWalker(Walker.DEFAULT.withoutDiagonals());

        assertThat(rook.walk(0.5f, 0.5f, 6.5f, 2.5f).length()).isEqualTo(8);
    }

    @Test
    void aFenceStopsMovementAndFogStopsSight() {
        yard.set(3, 1, Cell.FENCE);
        yard.set(5, 1, Cell.FOG);

        assertThat(paths.castMovement(2, 1.5f, 6, 1.5f)).isEqualTo(0.25f);
        assertThat(paths.castSight(2, 1.5f, 6, 1.5f)).isEqualTo(0.75f);
        assertThat(paths.canSee(2, 1.5f, 4.5f, 1.5f)).isTrue();
        assertThat(paths.canSlide(2, 1.5f, 4.5f, 1.5f)).isFalse();
        assertThat(paths.canSlide(4.5f, 1.5f, 6.5f, 1.5f)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 200})
    void drawsEveryReachableCellEquallyOftenHoweverRareTheyAre(int side) {
        Pathfinder closet = new Pathfinder(new Grid(side, side, (x, y) -> x != 2 && y != 2));

        Map<Point, Long> counts = LongStream.range(0, 4000)
                .mapToObj(bits -> closet.randomReachable(0, 0, Float.POSITIVE_INFINITY, bits))
                .collect(Collectors.groupingBy(point -> point, Collectors.counting()));

        assertThat(counts.values())
                .hasSize(4)
                .allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));
    }

    @Test
    void aWalkerWhoseTablesLeftTheCacheStillSeesEdits() {
        IntStream.range(0, 300).forEach(key -> yard.set(6, 4, Cell.door("key" + key)));
        assertThat(paths.isReachable(0, 0, 6, 0)).isTrue();
        for (int key = 0; key < 300; key++) {
            assertThat(paths.forWalker(Walker.DEFAULT.withKeys("key" + key)).isReachable(3, 4, 6, 4))
                    .isEqualTo(key == 299);
        }

        yard.set(3, 1, Cell.WALL);

        assertThat(paths.isReachable(0, 0, 6, 0)).isFalse();
    }
}
