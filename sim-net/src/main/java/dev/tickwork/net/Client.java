package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.Ended;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.net.link.Connection;
import dev.tickwork.net.link.Metronome;
import dev.tickwork.net.link.Traffic;
import dev.tickwork.net.link.Transport;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Command;
import dev.tickwork.world.World;
import java.net.SocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays in a {@link Server}'s room. It has no thread or clock: call {@link #update} on each frame, and then draw its
 * {@link #simulation}.
 */
public final class Client {
    /** The inputs that the server should have in hand, so that a late packet leaves no tick without. */
    private static final double INPUTS_IN_HAND = 2;

    /** The client's ticks run faster or slower by this much for each input too few or too many. */
    private static final double PACE_PER_INPUT = 0.02;

    private static final int SECONDS_OF_INPUTS = 2;

    private final Simulation view;
    private final World world;
    private final Replication replication;
    private final Connection connection;
    private final Mirror mirror;
    private final ServerClock clock;
    private final Metronome metronome;
    private final Prediction prediction;
    private final float[] input;

    /** The input for the next tick, with the buttons that were pressed at any time since the last. */
    private float[] next;

    /** Those that the server is not known to have applied, up to {@code newestInput}. */
    private final List<float[]> unapplied = new ArrayList<>();

    private int newestInput;
    private double inputsInHand = INPUTS_IN_HAND;
    private boolean predicts = true;
    private long corrections;
    private Runnable beforeTick = () -> {};

    /**
     * Starts connecting. The transport stays the caller's to close.
     *
     * @param game the same content and plugins as the room's
     * @param ticket for the server's {@link Server.Doorman}, such as a name or a password; it is sent in the clear
     */
    public Client(Scenario game, Transport transport, SocketAddress server, String ticket, long now) {
        view = game.startEmpty(0);
        world = view.get(World.class);
        replication = view.get(Replication.class);
        mirror = new Mirror(view);
        clock = new ServerClock(world.tickRate());
        metronome = new Metronome(world.tickRate());
        prediction = new Prediction(game);
        input = new float[replication.inputs.count()];
        next = input.clone();
        connection = Connection.dial(
                transport,
                server,
                replication.signature(game),
                ticket.getBytes(StandardCharsets.UTF_8),
                replication.messages.channels(),
                now);
    }

    /**
     * The world to draw, query and listen to, with the server's handles. Positions are already those of this frame.
     * Its systems never run, so do not step it.
     */
    public Simulation simulation() {
        return view;
    }

    /** The entity that this client controls, or {@link Entity#NONE} while it has none in its simulation. */
    public long entity() {
        Row own = mirror.own();
        long entity = own.entity(own.steady[Row.SLOT]);
        return view.isAlive(entity) ? entity : Entity.NONE;
    }

    /** Where the server last said that the client's own entity is; null while there is none. */
    public @Nullable Point confirmedPosition() {
        Row own = mirror.own();
        return own.isGone()
                ? null
                : new Point(Float.intBitsToFloat(own.lively[0]), Float.intBitsToFloat(own.lively[1]));
    }

    /** Sets an input, for all ticks until it is set again. A button that is pressed stays so for at least one tick. */
    public void input(String name, float value) {
        replication.inputs.set(input, name, value);
        replication.inputs.keepPresses(input, next);
    }

    /** Sets what runs just before each tick's input is taken, so that a bot or a short press can act on single ticks. */
    public void beforeTick(Runnable hook) {
        beforeTick = hook;
    }

    /** Sends a command that {@link Replication#command} allows. False if its queue is full or the client has left. */
    public boolean send(Command command) {
        Messages.Kind<?> kind = Messages.find(replication.messages.commands, command.getClass());
        checkArgument(kind != null, "clients may not send %s; allow it with Replication.command", command.getClass());
        byte[] bytes = kind.encode(command);
        checkArgument(
                bytes.length <= Messages.MAX_COMMAND,
                "a command is at most %s bytes, got %s",
                Messages.MAX_COMMAND,
                bytes.length);
        return connection.send(kind.channel(), bytes);
    }

    /** On by default. Without it, the client's own entity is drawn as late as all others. */
    public void predict(boolean on) {
        predicts = on;
    }

    /** How many snapshots have put the client's own entity elsewhere than was predicted, teleports aside. */
    public long corrections() {
        return corrections;
    }

    /** The tick that the server is thought to be at just now; 0 before the first snapshot. */
    public double serverTick() {
        SnapshotHead head = mirror.latest();
        return head == null
                ? 0
                : clock.arriving() + (head.tick() - head.frame()) + traffic().roundTrip() / 2 * world.tickRate();
    }

    public Connection.State state() {
        return connection.state();
    }

    /** Why the connection is closed, for people. */
    public String reason() {
        return connection.reason();
    }

    public Traffic traffic() {
        return connection.traffic();
    }

    /** Leaves, and tells the server so. */
    public void close(long now) {
        connection.close(now, "the player has left");
    }

    /**
     * Reads what has come, takes and sends the inputs that are due, sets the simulation for this frame and tells its
     * listeners.
     *
     * @param now in nanoseconds, as from {@link System#nanoTime}
     */
    public void update(long now) {
        int ticks = metronome.advance(now, (INPUTS_IN_HAND - inputsInHand) * PACE_PER_INPUT);
        clock.advance(metronome.elapsed());
        connection.receive(now);
        readMessages();
        readSnapshots();
        SnapshotHead head = mirror.latest();
        if (head != null && ticks > 0 && state() == Connection.State.OPEN) {
            for (int i = 0; i < ticks; i++) {
                takeInput();
            }
            sendInputs(head);
        }
        connection.flush(now);
        boolean wasOver = view.isOver();
        mirror.show(clock.drawn(), predicts ? prediction.capture() : mirror.own(), predicts);
        if (predicts) {
            prediction.place(view.get(Space.class), metronome.alpha(), metronome.elapsed() / world.tickRate());
        }
        if (view.isOver() && !wasOver) {
            world.events().emit(new Ended(view.tick()));
        }
        mirror.deliverEvents();
    }

    private void readMessages() {
        for (byte[] bytes = connection.poll(Messages.MAP); bytes != null; bytes = connection.poll(Messages.MAP)) {
            for (Command edit : MapFeed.decode(world, bytes)) {
                MapFeed.apply(world, edit);
                prediction.edit(edit);
            }
        }
        for (int channel = Messages.FIRST_OF_THE_GAME; channel < replication.messages.channelCount(); channel++) {
            for (byte[] bytes = connection.poll(channel); bytes != null; bytes = connection.poll(channel)) {
                Messages.Received received = Messages.decode(replication.messages.events, channel, bytes);
                if (received != null) {
                    world.events().emit(received.message());
                }
            }
        }
    }

    private void readSnapshots() {
        boolean hasNews = false;
        for (byte[] bytes = connection.poll(Messages.STATE); bytes != null; bytes = connection.poll(Messages.STATE)) {
            if (mirror.accept(bytes, newestInput, clock.drawn())) {
                hasNews = true;
                SnapshotHead head = requireNonNull(mirror.latest());
                clock.arrived(head);
                inputsInHand += (head.inputsWaiting() - inputsInHand) / 4;
            }
        }
        if (hasNews) {
            SnapshotHead head = requireNonNull(mirror.latest());
            int later = Math.max(0, Math.min(unapplied.size(), newestInput - head.lastInput()));
            List<float[]> applied = unapplied.subList(0, unapplied.size() - later);
            boolean wasWrong = prediction.reconcile(
                    head.tick(),
                    mirror.own(),
                    mirror.world(),
                    applied,
                    unapplied.subList(applied.size(), unapplied.size()));
            corrections += wasWrong && predicts ? 1 : 0;
            applied.clear();
        }
    }

    private void takeInput() {
        if (unapplied.size() == SECONDS_OF_INPUTS * world.tickRate() + InputPacket.MOST_INPUTS) {
            // The server has stalled, and running on would only make the correction larger.
            return;
        }
        beforeTick.run();
        replication.inputs.keepPresses(input, next);
        float[] taken = next;
        next = new float[input.length];
        unapplied.add(taken);
        newestInput++;
        prediction.step(taken);
    }

    private void sendInputs(SnapshotHead head) {
        int unreceived = newestInput - head.lastInput() - head.inputsWaiting();
        int count = Math.max(1, Math.min(Math.min(unreceived, InputPacket.MOST_INPUTS), unapplied.size()));
        InputPacket packet = new InputPacket(
                head.number(),
                mirror.earlier(),
                newestInput,
                (int) Math.round(clock.drawn()),
                unapplied.subList(unapplied.size() - count, unapplied.size()));
        connection.send(Messages.STATE, packet.write(replication.inputs));
    }
}
