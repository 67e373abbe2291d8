package dev.tickwork.grid;

import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A layer of tiles or of objects, taken out of its groups.
 *
 * @param group that holds it, or null at the top
 * @param offsetX in pixels, with the offsets of its groups
 */
record TiledLayer(TiledPart part, @Nullable TiledLayer group, double offsetX, double offsetY) {
    /** All but groups, from the bottom up. */
    static List<TiledLayer> allOf(TiledPart map) {
        List<TiledLayer> layers = new ArrayList<>();
        collect(map, null, layers);
        return layers;
    }

    private static void collect(TiledPart parent, @Nullable TiledLayer group, List<TiledLayer> layers) {
        for (TiledPart part : parent.children("layer", "objectgroup", "group", "layers")) {
            TiledLayer layer = new TiledLayer(
                    part,
                    group,
                    part.number("offsetx") + (group == null ? 0 : group.offsetX),
                    part.number("offsety") + (group == null ? 0 : group.offsetY));
            if (layer.is("group", "group")) {
                collect(part, layer, layers);
            } else {
                layers.add(layer);
            }
        }
    }

    boolean hasTiles() {
        return is("layer", "tilelayer");
    }

    private boolean is(String xmlName, String jsonType) {
        return part.element().is(xmlName) || Names.fold(part.text("type")).equals(jsonType);
    }

    String name() {
        return part.text("name");
    }

    /** Its name after those of its groups, as in {@code cellar/walls}. */
    String path() {
        return group == null ? name() : group.path() + "/" + name();
    }

    /** Whether the name or path of this layer, or of a group around it, passes a test. */
    boolean answersTo(Predicate<String> test) {
        return test.test(name()) || test.test(path()) || (group != null && group.answersTo(test));
    }
}
