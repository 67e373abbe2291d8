package dev.tickwork.smartobjects;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Point;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Column;
import dev.tickwork.state.Component;
import dev.tickwork.world.Prefab;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which interactions each prefab offers. */
final class Offers {
    /** The most interactions and use points on one prefab, and the most tags that one interaction grants. */
    static final int MOST = 32;

    private static final Pattern INTERACTION = Pattern.compile("interaction:(.*)\\.[^.]*");

    /** The objects of one prefab. */
    record Kind(Prefab prefab, Component objects, List<Point> usePoints, List<Interaction> offers) {}

    private final List<Interaction> all = new ArrayList<>();
    private final Trait<Kind> kinds;

    Offers(Setup setup, Needs needs, Memories memories) {
        setup.world().store().upgrades().derive("prefab", INTERACTION);
        kinds = setup.trait("offers", (prefab, offers) -> {
            Kind kind = readKind(setup, prefab);
            for (Node node : offers.members()) {
                Interaction interaction = new Interaction(setup, node, kind, all.size(), needs, memories);
                kind.offers.add(interaction);
                all.add(interaction);
            }
            return kind;
        });
        setup.world().store().onAdopt(adoption -> {
            for (int slot = objects().first(); slot >= 0; slot = objects().after(slot)) {
                kinds.get(slot).objects.add(slot);
            }
        });
    }

    private static Kind readKind(Setup setup, Prefab prefab) {
        Node written = prefab.definition().get("usePoints");
        List<Point> usePoints = written.items().stream().map(Point::read).collect(Collectors.toList());
        if (usePoints.size() > MOST) {
            written.fault("an object has at most " + MOST + " use points");
        } else if (usePoints.isEmpty()) {
            setup.space().keepOutOfWalls(prefab);
        }
        Component objects =
                setup.component("offers:" + Names.fold(prefab.name())).disposable();
        prefab.onSpawn(objects::add);
        return new Kind(prefab, objects, usePoints, new ArrayList<>());
    }

    List<Interaction> all() {
        return all;
    }

    Component objects() {
        return kinds.holders();
    }

    /** Declares a column on the objects for each position that an offer can have. The list fills once all is read. */
    <C extends Column> List<C> byPlace(Setup setup, String name, BiFunction<Component, String, C> declare) {
        List<C> columns = new ArrayList<>();
        objects().disposable();
        setup.afterPrefabs(() -> {
            int places = all.stream().mapToInt(offer -> offer.place + 1).max().orElse(0);
            IntStream.range(0, places).forEach(place -> columns.add(declare.apply(objects(), name + place)));
        });
        return columns;
    }
}
