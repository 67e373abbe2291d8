package dev.tickwork.motion;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.state.Entity;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** A simulation on a map drawn in the test, with agents of radius 0.4 and speed 2 and a few others. */
final class Scene {
    private static final String PREFABS = """
            {'tags': ['gold'], 'prefabs': {
              'agent': {'speed': 2, 'tags': 'all'}, 'ogre': {'extends': 'agent', 'radius': 0.9}, 'mouse': {'extends': 'agent', 'radius': 0.1},
              'bullet': {'extends': 'agent', 'speed': 100}, 'porter': {'extends': 'agent', 'tags': ['all', 'gold']},
              'rook': {'extends': 'agent', 'diagonals': false}, 'puppet': {'extends': 'agent', 'tags': ['external']},
              'statue': {'tags': 'solid'}}}""";

    final Simulation sim;
    final Map<Long, MoveEnded> ended = new LinkedHashMap<>();
    final Map<Long, Long> endedAt = new HashMap<>();

    /** The deepest that two agents have overlapped, in cells. */
    double worstOverlap;

    Scene(Grid grid, Plugin... plugins) {
        Scenario.Builder builder = Scenes.builder(PREFABS).use(plugins);
        sim = (grid == null ? builder : builder.map(grid)).build().start(1);
        sim.on(MoveEnded.class, end -> {
            ended.put(end.entity(), end);
            endedAt.put(end.entity(), sim.tick());
        });
    }

    static Scene of(String picture) {
        return new Scene(TextMaps.parse(picture, Map.of('D', Cell.door("gold"), '~', Cell.costing(9))));
    }

    static Scene open() {
        return new Scene(null);
    }

    long walk(String prefab, double fromX, double fromY, double toX, double toY) {
        long agent = sim.spawn(prefab, (float) fromX, (float) fromY);
        sim.send(new MoveTo(agent, (float) toX, (float) toY));
        return agent;
    }

    void removeArrivals() {
        sim.on(MoveEnded.class, end -> sim.send(new Remove(end.entity())));
    }

    boolean arrived(long agent) {
        return ended.containsKey(agent) && ended.get(agent).arrived();
    }

    double distance(long agent, double x, double y) {
        return Math.hypot(sim.x(agent) - x, sim.y(agent) - y);
    }

    /** Plays on, failing if any disc overlaps a wall, and noting overlaps between agents. */
    void play(double seconds) {
        for (int tick = 0; tick < Math.round(seconds * 30); tick++) {
            sim.step();
            long[] all = Arrays.stream(sim.entities("all"))
                    .boxed()
                    .sorted(Comparator.comparing(sim::x))
                    .mapToLong(e -> e)
                    .toArray();
            for (int i = 0; i < all.length; i++) {
                checkWalls(all[i]);
                for (int j = i + 1; j < all.length && sim.x(all[j]) - sim.x(all[i]) < radius(all[i]) + 0.9; j++) {
                    worstOverlap = Math.max(
                            worstOverlap,
                            radius(all[i]) + radius(all[j]) - distance(all[i], sim.x(all[j]), sim.y(all[j])));
                }
            }
        }
    }

    private float radius(long agent) {
        return sim.get(Space.class).radius(Entity.slot(agent));
    }

    private void checkWalls(long agent) {
        Grid grid = sim.get(Space.class).grid();
        double x = sim.x(agent);
        double y = sim.y(agent);
        for (int cellY = (int) y - 1; grid != null && cellY <= y + 1; cellY++) {
            for (int cellX = (int) x - 1; cellX <= x + 1; cellX++) {
                Cell cell = grid.get(cellX, cellY);
                double gap = Math.hypot(
                        Math.max(0, Math.abs(x - cellX - 0.5) - 0.5), Math.max(0, Math.abs(y - cellY - 0.5) - 0.5));
                if (gap < radius(agent)
                        && (cell.blocksMovement() || (cell.key() != null && !sim.is(agent, cell.key())))) {
                    throw new AssertionError("tick %d: %s at %f, %f overlaps cell %d, %d"
                            .formatted(sim.tick(), sim.prefab(agent), x, y, cellX, cellY));
                }
            }
        }
    }
}
