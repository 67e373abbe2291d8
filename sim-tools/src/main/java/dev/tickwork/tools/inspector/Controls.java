package dev.tickwork.tools.inspector;

import com.google.common.collect.ImmutableSet;
import java.util.Set;

/**
 * The keyboard and mouse of somebody who plays in the inspector. A press, however short, is in at least one of these.
 *
 * @param keys those that are down, by their place on the keyboard, such as {@code "KeyW"} or {@code "Space"}
 * @param x of the pointer in the world, with {@code y}
 */
public record Controls(Set<String> keys, float x, float y, boolean left, boolean right) {
    public Controls {
        keys = ImmutableSet.copyOf(keys);
    }

    /** 1 or -1 if just one of two keys is down, and otherwise 0. */
    public int axis(String negative, String positive) {
        return (keys.contains(positive) ? 1 : 0) - (keys.contains(negative) ? 1 : 0);
    }
}
