package dev.tickwork.files;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/** Replaces a file so that no crash, power cut or full disk leaves less than one whole version of it. */
public final class SafeFile {
    private static final String SUFFIX = ".saving";

    /** Writes what the file is to hold. */
    @FunctionalInterface
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path target;
    private final File aside;

    /** Makes the file {@link #aside}, which takes the target's name at {@link #finish}. */
    public SafeFile(Path file) throws IOException {
        // Through a link, it is the target that is replaced.
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("this is not a plain file");
        }
        Path folder = makeFolderOf(target);
        String prefix = "." + target.getFileName() + ".";
        removeLeftovers(folder, prefix);
        // Unlike Files.createTempFile, this gives the permissions that any new file would get.
        aside = File.createTempFile(prefix, SUFFIX, folder.toFile());
    }

    public static void replace(Path file, Contents contents) throws IOException {
        SafeFile safe = new SafeFile(file);
        try {
            try (OutputStream out = Files.newOutputStream(safe.aside.toPath())) {
                contents.writeTo(out);
            }
            safe.finish();
        } finally {
            Files.deleteIfExists(safe.aside.toPath());
        }
    }

    /** The file to write. Delete it to give up. */
    public File aside() {
        return aside;
    }

    public void finish() throws IOException {
        try (FileChannel channel = FileChannel.open(aside.toPath(), StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(aside.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
        flushName(target.resolveSibling(""));
    }

    public static Path makeFolderOf(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        // Asked first, since older JDKs refuse to "create" a link to a folder.
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    /** Some of the JDK's exceptions have only the path for a message. */
    public static String explain(IOException failure) {
        if (failure instanceof FileAlreadyExistsException) {
            return failure.getMessage() + " is a file, not a folder";
        }
        return failure instanceof NoSuchFileException
                ? "no such file or folder"
                : failure instanceof AccessDeniedException ? "permission denied" : String.valueOf(failure.getMessage());
    }

    /** They come from writers that were killed. One that is still at work then fails, and spoils nothing. */
    private static void removeLeftovers(Path folder, String prefix) throws IOException {
        Pattern name = Pattern.compile(Pattern.quote(prefix) + "\\d+" + Pattern.quote(SUFFIX));
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(
                folder, path -> name.matcher(String.valueOf(path.getFileName())).matches())) {
            for (Path leftover : leftovers) {
                Files.deleteIfExists(leftover);
            }
        }
    }

    private static void flushName(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. Either name leads to a whole file.
        }
    }
}
