package dev.tickwork.content;

/** One thing wrong with the content, and how to mend it. */
public record Fault(Place place, String message) {
    @Override
    public String toString() {
        return place + ": " + message;
    }
}
