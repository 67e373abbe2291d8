package dev.tickwork;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.TiledObject;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Prefab;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The map's objects, the scenario's {@code "entities"} and its {@code "world"}: what there is before the first tick. */
final class StartingEntities {
    private enum Where {
        ANYWHERE,
        EDGE
    }

    private final Setup setup;
    private final List<Runnable> steps = new ArrayList<>();
    private final Map<Prefab, List<Point>> placed = new LinkedHashMap<>();
    private Supplier<Scatter> scatter = Suppliers.memoize(this::newScatter);
    private int total;

    private StartingEntities(Setup setup) {
        this.setup = setup;
    }

    static void install(Setup setup) {
        StartingEntities entities = new StartingEntities(setup);
        setup.provide(StartingEntities.class, entities);
        setup.section("world", world -> {
            Definitions definitions = setup.world().definitions();
            IntConsumer stats = definitions.readStats(world.get("stats"));
            entities.steps.add(() -> stats.accept(Entity.WORLD));
            definitions.forStats(
                    world.get("stats"),
                    (holders, give) -> setup.world().store().onAdopt(adoption -> {
                        if (!holders.has(Entity.WORLD)) {
                            give.accept(Entity.WORLD);
                        }
                    }));
        });
        MapObjects objects = new MapObjects(setup);
        setup.provide(MapObjects.class, objects);
        setup.section("map", map -> entities.readObjects(objects, map));
        setup.section("entities", list -> list.items().forEach(entities::read));
        setup.review(() -> Reach.review(setup));
    }

    void place() {
        setup.world()
                .runner()
                .prepare(() -> Iterables.concat(setup.starters(), steps).forEach(Runnable::run));
        steps.clear();
        placed.clear();
        // It holds a bit for each cell, which is more than all the rest of a small world.
        scatter = this::newScatter;
    }

    private void readObjects(MapObjects objects, Node map) {
        for (TiledObject object : objects.all()) {
            Prefab prefab = setup.world().definitions().prefabs().get(object.type());
            placed.computeIfAbsent(prefab, first -> new ArrayList<>()).add(new Point(object.x(), object.y()));
            total++;
        }
        steps.add(objects.read(setup, map));
    }

    private void read(Node entry) {
        Definitions definitions = setup.world().definitions();
        Prefab prefab = definitions.prefabs().find(entry.get("prefab"));
        int count = entry.get("count").or(1).integer(0, Store.MAX_ENTITIES - 1 - total);
        total += count;
        IntConsumer stats = definitions.readStats(entry.get("stats"));
        IntFunction<Point> where = readWhere(entry, prefab);
        if (prefab != null) {
            List<Point> points = placed.computeIfAbsent(prefab, first -> new ArrayList<>());
            steps.add(() -> {
                for (int i = 0; i < count; i++) {
                    Point point = where.apply(i);
                    points.add(point);
                    setup.space().spawn(prefab, point.x(), point.y(), stats);
                }
            });
        }
    }

    private IntFunction<Point> readWhere(Node entry, @Nullable Prefab prefab) {
        Node at = entry.get("at");
        Node near = entry.get("near");
        Grid grid = setup.space().grid();
        if (at.isPresent() && near.isPresent()) {
            near.fault("give \"at\" or \"near\", not both");
        }
        if (at.isList() || (grid == null && !at.isPresent() && !near.isPresent())) {
            Point point = Point.read(at.or(List.of(0, 0)));
            setup.check(at, () -> prefab == null ? null : setup.space().objection(prefab, point.x(), point.y()));
            return i -> point;
        }
        if (grid == null || cells(grid).all().isEmpty()) {
            entry.fault("placing by seed needs a map with open cells; give \"at\" a point such as [3.5, 4.5]");
        }
        if (near.isPresent()) {
            return readNear(near, entry.get("within").or(10).number(1, Float.MAX_VALUE));
        }
        Where where = at.or("anywhere").oneOf(Where.values());
        return i ->
                where == Where.EDGE ? scatter.get().onTheEdge() : scatter.get().anywhere();
    }

    /** Deals the new entities out among those of a prefab that were placed earlier. */
    private IntFunction<Point> readNear(Node near, float walk) {
        Prefab anchor = setup.world().definitions().prefabs().find(near);
        if (anchor != null && !placed.containsKey(anchor)) {
            near.fault("no " + anchor + " is placed before this entry; move its entry up");
        }
        List<Point> anchors = placed.getOrDefault(anchor, List.of());
        return i -> anchors.isEmpty()
                ? scatter.get().anywhere()
                : scatter.get().near(anchors.get(i % anchors.size()), walk);
    }

    private Scatter newScatter() {
        Grid grid = requireNonNull(setup.space().grid());
        return new Scatter(grid, paths(grid), cells(grid), setup.world().dice("scatter"));
    }

    private Scatter.Cells cells(Grid grid) {
        return setup.shared(Scatter.Cells.class, () -> Scatter.Cells.of(grid, paths(grid)));
    }

    private Pathfinder paths(Grid grid) {
        return Navigation.sharedPathfinder(setup, grid);
    }
}
