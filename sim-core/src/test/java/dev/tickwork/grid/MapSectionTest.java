package dev.tickwork.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapSectionTest {
    private static Grid grid(Scenario.Builder builder) {
        return builder.build().start(1).get(Space.class).grid();
    }

    @Test
    void aLegendGivesCostsDoorsAndWhatCellsBlock() {
        Grid grid = grid(Scenes.builder("""
                {'tags': ['gold'], 'map': {'rows': ['Dd~=%w#.'], 'legend': {
                  'D': {'key': 'Gold'}, '~': {'cost': 3}, '=': {'blocks': 'movement'}, '%': {'blocks': 'sight'},
                  'W': {}}}}"""));
        assertThat(IntStream.range(0, 8).mapToObj(x -> grid.get(x, 0)))
                .containsExactly(
                        Cell.door("gold"),
                        Cell.door("gold"),
                        Cell.costing(3),
                        Cell.FENCE,
                        Cell.FOG,
                        Cell.OPEN,
                        Cell.WALL,
                        Cell.OPEN);
    }

    @Test
    void aLinkLeadsBothWaysUnlessItIsOneWay() {
        Grid grid = grid(Scenes.builder("""
                {'map': {'rows': ['.#.#.'], 'links': [
                  {'from': [0, 0], 'to': [2, 0]}, {'from': [2, 0], 'to': [4.5, 0.5], 'cost': 7, 'oneWay': true}]}}"""));
        assertThat(grid.links())
                .containsExactly(new Link(0, 0, 2, 0, 1), new Link(2, 0, 0, 0, 1), new Link(2, 0, 4, 0, 7));
    }

    @Test
    void aMisspeltKeyAndALinkOffTheMapAreReportedTogether() {
        List<String> faults = Scenes.faults(Scenes.builder("""
                {'tags': ['gold'], 'map': {'rows': ['.D'],
                  'legend': {'D': {'key': 'glod'}},
                  'links': [{'from': [0, 0], 'to': [2, 0]}]}}"""));
        assertThat(faults).hasSize(2);
        assertThat(faults.get(0)).startsWith("json:2:").endsWith("did you mean \"gold\"?");
        assertThat(faults.get(1)).startsWith("json:3:").endsWith("(2, 0) is off the map, which is 2x1");
    }

    @Test
    void aGridFromJavaIsCopiedWholeAndCountsInTheContentHash() {
        Grid mine = TextMaps.parse(".~D", Map.of('~', Cell.costing(2), 'D', Cell.door("gold")));
        Supplier<Scenario.Builder> withMine =
                () -> Scenes.builder("{'tags': ['gold']}").map(mine);
        Set<Long> hashes = new HashSet<>(List.of(withMine.get().build().contentHash()));
        mine.link(new Link(0, 0, 2, 0, 4));
        Scenario.Builder linked = withMine.get();
        mine.set(1, 0, Cell.costing(5));

        Grid loaded = grid(linked);
        assertThat(loaded.get(1, 0)).isEqualTo(Cell.costing(2));
        assertThat(loaded.get(2, 0)).isEqualTo(Cell.door("gold"));
        assertThat(loaded.links()).isEqualTo(mine.links());
        Stream.of(linked, withMine.get(), withMine.get())
                .forEach(builder -> hashes.add(builder.build().contentHash()));
        assertThat(hashes).hasSize(3);
    }
}
