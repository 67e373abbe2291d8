package dev.tickwork.net.link;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The handshakes already judged, by the serial number of their cookie, for as long as it could be sent again. */
final class Attempts {
    static final int CAPACITY = 4096;

    private record Attempt(long judgedAt, @Nullable String refusal) {}

    private final Map<Long, Attempt> judged = new LinkedHashMap<>();

    /** A flood pushes attempts out early. Cookies as old as those then count as spent, so none is ever judged twice. */
    private long spentUpTo = Cookies.INVALID;

    boolean isNew(long serial) {
        return serial > spentUpTo && !judged.containsKey(serial);
    }

    @Nullable
    String refusal(long serial) {
        Attempt attempt = judged.get(serial);
        return attempt == null ? null : attempt.refusal;
    }

    void record(long now, long serial, @Nullable String refusal) {
        judged.put(serial, new Attempt(now, refusal));
        for (var each = judged.entrySet().iterator(); each.hasNext(); each.remove()) {
            var oldest = each.next();
            if (judged.size() <= CAPACITY && now - oldest.getValue().judgedAt < Cookies.LIFETIME) {
                return;
            }
            spentUpTo = Math.max(spentUpTo, oldest.getKey());
        }
    }
}
