package dev.tickwork.bench;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** A save in memory that is read where it lies, so that neither side is charged for a copy. */
final class SaveBuffer extends ByteArrayOutputStream {
    InputStream read() {
        return new ByteArrayInputStream(buf, 0, count);
    }
}
