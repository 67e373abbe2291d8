package dev.tickwork;

import com.google.common.collect.Lists;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.MapSection;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.TiledObject;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Walker;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Prefab;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Warns of objects that nobody can walk to, and of walkers that start cut off from all else. Doors count as open. */
final class Reach {
    /** Where the content puts entities of a prefab. Those of one entry or spawner share an owner. */
    private record Site(Node written, Object owner, Prefab prefab, Point at) {
        boolean has(String key) {
            return prefab.definition().get(key).isPresent();
        }
    }

    private final Setup setup;
    private final Grid grid;
    private final Pathfinder paths;
    private final Catalog<Prefab> prefabs;
    private final List<Site> sites = new ArrayList<>();

    /** A cell of the largest area, which is where entities are placed by seed. */
    private final Point mainland;

    private Reach(Setup setup, Grid grid, Pathfinder plain, int mainCell) {
        this.setup = setup;
        this.grid = grid;
        this.paths = plain.forWalker(new Walker(Walker.DEFAULT.radius(), true, grid.keys()));
        this.prefabs = setup.world().definitions().prefabs();
        this.mainland = new Point(mainCell % grid.width(), Math.floorDiv(mainCell, grid.width()));
    }

    static void review(Setup setup) {
        Grid grid = setup.space().grid();
        if (grid == null) {
            return;
        }
        Pathfinder plain = Navigation.sharedPathfinder(setup, grid);
        int width = grid.width();
        IntStream.range(0, width * grid.height())
                .filter(cell -> grid.isOpen(cell % width, cell / width)
                        && plain.region(cell % width, cell / width) == plain.largestRegion())
                .findFirst()
                .ifPresent(cell -> new Reach(setup, grid, plain, cell).judge());
    }

    private void judge() {
        findSites();
        Collection<List<Site>> areas = sites.stream()
                .filter(site -> isOnFloor(site.at))
                .collect(Collectors.groupingBy(site -> region(site.at), TreeMap::new, Collectors.toList()))
                .values();
        List<Point> walkers = areas.stream()
                .filter(area -> area.stream().anyMatch(site -> site.has("speed")))
                .map(area -> area.get(0).at)
                .collect(Collectors.toList());
        // Whoever the game's Java places is taken to start there.
        walkers.add(mainland);
        for (Site site : sites) {
            if (site.has("offers") && walkers.stream().noneMatch(from -> getsTo(from, site))) {
                warn(site, "nobody can walk to the " + site.prefab + " at " + site.at);
            }
        }
        for (List<Site> area : areas) {
            if (isCutOff(area, areas)) {
                area.stream()
                        .filter(site -> site.has("speed"))
                        .forEach(site ->
                                warn(site, site.at + ", where " + site.prefab + " starts, is cut off from all else"));
            }
        }
    }

    private void findSites() {
        Node map = setup.peek("map");
        for (TiledObject object : setup.require(MapSection.class).objects()) {
            add(map.foreign("object", object.place(), ""), object, object.type(), new Point(object.x(), object.y()));
        }
        for (Node entry : setup.peek("entities").items()) {
            Node at = entry.get("at");
            if (at.isList()) {
                add(at, entry, entry.get("prefab").text(), Point.read(at));
            } else if (!entry.get("near").isPresent()) {
                add(entry, entry, entry.get("prefab").text(), mainland);
            }
        }
        List<Site> placed = List.copyOf(sites);
        setup.peek("spawners").members().forEach(spawner -> addSpawner(spawner, placed));
    }

    private void addSpawner(Node spawner, List<Site> placed) {
        Node kinds = spawner.get("prefabs");
        Node at = spawner.get("at");
        Component markers =
                at.isList() ? null : setup.world().definitions().tags().find(at);
        for (Node kind : kinds.isText() ? List.of(kinds) : Lists.transform(kinds.members(), Node::name)) {
            if (markers != null) {
                placed.stream()
                        .filter(marker -> marker.prefab.is(markers))
                        .forEach(marker -> add(marker.written, marker.owner, kind.text(), marker.at));
            } else if (at.isList()) {
                at.items().stream()
                        .filter(Node::isList)
                        .forEach(point -> add(point, spawner, kind.text(), Point.read(point)));
            }
        }
    }

    private void add(Node written, Object owner, String name, Point at) {
        Prefab prefab = prefabs.find(name);
        if (prefab != null && setup.space().objection(prefab, at.x(), at.y()) == null) {
            sites.add(new Site(written, owner, prefab, at));
        }
    }

    private boolean getsTo(Point from, Site object) {
        if (!object.has("usePoints")) {
            return leads(from, object.at);
        }
        return object.prefab.definition().get("usePoints").items().stream()
                .map(Point::read)
                .anyMatch(use -> leads(from, new Point(object.at.x() + use.x(), object.at.y() + use.y())));
    }

    private boolean isCutOff(List<Site> area, Collection<List<Site>> areas) {
        Site first = area.get(0);
        return areas.size() > 1
                && area.stream().allMatch(site -> site.owner.equals(first.owner))
                && !leads(first.at, mainland)
                && areas.stream()
                        .map(other -> other.get(0).at)
                        .noneMatch(other -> region(other) != region(first.at)
                                && (leads(first.at, other) || leads(other, first.at)));
    }

    private boolean leads(Point from, Point to) {
        return isOnFloor(to) && paths.isReachable(from.x(), from.y(), to.x(), to.y());
    }

    private boolean isOnFloor(Point point) {
        int x = Space.cell(point.x());
        int y = Space.cell(point.y());
        return grid.contains(x, y) && !grid.get(x, y).blocksMovement();
    }

    private int region(Point point) {
        return paths.region(Space.cell(point.x()), Space.cell(point.y()));
    }

    private static void warn(Site site, String what) {
        site.written.warnUnlessJavaUses(site.prefab.name(), what + "; move it or open a way");
    }
}
