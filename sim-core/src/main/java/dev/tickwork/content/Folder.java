package dev.tickwork.content;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A folder of a source, against which the file names written in content are resolved. */
record Folder(ContentSource source, String path) {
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

    /** The folder that holds a resolved file. */
    Folder holding(String file) {
        return new Folder(source, file.substring(0, Math.max(0, file.lastIndexOf('/'))));
    }
}
