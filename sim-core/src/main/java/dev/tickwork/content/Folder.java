package dev.tickwork.content;

import com.google.common.base.Splitter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A folder of a source, against which the file names written in content are resolved. */
record Folder(ContentSource source, String path) {
    /** The most files and folders in a folder or zip that is read whole. */
    static final int MAX_ENTRIES = 10_000;

    static final String TOO_LARGE = "it holds more than the limit of " + (TextFile.MAX_BYTES >> 20) + " MB";

    /** Gives a folder's sorted names as a text file, so that they are kept and hashed as any other file is. */
    private record Listing(ContentSource source) implements ContentSource {
        @Override
        public InputStream open(String folder) throws IOException {
            String names = source.list(folder).stream().sorted().collect(Collectors.joining("\n"));
            return new ByteArrayInputStream(names.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public String describe(String folder) {
            return source.describe(folder);
        }
    }

    /** For content that was given in Java, and so has no files beside it. */
    static Folder none() {
        return new Folder(
                name -> {
                    throw new IOException("content given in Java has no folder; load the scenario from a file");
                },
                "");
    }

    /** The name within the source of a file named relative to this folder; null if it lies outside the source. */
    @Nullable
    String resolve(String name) {
        String relative = name.trim().replace('\\', '/');
        if (relative.startsWith("/") || relative.contains(":")) {
            return null;
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : Splitter.on('/').omitEmptyStrings().split(path + "/" + relative)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return null;
                }
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /** Reads the wanted files in and below this folder, in order of their names within it. */
    Map<String, TextFile> texts(Content content, Predicate<String> isWanted) {
        Map<String, TextFile> texts = new LinkedHashMap<>();
        long size = 0;
        for (String name : content.text(new Listing(source), path).lines()) {
            if (!name.isEmpty() && isWanted.test(name)) {
                TextFile file = content.text(source, path.isEmpty() ? name : path + "/" + name);
                size += file.text().length();
                if (size > TextFile.MAX_BYTES) {
                    throw new ContentException(Place.of(source.describe(path)), TOO_LARGE);
                }
                texts.put(name, file);
            }
        }
        return texts;
    }

    static void checkCount(int entries) throws IOException {
        if (entries > MAX_ENTRIES) {
            throw new IOException("it holds more than the limit of " + MAX_ENTRIES + " files and folders");
        }
    }

    /** The folder that holds a resolved file. */
    Folder holding(String file) {
        return new Folder(source, file.substring(0, Math.max(0, file.lastIndexOf('/'))));
    }

    /** A source such as {@code Game.class::getResourceAsStream} gives null for a file that it lacks. */
    static InputStream open(ContentSource source, String name) throws IOException {
        InputStream in = source.open(name);
        if (in == null) {
            throw new NoSuchFileException(name);
        }
        return in;
    }
}
