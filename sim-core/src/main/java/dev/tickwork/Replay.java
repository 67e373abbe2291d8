package dev.tickwork;

import com.google.common.io.ByteStreams;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A run as a {@link Recorder} wrote it. Key frames stay in the file until they are needed, so leave that in place. */
public final class Replay {
    /** The ticks from one key frame to the next. */
    static final class Stretch {
        final long start;
        final long position;

        /** Whether the key frame is another state than the one that the ticks before it lead to. */
        final boolean isJump;

        final ByteArrayOutputStream entries = new ByteArrayOutputStream();
        long end;

        Stretch(long start, long position, boolean isJump) {
            this.start = start;
            this.end = start;
            this.position = position;
            this.isJump = isJump;
        }
    }

    final List<Stretch> stretches = new ArrayList<>();
    final Place place;
    final Save first;
    private final Path file;
    private boolean isComplete;
    private long entryBytes;

    private Replay(Path file, BlockReader blocks) throws IOException {
        this.file = file;
        this.place = Place.of(file.toString());
        Section section = blocks.next(Blocks.Kind.JUMP);
        add(section, Blocks.HEAD);
        first = Save.read(section, place);
        try {
            while (!isComplete) {
                long position = blocks.position();
                add(blocks.next(), position);
            }
        } catch (BadFile flaw) {
            // A crash tears the end alone. A flaw before the mark of a clean end is damage.
            if (wasClosed()) {
                throw flaw;
            }
        }
    }

    /**
     * Reads and checks a file. Of one whose recorder was never closed, it takes all that is whole.
     *
     * @throws ContentException if it is missing, no replay, damaged or from a later release
     */
    public static Replay read(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return new Replay(file, new BlockReader(in, Blocks.Format.REPLAY));
        } catch (IOException e) {
            throw Blocks.unreadable(Place.of(file.toString()), e);
        }
    }

    public long firstTick() {
        return stretches.get(0).start;
    }

    public long lastTick() {
        return last().end;
    }

    /** False if it ends where the game crashed or the file was cut, or if it is still being recorded. */
    public boolean isComplete() {
        return isComplete;
    }

    public long seed() {
        return first.seed();
    }

    /** That of the scenario which was recorded. */
    public long contentHash() {
        return first.contentHash();
    }

    /** The {@link Save#RULES} of the engine that recorded it. */
    public int rules() {
        return first.origin.rules();
    }

    public Map<String, String> notes() {
        return first.notes();
    }

    /**
     * Starts playing, at the first tick.
     *
     * @throws ContentException if the game cannot load the state that it starts from
     */
    public ReplayPlayer play(Scenario game) {
        return new ReplayPlayer(this, game);
    }

    Save keyFrame(Stretch stretch) {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            InputStream in = Channels.newInputStream(channel.position(stretch.position));
            Section section = new BlockReader(in, Blocks.Format.REPLAY, stretch.position).next();
            if (new DataInputStream(section).readLong() != stretch.start) {
                throw new BadFile("the replay has changed since it was opened; open it again");
            }
            return Save.read(section, place);
        } catch (IOException e) {
            throw Blocks.unreadable(place, e);
        }
    }

    private void add(Section section, long position) throws IOException {
        if (section.kind == Blocks.Kind.END) {
            isComplete = true;
            return;
        }
        DataInput in = new DataInputStream(section);
        long tick = section.available() >= Long.BYTES + Integer.BYTES ? in.readLong() : -1;
        boolean isOfASave = section.kind == Blocks.Kind.BYTES || section.kind == Blocks.Kind.WORDS;
        if (isOfASave || tick < 0 || (section.kind != Blocks.Kind.JUMP && tick != lastTick())) {
            throw new BadFile("the replay lacks a part before byte " + position + "; use another copy");
        }
        if (section.kind == Blocks.Kind.TICKS) {
            last().end += Math.max(0, in.readInt());
            entryBytes += section.available();
            Blocks.checkUnpacked(entryBytes);
            ByteStreams.copy(section, last().entries);
            return;
        }
        boolean isJump = section.kind == Blocks.Kind.JUMP;
        // Going on from an earlier tick undoes what came after it.
        while (isJump && !stretches.isEmpty() && last().start >= tick) {
            stretches.remove(stretches.size() - 1);
        }
        if (!stretches.isEmpty()) {
            last().end = Math.min(tick, lastTick());
        }
        stretches.add(new Stretch(tick, position, isJump));
    }

    private Stretch last() {
        return stretches.get(stretches.size() - 1);
    }

    private boolean wasClosed() throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            long position = channel.size() - Blocks.BLOCK_HEAD - Integer.BYTES;
            new BlockReader(Channels.newInputStream(channel.position(position)), Blocks.Format.REPLAY, position)
                    .next(Blocks.Kind.END);
            return true;
        } catch (BadFile torn) {
            return false;
        }
    }
}
