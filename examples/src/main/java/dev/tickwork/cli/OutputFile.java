package dev.tickwork.cli;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import dev.tickwork.files.SafeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Writes the text files that commands make. A failure leaves any earlier file as it was. */
final class OutputFile {
    private OutputFile() {}

    static void write(Path file, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            if (Files.exists(file)
                    && Files.readAttributes(file, BasicFileAttributes.class).isOther()) {
                // A pipe or a terminal, which can be written to but not replaced.
                Files.write(file, bytes);
            } else {
                SafeFile.replace(file, out -> out.write(bytes));
            }
        } catch (IOException e) {
            throw new ContentException(Place.of(file.toString()), "cannot write the file: " + SafeFile.explain(e));
        }
    }
}
