package dev.tickwork.tools.inspector;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** A file that is written aside, over any length of time, and takes its name only when it is finished. */
final class PictureFile implements AutoCloseable {
    interface Writing {
        void to(ImageOutputStream stream) throws IOException;
    }

    private final Path file;
    private final Path target;
    private final File aside;
    private final ImageOutputStream stream;
    private boolean isClosed;

    PictureFile(Path file) {
        this.file = file;
        try {
            boolean exists = Files.exists(file);
            if (exists && !Files.isRegularFile(file)) {
                throw new IOException("this is not a plain file");
            }
            target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            aside = File.createTempFile(".picture", ".part", folder.toFile());
            stream = new FileImageOutputStream(aside);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    boolean isClosed() {
        return isClosed;
    }

    /** For a file that is long in the writing, so that Ctrl-C leaves nothing behind. */
    void discardOnExit() {
        aside.deleteOnExit();
    }

    /** If it fails, the file is given up. */
    void write(Writing writing) {
        try {
            writing.to(stream);
        } catch (IOException e) {
            close();
            throw failure(e);
        }
    }

    void finish() {
        write(whole -> {
            whole.close();
            Files.move(aside.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
        });
        isClosed = true;
    }

    /** Gives the file up, unless it is finished. */
    @Override
    public void close() {
        if (!isClosed) {
            isClosed = true;
            try {
                stream.close();
            } catch (IOException alreadyClosed) {
                // What it holds is about to go.
            }
            aside.delete();
        }
    }

    private UncheckedIOException failure(IOException cause) {
        String why = cause instanceof FileAlreadyExistsException
                ? cause.getMessage() + " is a file, not a folder"
                : cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new UncheckedIOException(file + ": cannot write the picture: " + why, cause);
    }
}
