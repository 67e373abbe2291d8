package dev.tickwork.content;

import com.google.common.base.Joiner;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where content files come from: a folder, the class path, or any function from a name to a stream. */
@FunctionalInterface
public interface ContentSource {
    /**
     * Opens a file, which the caller closes.
     *
     * @param name relative, with {@code /} between folders and no {@code ..}
     */
    InputStream open(String name) throws IOException;

    /** The files in and below a folder, named relative to it, in any order. The source's own folder is {@code ""}. */
    default List<String> list(String folder) throws IOException {
        throw new IOException("this content source cannot list a folder; use a zip, or name each file");
    }

    /** The name as messages should show it. */
    default String describe(String name) {
        return name;
    }

    /** The files in and below a folder. A link that leads out of it is refused. */
    static ContentSource folder(Path folder) {
        return new ContentSource() {
            @Override
            public InputStream open(String name) throws IOException {
                return Files.newInputStream(find(name));
            }

            @Override
            public List<String> list(String name) throws IOException {
                Path root = find(name);
                if (!Files.isDirectory(root)) {
                    throw new IOException("it is neither a folder nor a .zip");
                }
                try (Stream<Path> walk = Files.walk(root)) {
                    List<Path> found =
                            walk.skip(1).limit(Folder.MAX_ENTRIES + 1).collect(Collectors.toList());
                    Folder.checkCount(found.size());
                    return found.stream()
                            .filter(Files::isRegularFile)
                            .map(file -> Joiner.on('/').join(root.relativize(file)))
                            .collect(Collectors.toList());
                } catch (UncheckedIOException e) {
                    throw new IOException(e.getMessage(), e);
                }
            }

            private Path find(String name) throws IOException {
                Path file = folder.resolve(name).toRealPath();
                if (!file.startsWith(folder.toRealPath())) {
                    throw new IOException("it is a link that leads out of the content folder; copy the file in");
                }
                return file;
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
                throw new NoSuchFileException(
                        name,
                        null,
                        "among the resources beside " + anchor.getName()
                                + "; a named module must also open that package to dev.tickwork");
            }
            return in;
        };
    }
}
