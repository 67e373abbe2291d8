package dev.tickwork.smartobjects;

import dev.tickwork.state.Component;
import dev.tickwork.state.IntColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tags that an entity has for a while. Those that it had already are its own, and stay when the loan ends. */
final class LentTags {
    /** A bit for each position in the list that was lent. It is cleared when its owner removes the component. */
    private final IntColumn lent;

    LentTags(IntColumn lent) {
        this.lent = lent;
    }

    void lend(int slot, List<Component> tags) {
        for (int i = 0; i < tags.size(); i++) {
            if (!tags.get(i).has(slot)) {
                tags.get(i).add(slot);
                lent.set(slot, lent.get(slot) | 1 << i);
            }
        }
    }

    /** Takes the same list as {@link #lend} did, with null for a tag that a patch has dropped. */
    void takeBack(int slot, List<? extends @Nullable Component> tags) {
        for (int i = 0; i < tags.size(); i++) {
            Component tag = tags.get(i);
            if ((lent.get(slot) >>> i & 1) != 0 && tag != null) {
                tag.remove(slot);
            }
        }
        lent.set(slot, 0);
    }
}
