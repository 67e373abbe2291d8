package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.Remove;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.net.link.Channel;
import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.Metronome;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One simulation on a {@link Server}, which steps it, and the players in it. */
public final class ServerRoom {
    private static final int LEAST_BUDGET = 64;
    /** A connection sends no more in one flush. */
    private static final int MOST_BUDGET = 8000;

    final long signature;
    final List<Channel> channels;

    private final Simulation sim;
    private final World world;
    private final Scene scene;
    private final List<Player> players = new ArrayList<>();
    private final List<Runnable> subscriptions = new ArrayList<>();
    private final Metronome metronome;
    private Consumer<Player> onJoin = player -> {};
    private Consumer<Player> onLeave = this::removeEntity;
    private int interval;
    private int budget = 1000;
    private long frame;
    private int joined;
    private @Nullable String closedFor;

    ServerRoom(Simulation sim) {
        Replication replication = sim.get(Replication.class);
        this.sim = sim;
        world = sim.get(World.class);
        scene = new Scene(sim);
        signature = replication.signature(sim.scenario());
        channels = replication.messages.channels();
        metronome = new Metronome(world.tickRate());
        interval = world.ticks(0.05f);
        frame = sim.tick();
        world.handover().pin(true);
        replication.messages.events.forEach(
                kind -> subscriptions.add(sim.on(kind.type(), event -> announce(kind, event))));
        Terrain terrain = sim.get(Space.class).terrain();
        if (terrain != null) {
            terrain.watch((x, y) ->
                    players.forEach(player -> requireNonNull(player.map).changed(x, y)));
        }
    }

    public Simulation simulation() {
        return sim;
    }

    public List<Player> players() {
        return List.copyOf(players);
    }

    /** Sets what is done for each new player, between ticks: usually to spawn an entity and give control of it. */
    public ServerRoom onJoin(Consumer<Player> welcome) {
        onJoin = welcome;
        return this;
    }

    /** Sets what is done when a player leaves or times out. By default, the player's entity is removed. */
    public ServerRoom onLeave(Consumer<Player> farewell) {
        onLeave = farewell;
        return this;
    }

    /** Seconds between snapshots, above 0 and at most 1; rounded to whole ticks, and 0.05 by default. */
    public ServerRoom snapshotInterval(float seconds) {
        checkArgument(seconds > 0 && seconds <= 1, "seconds must be above 0 and at most 1, got %s", seconds);
        interval = world.ticks(seconds);
        return this;
    }

    /** The most bytes in one snapshot, from 64 to 8,000. The default of 1,000 fits in one packet. */
    public ServerRoom budget(int bytes) {
        checkArgument(bytes >= LEAST_BUDGET && bytes <= MOST_BUDGET, "bytes must be from 64 to 8000, got %s", bytes);
        budget = bytes;
        return this;
    }

    /** Stops the room at the next update. Its players are told the reason. */
    public void close(String reason) {
        closedFor = reason;
    }

    boolean isClosed() {
        return closedFor != null;
    }

    void join(Connection connection, String ticket, long now) {
        // One who dials again has left first.
        seeOff(now);
        Player player = new Player(connection, sim, scene, ++joined, ticket);
        players.add(player);
        onJoin.accept(player);
    }

    void update(long now) {

        seeOff(now);
        for (int ticks = metronome.advance(now, 0); ticks > 0 && closedFor == null; ticks--) {
            tick();
        }
    }

    private void seeOff(long now) {
        for (int i = players.size() - 1; i >= 0; i--) {
            if (players.get(i).hasLeft(now)) {
                onLeave.accept(players.remove(i));
            }
        }
    }

    /** For a room that is closed. */
    void dismiss(long now) {
        subscriptions.forEach(Runnable::run);
        world.handover().pin(false);
        players.forEach(player -> player.connection.close(now, requireNonNull(closedFor)));
        players.clear();
    }

    private void tick() {
        frame++;
        for (int i = 0; i < players.size(); i++) {
            players.get(i).submit(frame);
        }
        sim.step();
        if (frame % interval == 0 && !players.isEmpty()) {
            scene.capture();
            for (int i = 0; i < players.size(); i++) {
                players.get(i).sendSnapshot(frame, interval, budget);
            }
        }
    }

    private void announce(Messages.Kind<?> kind, Object event) {
        byte[] message = kind.encode(event);
        long about = kind.entityOf(event);
        for (Player player : players) {
            if (player.isIn(kind.audience(), about)
                    && !player.connection.send(kind.channel(), message)
                    && channels.get(kind.channel()).isReliable()) {
                player.kick("it fell too far behind the server's events");
            }
        }
    }

    private void removeEntity(Player player) {
        if (sim.isAlive(player.entity())) {
            sim.send(new Remove(player.entity()));
        }
    }
}
