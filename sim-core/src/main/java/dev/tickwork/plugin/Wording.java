package dev.tickwork.plugin;

import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.math.BigDecimal;
import java.math.MathContext;

/** How explanations write numbers and entities, the same in every locale. */
public final class Wording {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Wording() {}

    /** To three digits, though a whole part of up to nine is kept: {@code 0.333}, {@code 12.5}, {@code 1234}. */
    public static String number(float value) {
        if (!Float.isFinite(value)) {
            return Float.isNaN(value) ? "NaN" : value > 0 ? "infinity" : "-infinity";
        }
        float size = Math.abs(value);
        if (size >= 100 && size < 1e9f) {
            return Integer.toString(Math.round(value));
        }
        BigDecimal rounded = new BigDecimal(value, THREE_DIGITS).stripTrailingZeros();
        return size >= 1e-6f && size < 100 ? rounded.toPlainString() : rounded.toString();
    }

    /** Its prefab and handle, as in {@code mage 1.1}; or {@code none}. One that is gone has only its handle. */
    public static String entity(World world, long entity) {
        int slot = world.store().find(entity);
        if (slot < 0) {
            return Entity.describe(entity) + (entity == Entity.NONE ? "" : " (gone)");
        }
        return slot == Entity.WORLD ? "the world" : world.prefabOf(slot) + " " + Entity.describe(entity);
    }

    /** As {@link #entity}, for a slot or -1. */
    public static String slot(World world, int slot) {
        return entity(world, world.store().handle(slot));
    }
}
