package dev.tickwork.tools.inspector;

import dev.tickwork.files.SafeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** A file that is written aside, over any length of time, and takes its name only when it is finished. */
final class PictureFile implements AutoCloseable {
    interface Writing {
        void to(ImageOutputStream stream) throws IOException;
    }

    private final Path file;
    private final SafeFile safe;
    private final ImageOutputStream stream;
    private boolean isClosed;

    PictureFile(Path file) {
        this.file = file;
        try {
            safe = new SafeFile(file);
            stream = new FileImageOutputStream(safe.aside());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    boolean isClosed() {
        return isClosed;
    }

    /** For a file that is long in the writing, so that Ctrl-C leaves nothing behind. */
    void discardOnExit() {
        safe.aside().deleteOnExit();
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
            safe.finish();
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
            safe.aside().delete();
        }
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(file + ": cannot write the picture: " + SafeFile.explain(cause), cause);
    }
}
