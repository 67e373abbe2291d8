package dev.tickwork.content;

import java.util.List;
import java.util.stream.Collectors;

/** Bad input. The message has a line for each fault, as {@code file:line:column: what and how to mend it}. */
public final class ContentException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Fault> faults;

    public ContentException(Place place, String message) {
        this(List.of(new Fault(place, message)));
    }

    public ContentException(List<Fault> faults) {
        super(faults.stream().map(Fault::toString).collect(Collectors.joining("\n")));
        this.faults = List.copyOf(faults);
    }

    public List<Fault> faults() {
        return faults;
    }
}
