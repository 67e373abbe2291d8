package dev.tickwork.bench;

/**
 * All that the store holds for one entity of a {@link Herd}, as a game built of objects would hold it. It is public so
 * that Kryo can make it with generated code instead of reflection.
 */
public final class Creature {
    public enum Kind {
        DEER,
        BOAR,
        HARE
    }

    public static final class Body {
        public float x;
        public float y;
        public float lastX;
        public float lastY;
        public float radius;
        public float headingX;
        public float headingY;
    }

    public static final class Velocity {
        public float x;
        public float y;
    }

    public static final class Stats {
        public float health;
        public float hunger;
        public float energy;
    }

    public int generation;
    public Kind kind;
    public Body body;
    public Velocity velocity;
    public Stats stats;

    @SuppressWarnings("NullAway.Init") // Kryo makes an empty object, and then fills in its fields.
    public Creature() {}
}
