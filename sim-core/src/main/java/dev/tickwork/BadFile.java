package dev.tickwork;

import java.io.EOFException;
import java.io.IOException;

/** What is wrong with a save or replay itself, as opposed to the disk that it is on. */
final class BadFile extends IOException {
    private static final long serialVersionUID = 1L;

    BadFile(String message) {
        super(message);
    }

    /** For what passed its checksums and still makes no sense. */
    static BadFile malformed(IOException cause) {
        String detail = cause instanceof EOFException ? "a part of it ends early" : cause.getMessage();
        BadFile malformed = new BadFile("the file was not written by Tickwork, or was altered: " + detail);
        malformed.initCause(cause);
        return malformed;
    }
}
