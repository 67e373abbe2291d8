package dev.tickwork.smartobjects;

import dev.tickwork.state.Codec;

/**
 * One thing that an agent remembers.
 *
 * @param memory the name of its definition
 * @param object the entity that it is about, or {@code Entity.NONE}
 * @param kind the prefab that it is about, or empty
 * @param times how often it was got without fading in between
 * @param fadesAt the tick at which it is forgotten; {@link #NEVER} once it is permanent
 */
public record Fragment(String memory, long object, String kind, int times, long fadesAt) {
    public static final long NEVER = Long.MAX_VALUE;

    static final Codec<Fragment> CODEC = Codec.of(
            (fragment, out) -> {
                Codec.STRING.write(fragment.memory, out);
                out.writeLong(fragment.object);
                Codec.STRING.write(fragment.kind, out);
                out.writeInt(fragment.times);
                out.writeLong(fragment.fadesAt);
            },
            in -> new Fragment(
                    Codec.STRING.read(in), in.readLong(), Codec.STRING.read(in), in.readInt(), in.readLong()));

    public boolean isPermanent() {
        return fadesAt == NEVER;
    }
}
