package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.Simulation;
import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.Listener;
import dev.tickwork.net.link.Transport;
import dev.tickwork.net.link.Verdict;
import java.net.SocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs simulations for the clients on one transport. It has no thread or clock: call {@link #update} at least once a
 * tick, from the thread that uses its simulations.
 */
public final class Server {
    /** The game's own check of who may join, and where. */
    @FunctionalInterface
    public interface Doorman {
        /** Asked once for each attempt, after the address is proven. If it throws, that is logged and the client refused. */
        Entry admit(SocketAddress from, String ticket);
    }

    /** What a {@link Doorman} says. */
    public static final class Entry {
        private final @Nullable ServerRoom room;
        private final String refusal;

        private Entry(@Nullable ServerRoom room, String refusal) {
            this.room = room;
            this.refusal = refusal;
        }

        public static Entry into(ServerRoom room) {
            return new Entry(room, ROOM_CLOSED);
        }

        /** The client is told the reason. */
        public static Entry refuse(String reason) {
            return new Entry(null, reason);
        }
    }

    private record Admitted(ServerRoom room, String ticket) {}

    private static final String ROOM_CLOSED = "that room is closed";

    private final Listener listener;
    private final List<ServerRoom> rooms = new ArrayList<>();
    private Doorman doorman =
            (from, ticket) -> rooms.isEmpty() ? Entry.refuse("no room is open") : Entry.into(rooms.get(0));

    /** The transport stays the caller's to close. */
    public Server(Transport transport, int maxPlayers) {
        listener = new Listener(transport, maxPlayers, this::judge);
    }

    /** Starts running a simulation whose scenario uses {@link Replication#PLUGIN}. */
    public ServerRoom open(Simulation sim) {
        checkArgument(rooms.stream().noneMatch(room -> room.simulation() == sim), "this simulation has a room already");
        ServerRoom room = new ServerRoom(sim);
        rooms.add(room);
        return room;
    }

    /** Sets who may join. By default everyone does, in the oldest room. */
    public void admit(Doorman check) {
        doorman = check;
    }

    /**
     * Reads what has come, runs the ticks that are due, and sends. If a room's game throws, that room is closed and the
     * exception comes out here; the others go on at the next call.
     *
     * @param now in nanoseconds, as from {@link System#nanoTime}
     */
    public void update(long now) {
        listener.receive(now);
        for (Connection accepted = listener.accept(); accepted != null; accepted = listener.accept()) {
            Connection connection = accepted;
            Admitted admitted = (Admitted) requireNonNull(connection.attachment());
            if (rooms.contains(admitted.room)) {
                run(admitted.room, now, () -> admitted.room.join(connection, admitted.ticket, now));
            } else {
                connection.close(now, ROOM_CLOSED);
            }
        }
        for (ServerRoom room : List.copyOf(rooms)) {
            run(room, now, () -> room.update(now));
        }
        listener.flush(now);
    }

    /** Tells all clients that the server is stopping. */
    public void close(long now) {
        rooms.forEach(room -> {
            room.close("the server has stopped");
            room.dismiss(now);
        });
        rooms.clear();
        listener.close(now);
    }

    private void run(ServerRoom room, long now, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            room.close("the game has failed on the server");
            throw failure;
        } finally {
            if (room.isClosed() && rooms.remove(room)) {
                room.dismiss(now);
            }
        }
    }

    private Verdict judge(SocketAddress from, byte[] bytes) {
        String ticket = new String(bytes, StandardCharsets.UTF_8);
        Entry entry;
        try {
            entry = doorman.admit(from, ticket);
        } catch (RuntimeException failure) {
            // A stranger chooses the ticket, and must not be able to stop the server with it.
            Logger.getLogger(Server.class.getName())
                    .log(Level.WARNING, "the doorman threw on a ticket from " + from, failure);
            return Verdict.refuse("the server cannot read the ticket");
        }
        ServerRoom room = entry.room;
        return room == null || room.isClosed() || !rooms.contains(room)
                ? Verdict.refuse(entry.refusal)
                : Verdict.accept(room.signature, room.channels, new Admitted(room, ticket));
    }
}
