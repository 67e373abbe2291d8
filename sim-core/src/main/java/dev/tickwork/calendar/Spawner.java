package dev.tickwork.calendar;

import com.google.common.primitives.Floats;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Dice;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One source of entities: a group every so often, at one of its points, during its hours. */
final class Spawner {
    private static final int LARGEST_GROUP = 10_000;

    private final World world;
    private final Space space;
    private final Calendar calendar;
    private final Dice dice;
    private final Spawners.Cap cap;
    private final Hours hours;
    private final Expression.Truth when;
    private final boolean leavesAfterHours;
    private final int shortestWait;
    private final int longestWait;
    private final int smallestGroup;
    private final int largestGroup;
    private final List<Prefab> prefabs = new ArrayList<>();
    private final float[] weights;
    private final List<Point> points = new ArrayList<>();
    private final @Nullable Component markers;
    private final Component brood;

    /** The tick of the next group, or 0 out of hours. */
    private final LongColumn dueAt;

    Spawner(Setup setup, Calendar calendar, Node node, Spawners.Cap cap) {
        this.world = setup.world();
        this.space = setup.space();
        this.calendar = calendar;
        this.cap = cap;
        String name = Names.fold(node.key());
        dice = world.dice("spawner:" + name);
        brood = setup.component("spawnedBy:" + name);
        dueAt = world.store().global("spawner:" + name).longs("dueAt");
        cap.cover(brood);
        hours = calendar.readHours(node.get("hours").or(List.of(0, 24)));
        when = setup.expressions().truthAboutWorld(node.get("when").or(true));
        leavesAfterHours = node.get("leave").or(false).flag();
        List<Node> every = node.get("every").range();
        shortestWait = world.ticks(every.get(0).positive());
        longestWait = Math.max(shortestWait, world.ticks(every.get(1).positive()));
        List<Node> group = node.get("group").or(1).range();
        smallestGroup = group.get(0).integer(1, LARGEST_GROUP);
        largestGroup = Math.max(smallestGroup, group.get(1).integer(1, LARGEST_GROUP));
        weights = readPrefabs(node.get("prefabs"));
        Node at = node.get("at");
        markers = at.isList() ? null : world.definitions().tag(at);
        if (markers == null) {
            readPoints(setup, at);
        } else {
            keepMarkersOutOfWalls(markers);
        }
        int ticksOpen = hours.length(calendar.ticksPerDay());
        if (shortestWait >= ticksOpen && ticksOpen < calendar.ticksPerDay()) {
            every.get(0).fault("the hours are over before the first wait is; shorten \"every\" or lengthen \"hours\"");
        }
    }

    private void keepMarkersOutOfWalls(Component tag) {
        world.definitions().prefabs().all().stream()
                .filter(prefab -> prefab.is(tag))
                .forEach(space::keepOutOfWalls);
    }

    private float[] readPrefabs(Node node) {
        List<Node> entries = node.isText() ? List.of(node) : node.members();
        if (entries.isEmpty()) {
            node.fault("a spawner needs \"prefabs\": a name, or names and weights such as {\"rat\": 3, \"wolf\": 1}");
        }
        float[] read = new float[entries.size()];
        for (Node entry : entries) {
            Prefab prefab = world.definitions().prefabs().find(node.isText() ? entry : entry.name());
            if (prefab != null) {
                read[prefabs.size()] = node.isText() ? 1 : entry.notNegative();
                prefabs.add(prefab);
            }
        }
        if (!prefabs.isEmpty() && Floats.max(read) == 0) {
            node.fault("all the weights are 0; raise one, or give the spawner a \"cap\" of 0");
        }
        return read;
    }

    private void readPoints(Setup setup, Node at) {
        if (at.items().isEmpty() || at.items().get(0).isText()) {
            at.fault("\"at\" must be a tag, or a list of points such as [[3.5, 4.5]]");
            return;
        }
        for (Node item : at.items()) {
            Point point = Point.read(item);
            points.add(point);
            setup.check(
                    item,
                    () -> prefabs.stream()
                            .map(prefab -> space.objection(prefab, point.x(), point.y()))
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null));
        }
    }

    void run() {
        if (!calendar.isWithin(hours)) {
            dueAt.set(Entity.WORLD, 0);
            for (int slot = leavesAfterHours ? brood.first() : -1; slot >= 0; slot = brood.after(slot)) {
                world.remove(slot);
            }
        } else if (dueAt.get(Entity.WORLD) <= world.tick()) {
            if (dueAt.get(Entity.WORLD) > 0 && when.test(Entity.WORLD, -1)) {
                spawnGroup();
            }
            dueAt.set(Entity.WORLD, world.tick() + dice.roll(Entity.WORLD, shortestWait, longestWait));
        }
    }

    private void spawnGroup() {
        Point at = pickPoint();
        for (int left = dice.roll(Entity.WORLD, smallestGroup, largestGroup); left > 0 && at != null; left--) {
            int picked = dice.pick(Entity.WORLD, weights, prefabs.size());
            if (picked >= 0 && space.objection(prefabs.get(picked), at.x(), at.y()) == null && cap.take()) {
                space.spawn(prefabs.get(picked), at.x(), at.y(), brood::add);
            }
        }
    }

    private @Nullable Point pickPoint() {
        if (markers == null) {
            return points.get(dice.roll(Entity.WORLD, 0, points.size() - 1));
        }
        int slot = markers.first();
        for (int skip = slot < 0 ? 0 : dice.roll(Entity.WORLD, 0, markers.size() - 1); skip > 0; skip--) {
            slot = markers.after(slot);
        }
        return slot < 0 ? null : new Point(space.x(slot), space.y(slot));
    }
}
