package dev.tickwork.bench;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** A herd of objects under Kryo, set up for speed: classes registered, references off and every buffer reused. */
final class KryoHerd {
    private static final int BUFFER_BYTES = 1 << 16;

    Creature[] creatures;

    private final Kryo kryo = new Kryo();
    private final Output plain = new Output(BUFFER_BYTES, -1);
    private final Output output = new Output(BUFFER_BYTES);
    private final Input input = new Input(BUFFER_BYTES);
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final Inflater inflater = new Inflater();
    private final SaveBuffer compressed = new SaveBuffer();
    private Creature[] snapshot = {};

    KryoHerd(Creature[] creatures) {
        this.creatures = creatures;
        kryo.setReferences(false);
        kryo.setCopyReferences(false);
        Stream.of(
                        Creature[].class,
                        Creature.class,
                        Creature.Kind.class,
                        Creature.Body.class,
                        Creature.Velocity.class,
                        Creature.Stats.class)
                .forEach(kryo::register);
    }

    /** Puts the objects away. Returns the size of the save in bytes, or 0 for a snapshot. */
    int keep(Medium medium) {
        return switch (medium) {
            case SNAPSHOT -> {
                snapshot = kryo.copy(creatures);
                yield 0;
            }
            case SAVE -> {
                plain.reset();
                kryo.writeObject(plain, creatures);
                yield plain.position();
            }
            case COMPRESSED -> {
                compressed.reset();
                deflater.reset();
                output.setOutputStream(new DeflaterOutputStream(compressed, deflater, BUFFER_BYTES));
                kryo.writeObject(output, creatures);
                output.close();
                yield compressed.size();
            }
        };
    }

    void bringBack(Medium medium) {
        creatures = switch (medium) {
            // A copy again, so that the snapshot stays as it is and can be restored another time.
            case SNAPSHOT -> kryo.copy(snapshot);
            case SAVE -> kryo.readObject(new Input(plain.getBuffer(), 0, plain.position()), Creature[].class);
            case COMPRESSED -> {
                inflater.reset();
                input.setInputStream(new InflaterInputStream(compressed.read(), inflater, BUFFER_BYTES));
                yield kryo.readObject(input, Creature[].class);
            }
        };
    }
}
