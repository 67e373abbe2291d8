package dev.tickwork;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.MapSection;
import dev.tickwork.grid.TiledObject;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.state.Symbol;
import dev.tickwork.state.SymbolColumn;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Prefab;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which object of the Tiled map each entity was made from. Ask {@code sim.get(MapObjects.class)} for it. */
public final class MapObjects {
    private static final Splitter TAGS = Splitter.on(',').trimResults().omitEmptyStrings();

    /** Goes by Tiled's id, which lasts when other objects are added or deleted. */
    private record Origin(String name, int index) implements Symbol {}

    private final Store store;
    private final List<TiledObject> objects;

    /** Into the objects, which never change. Null if there are none. */
    private final @Nullable SymbolColumn<Origin> origin;

    private final List<Origin> origins = new ArrayList<>();

    MapObjects(Setup setup) {
        store = setup.world().store();
        objects = setup.require(MapSection.class).objects();
        Set<String> ids = new LinkedHashSet<>();
        for (TiledObject object : objects) {
            // Maps from early versions of Tiled have no ids.
            String id = Integer.toString(object.id());
            origins.add(new Origin(ids.add(id) ? id : "#" + origins.size(), origins.size()));
        }
        origin = objects.isEmpty() ? null : setup.component("mapObject").symbols("id", origins);
    }

    /** The objects that were made entities at the start, in the file's order. */
    public List<TiledObject> all() {
        return objects;
    }

    /** An entity's object, with its name and properties. Null if the entity is gone or did not come from the map. */
    public @Nullable TiledObject of(long entity) {
        Origin known = origin == null ? null : origin.get(store.find(entity));
        return known == null ? null : objects.get(known.index);
    }

    /** The first living entity whose object has this name, in any letter case, or {@link Entity#NONE}. A linear search. */
    public long named(String name) {
        if (origin == null) {
            return Entity.NONE;
        }
        String wanted = Names.fold(name);
        Component placed = origin.component();
        for (int slot = placed.first(); slot >= 0; slot = placed.after(slot)) {
            TiledObject object = of(store.handle(slot));
            if (object != null && Names.fold(object.name()).equals(wanted)) {
                return store.handle(slot);
            }
        }
        return Entity.NONE;
    }

    /** Checks the objects once all stats, tags and minds are known, and returns what spawns them. */
    Runnable read(Setup setup, Node map) {
        List<Runnable> spawns = new ArrayList<>();
        setup.afterPrefabs(() -> IntStream.range(0, objects.size()).forEach(i -> spawns.add(read(setup, map, i))));
        return () -> spawns.forEach(Runnable::run);
    }

    private Runnable read(Setup setup, Node map, int number) {
        TiledObject object = objects.get(number);
        Prefab prefab = setup.world().definitions().prefabs().get(object.type());
        setup.check(
                map.foreign("object", object.place(), object.name()),
                () -> setup.space().objection(prefab, object.x(), object.y()));
        IntConsumer properties = readProperties(setup, map, object);
        SymbolColumn<Origin> column = requireNonNull(origin);
        return () -> setup.space().spawn(prefab, object.x(), object.y(), slot -> {
            column.component().add(slot);
            column.set(slot, origins.get(number));
            properties.accept(slot);
        });
    }

    private static IntConsumer readProperties(Setup setup, Node map, TiledObject object) {
        Definitions definitions = setup.world().definitions();
        Map<String, String> stats =
                Maps.filterKeys(object.properties(), name -> definitions.stats().find(name) != null);
        List<IntConsumer> steps =
                new ArrayList<>(List.of(definitions.readStats(map.foreign("properties", object.place(), stats))));
        String tags = object.property("tags");
        for (String tag : TAGS.split(tags == null ? "" : tags)) {
            steps.add(definitions.tag(map.foreign("tags", object.place(), tag))::add);
        }
        String mind = object.property("mind");
        if (mind != null && !mind.trim().isEmpty()) {
            steps.add(setup.minds().read(map.foreign("mind", object.place(), mind)));
        }
        return slot -> steps.forEach(step -> step.accept(slot));
    }
}
