package dev.tickwork.net.rollback;

import dev.tickwork.Simulation;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.net.link.Metronome;
import dev.tickwork.world.Speculation;
import dev.tickwork.world.World;
import java.util.List;

/** A session from its first tick: it runs ticks as they fall due, mends them, confirms them and tells the peers. */
final class RunningSession {
    /** The change of speed for each tick by which a peer is ahead. It is small, as its effect is seen a round trip later. */
    private static final double PACE_PER_TICK = 0.01;

    /** Longer than a connection takes to time out, so that one which has is named as that. */
    private static final int SECONDS_OF_PATIENCE = 15;

    final int player;
    private final Simulation sim;
    private final Speculation speculation;
    private final SessionSettings settings;
    private final Outbox outbox;
    private final List<Peer> peers;
    private final Turns turns;
    private final Metronome metronome;
    private final int patience;
    private int stalledFor;
    private long stalledTicks;
    private boolean isStalled;
    private boolean hasNews = true;

    /** The list of peers is the session's, which takes out those that are lost. */
    RunningSession(Share share, List<Peer> peers, int player, int players, long now) {
        this.player = player;
        this.sim = share.sim();
        this.speculation = share.speculation();
        this.settings = share.settings();
        this.outbox = share.outbox();
        this.peers = peers;
        this.turns = new Turns(sim, speculation, settings, players);
        int tickRate = sim.get(World.class).tickRate();
        this.patience = SECONDS_OF_PATIENCE * tickRate;
        this.metronome = new Metronome(tickRate);
        metronome.advance(now, 0);
    }

    /** What a session holds before it knows who plays. */
    record Share(Simulation sim, Speculation speculation, SessionSettings settings, Outbox outbox) {}

    /** Takes another player's turn. The host passes it on to the rest. */
    void hear(int from, byte[] turn) {
        checkOther(from);
        take(from, turn);
    }

    void remove(int who, String reason) {
        checkOther(who);
        turns.remove(who, reason);
        if (player == Peer.HOST) {
            peers.forEach(peer -> peer.sendLeft(who, reason));
        }
    }

    private void checkOther(int who) {
        if (who == player) {
            throw new MalformedBits("it speaks for this player");
        }
    }

    private void take(int from, byte[] turn) {
        turns.add(from, turn);
        for (Peer peer : peers) {
            if (from == player || (player == Peer.HOST && from != peer.player)) {
                peer.sendTurn(from, turn);
                hasNews = true;
            }
        }
    }

    void play(long now) {
        turns.mend();
        confirm();
        int due = metronome.advance(
                now,
                -PACE_PER_TICK * peers.stream().mapToDouble(Peer::ahead).max().orElse(0));
        for (int i = 0; i < due; i++) {
            beat();
        }
    }

    private void beat() {
        hasNews = true;
        // No tick runs that would push one which may still be needed out of the history.
        isStalled =
                sim.tick() - speculation.confirmed() >= settings.window() || sim.tick() - agreed() >= settings.reach();
        stalledFor = isStalled ? stalledFor + 1 : 0;
        if (isStalled) {
            stalledTicks++;
            if (stalledFor > patience && player == Peer.HOST) {
                stalledFor = 0;
                peers.stream()
                        .filter(this::holdsUp)
                        .forEach(peer -> peer.blame("it held up the game for " + SECONDS_OF_PATIENCE + " seconds"));
            }
        } else if (!sim.isOver()) {
            while (turns.heard(player) <= sim.tick() + settings.inputDelay()) {
                take(player, outbox.nextTurn());
            }
            turns.run();
            confirm();
        }
        peers.forEach(peer -> peer.measure(turns.heard(player) - turns.heard(peer.player)));
    }

    private boolean holdsUp(Peer peer) {
        return turns.heard(peer.player) <= speculation.confirmed() || peer.agreed() < speculation.confirmed();
    }

    private void confirm() {
        while (turns.canConfirm()) {
            long hash = turns.confirm();
            peers.forEach(peer -> peer.sendHash(hash));
        }
    }

    /** The last tick whose hash every peer of ours has matched. */
    long agreed() {
        return peers.stream().mapToLong(Peer::agreed).min().orElse(speculation.confirmed());
    }

    /** Whether to send now. Packets go once a tick, however often the game draws, and when a turn is passed on. */
    boolean takeNews() {
        boolean had = hasNews;
        hasNews = false;
        return had;
    }

    float alpha() {
        return isStalled || sim.isOver() ? 1 : metronome.alpha();
    }

    SessionFigures figures(long payloadBytes) {
        return new SessionFigures(turns.rollbacks(), turns.replayedTicks(), stalledTicks, payloadBytes);
    }
}
