package dev.tickwork.state;

/**
 * Entity handles. A handle is a {@code long}: a slot, which indexes the columns, and the generation of that slot, so
 * that the handle of a removed entity is never taken for a later one.
 */
public final class Entity {
    /** The handle of no entity. */
    public static final long NONE = 0;

    /** The slot of the entity that holds global state. */
    public static final int WORLD = 0;

    /** The handle of that entity, for {@code Simulation} and for commands. */
    public static final long WORLD_HANDLE = 1L << 32 | WORLD;

    private Entity() {}

    /** The slot of a handle, whether or not its entity still lives. */
    public static int slot(long entity) {
        return (int) entity;
    }

    /** For messages: the slot, a dot and the generation, as in {@code 12.1}. */
    public static String describe(long entity) {
        return entity == NONE ? "none" : slot(entity) + "." + Integer.toUnsignedString(generation(entity));
    }

    /** How often its slot has been used; never 0 for an entity. */
    public static int generation(long entity) {
        return (int) (entity >>> 32);
    }

    public static long of(int slot, int generation) {
        return (long) generation << 32 | slot;
    }
}
