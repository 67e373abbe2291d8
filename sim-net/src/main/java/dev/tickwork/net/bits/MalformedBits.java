package dev.tickwork.net.bits;

/** Data that no writer would have made. It has no stack trace, as a stranger can cause any number of these. */
public final class MalformedBits extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public MalformedBits(String message) {
        super(message, null, false, false);
    }
}
