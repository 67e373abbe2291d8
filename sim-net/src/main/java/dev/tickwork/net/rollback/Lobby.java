package dev.tickwork.net.rollback;

import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.Listener;
import dev.tickwork.net.link.Transport;
import dev.tickwork.net.link.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The host's door: it admits guests on equal terms until there are enough, and nobody after that. */
final class Lobby {
    private static final String BEGUN = "the game has begun";

    private final Listener listener;
    private final int places;
    private final List<Connection> guests = new ArrayList<>();
    private boolean hasBegun;

    Lobby(Transport transport, int players, Terms terms) {
        this.places = players - 1;
        // One connection to spare, so that a latecomer is told the real reason.
        this.listener = new Listener(transport, places + 1, (from, ticket) -> {
            String objection = hasBegun ? BEGUN : terms.objectTo(ticket);
            return objection == null ? Verdict.accept(terms.content(), Peer.CHANNELS, null) : Verdict.refuse(objection);
        });
    }

    /** Reads the transport. Returns all the guests the one time that the last place is filled, and otherwise none. */
    List<Connection> receive(long now) {
        listener.receive(now);
        if (hasBegun) {
            return List.of();
        }
        guests.removeIf(guest -> guest.state() == Connection.State.CLOSED);
        for (Connection guest = listener.accept(); guest != null; guest = listener.accept()) {
            if (guests.size() < places) {
                guests.add(guest);
            } else {
                guest.close(now, BEGUN);
            }
        }
        hasBegun = guests.size() == places;
        return hasBegun ? guests : List.of();
    }

    void flush(long now) {
        listener.flush(now);
    }

    void close(long now, String reason) {
        guests.forEach(guest -> guest.close(now, reason));
        listener.close(now);
    }
}
