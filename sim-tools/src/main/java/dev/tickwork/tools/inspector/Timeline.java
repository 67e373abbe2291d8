package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Input;
import dev.tickwork.world.Runner;
import dev.tickwork.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The past of a game that is being watched. Unlike a {@code History}, it forbids the game nothing: it finds whatever
 * was changed between two ticks by the hash, and takes a snapshot there.
 */
final class Timeline implements Tape {
    private static final long MOST_BYTES =
            Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);
    private static final int MOST_SECONDS = 30 * 60;

    /** Large worlds take snapshots more seldom, to reach back this far, but never so seldom that seeking drags. */
    private static final int WANTED_SECONDS = 300;

    private static final int LONGEST_STRETCH_SECONDS = 5;
    private static final int BYTES_PER_TICK = 48;
    private static final int BYTES_PER_COMMAND = 128;

    /** The commands that waited before a tick, and the hash after it. */
    private record Tick(List<Input> waiting, long hash) {}

    private static final class Stretch {
        final Snapshot start;
        final List<Tick> ticks = new ArrayList<>();
        long bytes;

        Stretch(Snapshot start) {
            this.start = start;
        }
    }

    private final World world;
    private final Deque<Stretch> stretches = new ArrayDeque<>();
    private Snapshot spare = new Snapshot();

    /** The world as the game left it, while the viewer looks at an earlier tick. */
    private @Nullable Snapshot present;

    private List<Input> waiting = List.of();
    private long bytes;
    private long newest;
    private long lastHash;

    /** Where the last tick or seek left the world. Anywhere else, the game has restored it. */
    private long shown;

    Timeline(World world) {
        this.world = world;
        newest = world.tick();
        shown = newest;
    }

    @Override
    public long oldest() {
        return stretches.isEmpty() ? newest() : stretches.getFirst().start.tick();
    }

    @Override
    public long newest() {
        return stretches.isEmpty() ? world.tick() : newest;
    }

    /** Returns whether the game has gone back, so that what came after this tick is void. */
    boolean beforeTick() {
        long tick = world.tick();
        boolean branches = tick != newest;
        if (branches) {
            forgetAfter(tick);
        }
        present = null;
        if (branches || stretches.isEmpty() || world.store().hash() != lastHash || isLongEnough(stretches.getLast())) {
            world.store().snapshot(spare);
            stretches.add(new Stretch(spare));
            charge(spare.bytes());
            spare = new Snapshot();
        }
        waiting = world.commands().waiting();
        newest = tick;
        return branches;
    }

    void afterTick() {
        newest = world.tick();
        shown = newest;
        lastHash = world.store().hash();
        stretches.getLast().ticks.add(new Tick(waiting, lastHash));
        charge(BYTES_PER_TICK + (long) BYTES_PER_COMMAND * waiting.size());
        while (stretches.size() > 1
                && (bytes > MOST_BYTES || newest - oldest() > (long) MOST_SECONDS * world.tickRate())) {
            Stretch dropped = stretches.removeFirst();
            bytes -= dropped.bytes;
            spare = dropped.start;
        }
    }

    @Override
    public String seek(long tick) {
        Runner runner = world.runner();
        checkState(
                !runner.hasHistory(), "the game records a History of its own, which going back from here would erase");
        if (world.tick() != shown && runner.isWhole()) {
            forgetAfter(world.tick());
            newest = world.tick();
            shown = newest;
        }
        if (stretches.isEmpty() || tick > newest) {
            return "";
        }
        shown = tick;
        if (world.tick() == newest && runner.isWhole()) {
            present = new Snapshot();
            runner.snapshot(present);
        }
        if (tick == newest && present != null) {
            runner.restore(present);
            return "";
        }
        // A tick is shown as it ended, which is in the stretch that ran it.
        Stretch from = stretches.getFirst();
        for (Stretch stretch : stretches) {
            from = stretch.start.tick() < tick ? stretch : from;
        }
        runner.restore(from.start);
        boolean isAsItWas = true;
        for (Tick past : from.ticks.subList(0, (int) (tick - from.start.tick()))) {
            runner.rerun(past.waiting);
            isAsItWas = world.tick() < tick || runner.hash() == past.hash;
        }
        return isAsItWas
                ? ""
                : "This is not how tick " + tick + " ran: the game keeps state outside the store. Try the sync test.";
    }

    private boolean isLongEnough(Stretch stretch) {
        long seconds = Math.max(1, Math.min(LONGEST_STRETCH_SECONDS, WANTED_SECONDS * stretch.bytes / MOST_BYTES));
        return stretch.ticks.size() >= seconds * world.tickRate();
    }

    private void charge(long more) {
        stretches.getLast().bytes += more;
        bytes += more;
    }

    /** A jump ahead leaves a gap, so all goes. */
    private void forgetAfter(long tick) {
        while (!stretches.isEmpty()
                && (tick > newest || stretches.getLast().start.tick() >= tick)) {
            bytes -= stretches.removeLast().bytes;
        }
        if (!stretches.isEmpty()) {
            Stretch last = stretches.getLast();
            last.ticks
                    .subList((int) (tick - last.start.tick()), last.ticks.size())
                    .clear();
        }
    }
}
