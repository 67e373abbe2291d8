package dev.tickwork;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import dev.tickwork.files.SafeFile;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Image;
import dev.tickwork.world.World;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A whole simulation at one tick, in a form that later versions of the game and of Tickwork can load. Immutable: take
 * it between ticks, and write it on any thread. docs/save-format.md lays out the file.
 */
public final class Save {
    /**
     * The version of the engine's rules. It rises with each release in which the same scenario, seed and commands may
     * give another run.
     */
    public static final int RULES = 2;

    /** The most bytes in a save, once it is unpacked. */
    public static final int MAX_BYTES = Blocks.MAX_SECTION_BYTES;

    private static final Codec<Map<String, String>> NOTES = Codec.STRING.byName();

    /** What a save says of its game, apart from the store. */
    record Origin(int rules, long contentHash, long seed, long tick, int tickRate, SavedMap map) {}

    final Place place;
    final Origin origin;
    final Image image;
    private final Map<String, String> notes;
    private final boolean isCompressed;

    private Save(Place place, Origin origin, Image image, Map<String, String> notes, boolean isCompressed) {
        this.place = place;
        this.origin = origin;
        this.image = image;
        this.notes = notes;
        this.isCompressed = isCompressed;
    }

    /** Copies the state, with the commands that are not yet due. */
    public static Save of(Simulation sim) {
        return of(sim, sim.setup().world().runner().image());
    }

    static Save of(Simulation sim, Image image) {
        World world = sim.setup().world();
        Origin origin = new Origin(
                RULES,
                sim.scenario().contentHash(),
                world.seed(),
                world.tick(),
                world.tickRate(),
                SavedMap.of(sim.setup()));
        return new Save(Place.of("the save"), origin, image, ImmutableMap.of(), true);
    }

    /**
     * Reads and checks a file.
     *
     * @throws ContentException if it is missing, no save, cut short, damaged or from a later release
     */
    public static Save read(Path file) {
        Place place = Place.of(file.toString());
        try (InputStream in = Files.newInputStream(file)) {
            Save save = read(in, place);
            if (in.read() >= 0) {
                throw new ContentException(place, "the file goes on after the save ends; use another copy");
            }
            return save;
        } catch (IOException e) {
            throw Blocks.unreadable(place, e);
        }
    }

    /** As {@link #read(Path)}. It reads no further than the save goes, and leaves the stream open. */
    public static Save read(InputStream in) {
        return read(in, Place.of("the stream"));
    }

    static Save read(InputStream in, Place place) {
        try {
            BlockReader blocks = new BlockReader(in, Blocks.Format.SAVE);
            // Both are checked before either is unpacked, so a damaged save takes no more memory than its file.
            Section bytes = blocks.next(Blocks.Kind.BYTES);
            Section words = blocks.next(Blocks.Kind.WORDS);
            Blocks.checkUnpacked(Math.max(bytes.available(), words.available()));
            return parse(new DataInputStream(bytes), words, place);
        } catch (IOException e) {
            throw Blocks.unreadable(place, e);
        }
    }

    private static Save parse(DataInputStream in, Section words, Place place) throws BadFile {
        try {
            Origin origin = new Origin(
                    in.readInt(), in.readLong(), in.readLong(), in.readLong(), in.readInt(), SavedMap.CODEC.read(in));
            Map<String, String> notes = NOTES.read(in);
            return new Save(place, origin, Image.read(in, words), notes, true);
        } catch (IOException e) {
            throw BadFile.malformed(e);
        }
    }

    /** This save with notes of the game's own, such as the name of its slot or level. They are kept sorted by key. */
    public Save withNotes(Map<String, String> all) {
        return new Save(place, origin, image, ImmutableSortedMap.copyOf(all), isCompressed);
    }

    /** This save, to be written as it is: quicker and larger. */
    public Save uncompressed() {
        return new Save(place, origin, image, notes, false);
    }

    public Map<String, String> notes() {
        return notes;
    }

    public long tick() {
        return origin.tick;
    }

    public long seed() {
        return origin.seed;
    }

    /** That of the scenario which it was taken from. */
    public long contentHash() {
        return origin.contentHash;
    }

    /**
     * Writes beside the file, flushes that to the disk and renames it, so that whatever happens the file is either
     * the old one or the new one, whole.
     *
     * @throws UncheckedIOException if that fails, as on a full disk
     */
    public void write(Path file) {
        try {
            SafeFile.replace(file, this::writeTo);
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": cannot save: " + SafeFile.explain(e), e);
        }
    }

    /** Writes to a stream, which is flushed and left open. */
    public void write(OutputStream out) {
        try {
            writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot save: " + SafeFile.explain(e), e);
        }
    }

    void writeTo(OutputStream out) throws IOException {
        Blocks.Format.SAVE.writeHead(out);
        try (BlockWriter blocks = new BlockWriter(out)) {
            DataOutputStream bytes = new DataOutputStream(blocks);
            blocks.begin(Blocks.Kind.BYTES, isCompressed ? Blocks.Packing.DEFLATED : Blocks.Packing.STORED);
            bytes.writeInt(origin.rules);
            bytes.writeLong(origin.contentHash);
            bytes.writeLong(origin.seed);
            bytes.writeLong(origin.tick);
            bytes.writeInt(origin.tickRate);
            SavedMap.CODEC.write(origin.map, bytes);
            NOTES.write(notes, bytes);
            image.writeBytes(bytes);
            blocks.end();
            blocks.begin(Blocks.Kind.WORDS, isCompressed ? Blocks.Packing.SHUFFLED : Blocks.Packing.STORED);
            image.writeWords(blocks);
            blocks.end();
        }
        out.flush();
    }
}
