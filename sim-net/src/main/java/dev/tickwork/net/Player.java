package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.EvictingQueue;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.Traffic;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Command;
import dev.tickwork.world.Commands;
import dev.tickwork.world.World;
import java.net.SocketAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A client, as the server sees it. */
public final class Player {
    /** More state packets than this in one tick are left to the channel, which drops the oldest. */
    private static final int PACKETS_PER_TICK = 8;

    /** Older unreliable commands are dropped beyond this, as they would apply ever later. */
    private static final int UNRELIABLE_WAITING = 4;

    final Connection connection;
    final Feed feed;
    final @Nullable MapFeed map;

    private final Replication replication;
    private final Simulation sim;
    private final Store store;
    private final int number;
    private final String ticket;
    private final InputQueue inputs = new InputQueue();
    private final Map<Integer, Queue<byte[]>> unreliable = new LinkedHashMap<>();

    private long entity = Entity.NONE;
    private @Nullable String kickedFor;

    Player(Connection connection, Simulation sim, Scene scene, int number, String ticket) {
        this.connection = connection;
        this.sim = sim;
        this.number = number;
        this.ticket = ticket;
        replication = sim.get(Replication.class);
        store = scene.store;
        feed = new Feed(scene);
        Terrain terrain = sim.get(Space.class).terrain();
        map = terrain == null ? null : new MapFeed(sim.get(World.class), terrain);
    }

    /** From 1, in order of joining the room. It is the sender of the player's commands. */
    public int number() {
        return number;
    }

    /** What the client gave when it connected, such as a name or a password. */
    public String ticket() {
        return ticket;
    }

    public SocketAddress address() {
        return connection.address();
    }

    /** The entity that the player's inputs and commands are for, or {@link Entity#NONE}. */
    public long entity() {
        return entity;
    }

    /** Gives the player an entity, in place of any other; {@link Entity#NONE} makes a spectator. */
    public void control(long controlled) {
        checkArgument(
                controlled == Entity.NONE || store.slot(controlled) != Entity.WORLD,
                "the world entity cannot be controlled");
        entity = controlled;
    }

    /** Ends the connection at the next update. The client is told the reason. */
    public void kick(String reason) {
        kickedFor = reason;
    }

    /** Why the player has left; empty while connected. */
    public String reason() {
        return connection.state() == Connection.State.CLOSED ? connection.reason() : "";
    }

    public Traffic traffic() {
        return connection.traffic();
    }

    public SnapshotFigures snapshots() {
        return feed.figures();
    }

    boolean hasLeft(long now) {
        if (kickedFor != null && connection.state() != Connection.State.CLOSED) {
            connection.close(now, kickedFor);
        }
        return connection.state() == Connection.State.CLOSED;
    }

    /** Sends the simulation what this player has for the tick that makes a frame. */
    void submit(long frame) {
        for (int i = 0; i < PACKETS_PER_TICK; i++) {
            byte[] packet = connection.poll(Messages.STATE);
            if (packet == null) {
                break;
            }
            read(packet, frame);
        }
        InputQueue.Waiting input = inputs.take();
        if (input != null && store.find(entity) >= 0 && !sim.isOver()) {
            int lag = Math.max(0, (int) frame - input.frameSeen());
            sim.send(Inputs.command(entity, input.values(), lag), Commands.NEXT_TICK, number);
        }
        for (int channel = Messages.FIRST_OF_THE_GAME; channel < replication.messages.channelCount(); channel++) {
            byte[] bytes = nextCommand(channel);
            Messages.Received received = bytes == null || bytes.length > Messages.MAX_COMMAND
                    ? null
                    : Messages.decode(replication.messages.commands, channel, bytes);
            if (received != null && received.kind().entityOf(received.message()) == entity) {
                sim.send((Command) received.message(), Commands.NEXT_TICK, number);
            }
        }
    }

    private byte @Nullable [] nextCommand(int channel) {
        if (replication.messages.isReliable(channel)) {
            return connection.poll(channel);
        }
        Queue<byte[]> waiting = unreliable.computeIfAbsent(channel, first -> EvictingQueue.create(UNRELIABLE_WAITING));
        for (byte[] bytes = connection.poll(channel); bytes != null; bytes = connection.poll(channel)) {
            waiting.add(bytes);
        }
        return waiting.poll();
    }

    private void read(byte[] bytes, long frame) {
        try {
            InputPacket packet =
                    InputPacket.read(bytes, replication.inputs, feed.nextNumber(), inputs.received(), (int) frame);
            inputs.add(packet);
            feed.acknowledge(packet.snapshot());
            for (int rest = packet.earlierSnapshots(); rest != 0; rest &= rest - 1) {
                feed.acknowledge(packet.snapshot() - 1 - Integer.numberOfTrailingZeros(rest));
            }
        } catch (MalformedBits nonsense) {
            // It is as if the packet had been lost.
        }
    }

    void sendSnapshot(long frame, int interval, int budget) {
        SnapshotHead head =
                new SnapshotHead(feed.nextNumber(), frame, store.tick(), interval, inputs.taken(), inputs.size());
        connection.send(Messages.STATE, feed.write(head, store.find(entity), budget));
        if (map != null) {
            map.send(connection);
        }
    }

    boolean isIn(Audience audience, long about) {
        return switch (audience) {
            case EVERYONE -> true;
            case VIEWERS -> about != Entity.NONE && (about == entity || sees(about));
            case OWNER -> about != Entity.NONE && about == entity;
        };
    }

    /** An entity may have come since the last snapshot, so one that lives is judged as it now is. */
    private boolean sees(long other) {
        Interest interest = replication.interest;
        int slot = store.find(other);
        if (slot < 0) {
            return interest.isTheSameForAll() || feed.shows(other);
        }
        interest.follow(feed.viewpoint, store.find(entity));
        return interest.isSent(slot) && interest.isInView(feed.viewpoint, slot, feed.shows(other));
    }
}
