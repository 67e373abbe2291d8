package dev.tickwork.content;

import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import com.google.common.io.ByteStreams;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * A UTF-8 file, read whole.
 *
 * @param name as messages show it
 * @param text without a byte-order mark, and with {@code \n} ending its lines
 */
public record TextFile(String name, String text) {
    /** The largest file that is read, in bytes. */
    public static final int MAX_BYTES = 32 << 20;

    public TextFile {
        text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Reads a file that the caller chose, wherever it lies. */
    public static TextFile read(Path file) {
        return read(name -> Files.newInputStream(file), file.toString());
    }

    /** Reads a file, or throws a {@link ContentException} that says why not. */
    public static TextFile read(ContentSource source, String name) {
        try (InputStream in = Folder.open(source, name)) {
            String shown = source.describe(name);
            return new TextFile(shown, decode(in, Place.of(shown)));
        } catch (NoSuchFileException | FileNotFoundException e) {
            String hint = e instanceof NoSuchFileException missing ? missing.getReason() : null;
            throw new ContentException(
                    Place.of(source.describe(name)), "no such file" + (hint == null ? "" : " " + hint));
        } catch (IOException e) {
            throw new ContentException(Place.of(source.describe(name)), "cannot read the file: " + e.getMessage());
        } catch (InvalidPathException e) {
            throw new ContentException(Place.of(name), "cannot read the file: " + e.getMessage());
        }
    }

    private static String decode(InputStream in, Place place) throws IOException {
        byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, MAX_BYTES + 1L));
        if (bytes.length > MAX_BYTES) {
            throw new ContentException(place, "the file is above the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        if (!Utf8.isWellFormed(bytes)) {
            throw new ContentException(place, "the file is not UTF-8 text; save it as UTF-8");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** The lines, split as they are visited. */
    public Iterable<String> lines() {
        return Splitter.on('\n').split(text);
    }

    /** The place of a line, counted from 1. */
    public Place line(int number) {
        return new Place(name, number, 0);
    }
}
