package dev.tickwork;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.files.SafeFile;
import dev.tickwork.state.Codec;
import dev.tickwork.world.Input;
import dev.tickwork.world.RunLog;
import dev.tickwork.world.Runner;
import dev.tickwork.world.World;
import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Writes a {@link Replay} as a simulation runs: its commands, its hashes and now and then a key frame. Commands reach
 * the file before they are applied, and the rest within a second of game time, so it can be played after a crash.
 *
 * <p>Until it is closed, only commands may change the world from outside. If the world is rewound or loaded and goes on
 * from there, so does the replay. If the file cannot be written, the recorder closes and the call that ran into it
 * throws {@link UncheckedIOException}.
 */
@SuppressWarnings("EnumOrdinal") // The format fixes the order.
public final class Recorder implements AutoCloseable {
    /** What a section of ticks is made of. The order is part of the format. */
    enum Entry {
        TICK,
        HASHED_TICK,
        INPUTS
    }

    private static final int SECONDS_PER_KEY_FRAME = 60;

    private final Simulation sim;
    private final World world;
    private final Path file;
    private final OutputStream out;
    private final BlockWriter blocks;
    private final int hashInterval;
    private final long keyFrameInterval;
    private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
    private final DataOutput entries = new DataOutputStream(unwritten);
    private long tick;
    private int unwrittenTicks;
    private boolean isClosed;

    private Recorder(Builder settings, Simulation sim, OutputStream out) {
        this.sim = sim;
        this.world = sim.setup().world();
        this.file = settings.file;
        this.out = out;
        this.blocks = new BlockWriter(out);
        this.hashInterval = settings.hashInterval;
        this.keyFrameInterval = settings.keyFrameInterval > 0
                ? settings.keyFrameInterval
                : (long) SECONDS_PER_KEY_FRAME * world.tickRate();
    }

    /** Records to a file, in place of any that is there. */
    public static Builder to(Path file) {
        return new Builder(file);
    }

    /** Stops recording, and marks the replay as complete. */
    @Override
    public void close() {
        if (!isClosed) {
            write(() -> {
                flush();
                blocks.begin(Blocks.Kind.END, Blocks.Packing.STORED);
                blocks.end();
                stop();
            });
        }
    }

    private void writeKeyFrame(Blocks.Kind kind, Map<String, String> notes) throws IOException {
        flush();
        Save save = Save.of(sim, world.store().image()).withNotes(notes);
        tick = world.tick();
        blocks.begin(kind, Blocks.Packing.STORED);
        new DataOutputStream(blocks).writeLong(tick);
        save.writeTo(blocks);
        blocks.end();
    }

    private void flush() throws IOException {
        if (unwritten.size() > 0) {
            blocks.begin(Blocks.Kind.TICKS, Blocks.Packing.STORED);
            DataOutput section = new DataOutputStream(blocks);
            section.writeLong(tick - unwrittenTicks);
            section.writeInt(unwrittenTicks);
            unwritten.writeTo(blocks);
            blocks.end();
            unwritten.reset();
            unwrittenTicks = 0;
        }
    }

    private void stop() throws IOException {
        isClosed = true;
        world.runner().log(null);
        blocks.close();
        out.close();
    }

    private interface Writing {
        void run() throws IOException;
    }

    private void write(Writing writing) {
        try {
            writing.run();
        } catch (IOException e) {
            try {
                stop();
            } catch (IOException also) {
                e.addSuppressed(also);
            }
            throw failure(file, e);
        }
    }

    private static UncheckedIOException failure(Path file, IOException cause) {
        return new UncheckedIOException(file + ": cannot record: " + SafeFile.explain(cause), cause);
    }

    private final class Log implements RunLog {
        @Override
        public void jumped() {
            write(() -> writeKeyFrame(Blocks.Kind.JUMP, ImmutableMap.of()));
        }

        @Override
        public void entered(List<Input> inputs) {
            write(() -> {
                entries.writeByte(Entry.INPUTS.ordinal());
                Codec.BYTES.write(world.commands().inputs().toBytes(inputs), entries);
                flush();
            });
        }

        @Override
        public void failed() {
            write(Recorder.this::flush);
        }

        @Override
        public void ticked() {
            write(() -> {
                tick++;
                unwrittenTicks++;
                boolean isHashed = tick % hashInterval == 0;
                entries.writeByte((isHashed ? Entry.HASHED_TICK : Entry.TICK).ordinal());
                if (isHashed) {
                    entries.writeLong(world.store().hash());
                }
                if (tick % keyFrameInterval == 0) {
                    writeKeyFrame(Blocks.Kind.KEY_FRAME, ImmutableMap.of());
                } else if (unwrittenTicks >= world.tickRate()) {
                    flush();
                }
            });
        }
    }

    /** How a replay is to be recorded. */
    public static final class Builder {
        private final Path file;
        private Map<String, String> notes = ImmutableMap.of();
        private int hashInterval = 1;
        private int keyFrameInterval;

        private Builder(Path file) {
            this.file = file;
        }

        /** Notes of the game's own, such as the level that is played. */
        public Builder withNotes(Map<String, String> all) {
            notes = ImmutableMap.copyOf(all);
            return this;
        }

        /** Ticks between hashes, at least 1. By default each tick has one, so that the very tick that differs is found. */
        public Builder hashEvery(int ticks) {
            hashInterval = positive(ticks);
            return this;
        }

        /** Ticks between key frames, at least 1; a minute's worth by default. Fewer makes seeking quicker. */
        public Builder keyFrameEvery(int ticks) {
            keyFrameInterval = positive(ticks);
            return this;
        }

        /** Starts recording from the simulation's present state. */
        public Recorder start(Simulation sim) {
            Runner runner = sim.setup().world().runner();
            runner.checkCanLog();
            Recorder recorder;
            try {
                SafeFile.makeFolderOf(file);
                recorder = new Recorder(this, sim, Files.newOutputStream(file));
            } catch (IOException e) {
                throw failure(file, e);
            }
            runner.log(recorder.new Log());
            recorder.write(() -> {
                Blocks.Format.REPLAY.writeHead(recorder.out);
                recorder.writeKeyFrame(Blocks.Kind.JUMP, notes);
            });
            return recorder;
        }

        private static int positive(int ticks) {
            checkArgument(ticks >= 1, "ticks must be at least 1, got %s", ticks);
            return ticks;
        }
    }
}
