package dev.tickwork.content;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Where content files come from: a folder, the class path, or any function from a name to a stream. */
@FunctionalInterface
public interface ContentSource {
    /**
     * Opens a file, which the caller closes.
     *
     * @param name relative, with {@code /} between folders and no {@code ..}
     */
    InputStream open(String name) throws IOException;

    /** The name as messages should show it. */
    default String describe(String name) {
        return name;
    }

    /** The files in and below a folder. A link that leads out of it is refused. */
    static ContentSource folder(Path folder) {
        return new ContentSource() {
            @Override
            public InputStream open(String name) throws IOException {
                Path file = folder.resolve(name).toRealPath();
                if (!file.startsWith(folder.toRealPath())) {
                    throw new IOException("it is a link that leads out of the content folder; copy the file in");
                }
                return Files.newInputStream(file);
            }

            @Override
            public String describe(String name) {
                return folder.resolve(name).toString();
            }
        };
    }

    /** The resources in and below the package of a class. */
    static ContentSource beside(Class<?> anchor) {
        return name -> {
            InputStream in = anchor.getResourceAsStream(name);
            if (in == null) {
                throw new NoSuchFileException(name);
            }
            return in;
        };
    }
}
