package dev.tickwork.content;

import com.google.common.io.ByteStreams;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a zip, unpacked into memory when first asked for. Two for the same zip are equal. */
final class Archive implements ContentSource {
    private final ContentSource source;
    private final String zip;
    private @Nullable Map<String, byte[]> files;

    Archive(ContentSource source, String zip) {
        this.source = source;
        this.zip = zip;
    }

    @Override
    public InputStream open(String name) throws IOException {
        byte[] bytes = files().get(name);
        if (bytes == null) {
            throw new NoSuchFileException(name);
        }
        return new ByteArrayInputStream(bytes);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        return files().keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .collect(Collectors.toList());
    }

    @Override
    public String describe(String name) {
        return source.describe(zip) + (name.isEmpty() ? "" : "/" + name);
    }

    private synchronized Map<String, byte[]> files() throws IOException {
        if (files == null) {
            files = unpack();
        }
        return files;
    }

    private Map<String, byte[]> unpack() throws IOException {
        byte[] packed;
        try (InputStream in = Folder.open(source, zip)) {
            packed = readUpTo(TextFile.MAX_BYTES, in);
        }
        // Without this, ZipInputStream takes a zip that is cut short, or no zip at all, for one with fewer files.
        if (Bytes.indexOf(packed, new byte[] {'P', 'K', 5, 6}) < 0) {
            throw new IOException("it is not a zip, or only part of one");
        }
        Map<String, byte[]> unpacked = new LinkedHashMap<>();
        int room = TextFile.MAX_BYTES;
        int entries = 0;
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(packed))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                Folder.checkCount(++entries);
                byte[] bytes = readUpTo(room, in);
                room -= bytes.length;
                String name = entry.getName().replace('\\', '/');
                if (!name.endsWith("/") && unpacked.put(name, bytes) != null) {
                    throw new IOException("it holds \"" + name + "\" twice; pack it anew");
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("a name in it is not UTF-8; rename that file", e);
        }
        return unpacked;
    }

    private static byte[] readUpTo(int room, InputStream in) throws IOException {
        byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, room + 1L));
        if (bytes.length > room) {
            throw new IOException(Folder.TOO_LARGE);
        }
        return bytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Archive archive && source.equals(archive.source) && zip.equals(archive.zip);
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, zip);
    }
}
