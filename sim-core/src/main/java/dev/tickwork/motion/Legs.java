package dev.tickwork.motion;

import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Route;
import dev.tickwork.state.Store;
import java.util.Arrays;

/**
 * The point that each walker is making for. It is a cache of the routes, which lie scattered over the heap: reading
 * each on every tick would take longer than all the arithmetic of walking.
 */
final class Legs {
    private static final byte KNOWN = 1;
    private static final byte LAST = 2;
    private static final byte LINK = 4;

    private final Navigation navigation;
    private float[] xs = {};
    private float[] ys = {};
    private byte[] kinds = {};

    Legs(Store store, Navigation navigation) {
        this.navigation = navigation;
        navigation.watch(this::forget);
        store.onRestore(() -> Arrays.fill(kinds, (byte) 0));
    }

    /** Whether an entity has a route. Ask this before anything else, and again after it passes a point. */
    boolean exists(int slot) {
        return (slot < kinds.length && kinds[slot] != 0) || read(slot);
    }

    float x(int slot) {
        return xs[slot];
    }

    float y(int slot) {
        return ys[slot];
    }

    boolean isLast(int slot) {
        return (kinds[slot] & LAST) != 0;
    }

    boolean isLink(int slot) {
        return (kinds[slot] & LINK) != 0;
    }

    private boolean read(int slot) {
        Route route = navigation.route(slot);
        if (route == null) {
            return false;
        }
        if (slot >= kinds.length) {
            kinds = Arrays.copyOf(kinds, slot + slot / 8 + 8);
            xs = Arrays.copyOf(xs, kinds.length);
            ys = Arrays.copyOf(ys, kinds.length);
        }
        int point = navigation.nextPoint(slot);
        xs[slot] = route.x(point);
        ys[slot] = route.y(point);
        kinds[slot] = (byte) (KNOWN | (point == route.size() - 1 ? LAST : 0) | (route.isLink(point) ? LINK : 0));
        return true;
    }

    private void forget(int slot) {
        if (slot < kinds.length) {
            kinds[slot] = 0;
        }
    }
}
