package dev.tickwork.net.rollback;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.Simulation;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.Traffic;
import dev.tickwork.net.link.Transport;
import dev.tickwork.world.Command;
import dev.tickwork.world.SimulationException;
import dev.tickwork.world.Speculation;
import dev.tickwork.world.World;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Shares a simulation among two to eight peers, each of which runs all of it. They exchange only commands, through the
 * host. A peer runs on without waiting for the others' commands, and goes back when one comes late.
 *
 * <p>Until the session stops, it alone steps the simulation, whose listeners hear only confirmed ticks. It then leaves
 * the simulation at a confirmed tick. Use it from one thread at a time; {@link #send} is safe from any.
 */
public final class Session {
    public static final int MAX_PLAYERS = 8;

    /** The most that one player's commands for one tick take, once encoded. Any more wait for the next tick. */
    public static final int MAX_BYTES_PER_TICK = 512;

    /** All but the first two are final, and have a {@link #reason}. */
    public enum State {
        /** Not every player has joined. */
        WAITING,
        RUNNING,
        /** The scenario's end condition came true on a confirmed tick. */
        OVER,
        /** Two peers ran a tick differently. */
        DESYNC,
        /** It was closed or refused, the host was lost, or a tick threw. */
        CLOSED
    }

    private final Simulation sim;
    private final Speculation speculation;
    private final RunningSession.Share share;
    private final List<Peer> peers = new ArrayList<>();
    private final Peer.Hearer hearer = new Hearer();
    /** The host has a lobby. A guest has a way to dial, until its first update tells it the time. */
    private @Nullable Lobby lobby;

    private @Nullable LongFunction<Connection> dial;
    private @Nullable RunningSession running;
    private @Nullable Inquest inquest;
    private State state = State.WAITING;
    private String reason = "";
    private boolean holdsSimulation = true;
    private long payloadOfLostPeers;
    private long now;

    private Session(Simulation sim, SessionSettings settings) {
        World world = sim.get(World.class);
        Outbox outbox = new Outbox(world.commands().codec());
        this.sim = sim;
        this.speculation = world.runner().speculate(settings.reach(), outbox::add);
        this.share = new RunningSession.Share(sim, speculation, settings, outbox);
    }

    public static Session host(Simulation sim, Transport transport, int players) {
        return host(sim, transport, players, SessionSettings.DEFAULT);
    }

    /** Waits on a transport until there are so many players, the host among them, and then starts. */
    public static Session host(Simulation sim, Transport transport, int players, SessionSettings settings) {
        checkArgument(players >= 2 && players <= MAX_PLAYERS, "players must be from 2 to 8, got %s", players);
        Session session = new Session(sim, settings);
        session.lobby = new Lobby(transport, players, Terms.of(sim, settings));
        return session;
    }

    public static Session join(Simulation sim, Transport transport, SocketAddress host) {
        return join(sim, transport, host, SessionSettings.DEFAULT);
    }

    /** Joins a host whose simulation has the same content, seed and state. Nothing is sent before the first update. */
    public static Session join(Simulation sim, Transport transport, SocketAddress host, SessionSettings settings) {
        Session session = new Session(sim, settings);
        byte[] ticket = Terms.of(sim, settings).toTicket();
        session.dial =
                now -> Connection.dial(transport, host, sim.scenario().contentHash(), ticket, Peer.CHANNELS, now);
        return session;
    }

    /**
     * Reads the network, runs the ticks that are due, writes to the network and tells the listeners. Call it each frame.
     *
     * @param now nanoseconds on any steady clock, such as {@code System.nanoTime()}
     * @return how far into the next tick the frame ends, from 0 to 1, for {@link Simulation#x(long, float)}
     * @throws SimulationException if a tick throws; the session is then closed
     */
    public float update(long now) {
        this.now = now;
        receive();
        if (holdsSimulation) {
            play();
        }
        if (inquest != null && isActive()) {
            investigate(inquest);
        }
        dropLostPeers();
        if (running == null || !holdsSimulation || running.takeNews()) {
            flush();
        }
        speculation.deliver();
        return running == null || !holdsSimulation ? 1 : running.alpha();
    }

    /** Queues a command of this player's, as {@link Simulation#send(Command)} does. After the stop, it is dropped. */
    public void send(Command command) {
        if (holdsSimulation) {
            share.outbox().add(command);
        }
    }

    /** This peer's number, which is the sender of its commands: 0 for the host, and -1 for a guest until the start. */
    public int player() {
        return running != null ? running.player : lobby != null ? Peer.HOST : -1;
    }

    /** The last tick that ran on every player's real commands. The simulation's own tick is up to a window later. */
    public long confirmedTick() {
        return speculation.confirmed();
    }

    public State state() {
        return state;
    }

    /** Whether it is waiting or running, and so needs updates. */
    public boolean isActive() {
        return state == State.WAITING || state == State.RUNNING;
    }

    /** Why it stopped; empty while it is active. After a desync, this gives the host's values first. */
    public String reason() {
        return reason;
    }

    public SessionFigures figures() {
        long payload = payloadOfLostPeers
                + peers.stream().mapToLong(Peer::payloadBytes).sum();
        return running == null ? new SessionFigures(0, 0, 0, payload) : running.figures(payload);
    }

    /** Round trip, loss and bandwidth: one for each guest on the host, and one for the host on a guest. */
    public List<Traffic> traffic() {
        return peers.stream().map(peer -> peer.connection.traffic()).collect(Collectors.toList());
    }

    /** Leaves. If this is the host, the session stops for all. The transport stays open. */
    public void close(long now) {
        this.now = now;
        stop(State.CLOSED, "the player closed the session");
        hangUp();
        speculation.deliver();
    }

    private void receive() {
        if (dial != null && isActive()) {
            peers.add(new Peer(dial.apply(now), Peer.HOST, sim.tick()));
            dial = null;
        }
        if (lobby == null) {
            peers.forEach(peer -> peer.connection.receive(now));
        } else {
            for (Connection guest : lobby.receive(now)) {
                peers.add(new Peer(guest, peers.size() + 1, sim.tick()));
            }
            if (state == State.WAITING && !peers.isEmpty()) {
                peers.forEach(peer -> peer.sendStart(peers.size() + 1));
                begin(Peer.HOST, peers.size() + 1);
            }
        }
        for (Peer peer : List.copyOf(peers)) {
            peer.read(hearer);
        }
    }

    private void begin(int player, int players) {
        running = new RunningSession(share, peers, player, players, now);
        state = State.RUNNING;
    }

    private void play() {
        if (running == null) {
            return;
        }
        try {
            running.play(now);
        } catch (SimulationException failure) {
            stop(State.CLOSED, String.valueOf(failure.getMessage()));
            hangUp();
            throw failure;
        }
        for (Peer peer : peers) {
            if (peer.disagrees()) {
                release(peer.agreed() + 1);
                inquest = new Inquest(sim, running.player, peer, now);
                return;
            }
        }
        // Once every peer has answered for the last tick, none needs this one any more.
        if (isEndConfirmed() && running.agreed() == sim.tick()) {
            stop(State.OVER, "the game is over");
        }
    }

    private boolean isEndConfirmed() {
        return sim.isOver() && speculation.confirmed() == sim.tick();
    }

    /** A guest hangs up when it hears the finding, and the host waits for that. */
    private void investigate(Inquest open) {
        if (open.proceed()) {
            peers.forEach(peer -> peer.sendStop(open.finding()));
        }
        if (peers.stream().allMatch(peer -> peer.loss() != null) || open.isOverdue(now)) {
            stop(State.DESYNC, open.finding());
            hangUp();
        }
    }

    private void dropLostPeers() {
        for (Peer peer : List.copyOf(peers)) {
            String loss = peer.loss();
            if (loss == null) {
                continue;
            }
            peer.connection.close(now, loss);
            peers.remove(peer);
            payloadOfLostPeers += peer.payloadBytes();
            if (running == null) {
                stop(State.CLOSED, "cannot join: " + loss);
            } else if (peer.player != Peer.HOST) {
                running.remove(peer.player, loss);
            } else if (isEndConfirmed()) {
                stop(State.OVER, "the game is over");
            } else {
                stop(State.CLOSED, "the host is gone: " + loss);
            }
        }
    }

    private void flush() {
        peers.forEach(Peer::post);
        if (lobby == null) {
            peers.forEach(peer -> peer.connection.flush(now));
        } else {
            lobby.flush(now);
        }
    }

    private void hangUp() {
        flush();
        if (lobby == null) {
            peers.forEach(peer -> peer.connection.close(now, reason));
        } else {
            lobby.close(now, reason);
        }
    }

    private void stop(State last, String why) {
        if (isActive()) {
            state = last;
            reason = why;
            release(speculation.confirmed());
        }
    }

    private void release(long tick) {
        if (holdsSimulation) {
            holdsSimulation = false;
            speculation.end(tick);
        }
    }

    private final class Hearer implements Peer.Hearer {
        @Override
        public void start(int player, int players) {
            if (running != null || player == Peer.HOST || player >= players) {
                throw new MalformedBits("START is out of place");
            }
            if (isActive()) {
                begin(player, players);
            }
        }

        @Override
        public void turn(int player, byte[] turn) {
            if (running != null && holdsSimulation) {
                running.hear(player, turn);
            }
        }

        @Override
        public void left(int player, String why) {
            if (running != null) {
                running.remove(player, why);
            }
        }

        @Override
        public void stop(String finding) {
            Session.this.stop(State.DESYNC, finding);
            hangUp();
        }
    }
}
