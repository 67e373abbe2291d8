package dev.tickwork.cli;

import com.google.common.base.Joiner;
import dev.tickwork.content.ContentSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A tree file, and the folder that its includes may be read from. */
final class TreeFile implements ContentSource {
    private final Path given;
    private final Path file;
    private final Path allowed;

    TreeFile(Path given, Path allowed) {
        this.given = given;
        this.file = given.toAbsolutePath().normalize();
        this.allowed = allowed.toAbsolutePath().normalize();
    }

    boolean isInAllowedFolder() {
        return file.startsWith(allowed);
    }

    /** The file's own name in this source. */
    String name() {
        return Joiner.on('/').join(allowed.relativize(file));
    }

    /** This source with one more file, which is not on disk. */
    ContentSource with(String extra, String text) {
        return new ContentSource() {
            @Override
            public InputStream open(String name) throws IOException {
                return name.equals(extra)
                        ? new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))
                        : TreeFile.this.open(name);
            }

            @Override
            public String describe(String name) {
                return name.equals(extra) ? given.toString() : TreeFile.this.describe(name);
            }
        };
    }

    @Override
    public InputStream open(String name) throws IOException {
        Path wanted = locate(name);
        if (wanted.equals(file)) {
            return Files.newInputStream(given);
        }
        if (!Files.exists(wanted)) {
            throw new IOException("it is not in " + allowed + "; if it lies above that, widen --content-folder");
        }
        return ContentSource.folder(allowed).open(allowed.relativize(wanted).toString());
    }

    @Override
    public String describe(String name) {
        return given.resolve(file.relativize(locate(name))).normalize().toString();
    }

    /** A name may be spelt from a folder above, as {@code data/dog.tree} is from within {@code data}, if it leads back in. */
    private Path locate(String name) {
        for (Path from = allowed; from != null; from = from.getParent()) {
            Path found = from.resolve(name);
            if (found.startsWith(allowed) && Files.exists(found)) {
                return found;
            }
        }
        return allowed.resolve(name);
    }
}
