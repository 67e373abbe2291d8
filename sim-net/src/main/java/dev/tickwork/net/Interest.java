package dev.tickwork.net;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which entities a client is sent, and which of them first when not all fit. */
final class Interest {
    /** One that is in view stays so a little further out, so that it does not flicker at the rim. */
    private static final float LEEWAY = 1.1f;

    /** The distance, in cells, at which an entity matters half as much. */
    private static final float HALF_WEIGHT_AT = 16;

    private final World world;
    private final Space space;
    private final float[] priorities;
    private float radius = Float.POSITIVE_INFINITY;
    private Replication.@Nullable Visibility test;

    Interest(Setup setup) {
        world = setup.world();
        space = setup.space();
        priorities = new float[world.definitions().prefabs().all().size()];
        Arrays.fill(priorities, 1);
    }

    void read(Node section) {
        radius = section.get("radius").isPresent() ? section.get("radius").positive() : radius;
        for (Node entry : section.get("priority").members()) {
            Prefab prefab = world.definitions().prefabs().find(entry.name());
            float priority = entry.number(0, 1_000_000);
            if (prefab != null) {
                priorities[prefab.index()] = priority;
            }
        }
    }

    void restrict(Replication.Visibility more) {
        Replication.Visibility before = test;
        test = before == null ? more : (viewer, slot) -> before.test(viewer, slot) && more.test(viewer, slot);
    }

    /** Whether an entity is sent to anyone. */
    boolean isSent(int slot) {
        Prefab prefab = world.prefabOf(slot);
        return prefab == null ? slot == Entity.WORLD : priorities[prefab.index()] > 0;
    }

    boolean isTheSameForAll() {
        return test == null && radius == Float.POSITIVE_INFINITY;
    }

    boolean isInView(Viewpoint from, int slot, boolean wasInView) {
        if (slot == Entity.WORLD || slot == from.slot) {
            return true;
        }
        return (radius == Float.POSITIVE_INFINITY
                        || space.distance(slot, from.x, from.y) <= radius * (wasInView ? LEEWAY : 1))
                && (test == null || test.test(from.slot, slot));
    }

    /** How much a snapshot's delay counts against an entity. */
    float weight(Viewpoint from, int slot) {
        Prefab prefab = world.prefabOf(slot);
        if (prefab == null) {
            return 1;
        }
        return priorities[prefab.index()]
                / (Float.isNaN(from.x) ? 1 : 1 + space.distance(slot, from.x, from.y) / HALF_WEIGHT_AT);
    }

    /** Where a client looks from: its entity, or where that last was. Until it has had one, nowhere. */
    static final class Viewpoint {
        int slot = -1;
        float x = Float.NaN;
        float y = Float.NaN;
    }

    void follow(Viewpoint viewpoint, int slot) {
        viewpoint.slot = slot;
        if (slot >= 0) {
            viewpoint.x = space.x(slot);
            viewpoint.y = space.y(slot);
        }
    }
}
