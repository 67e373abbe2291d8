package dev.tickwork.tools.inspector;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.Supervisor;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The inspector's side on the game's thread: between ticks, it answers what the browser has asked. */
final class Desk implements Supervisor {
    /** A page in the background may call only once a minute. */
    private static final long NANOS_UNTIL_ALONE = TimeUnit.SECONDS.toNanos(90);

    private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final int MOST_WAITING = 64;

    final Simulation sim;
    final Extras extras;
    final Pace pace = new Pace();

    /** The latest thing to tell the viewer, and how many there have been. */
    String notice = "";

    int notices;

    /** What the viewer has done that runs the game's own code. That waits, so that what it throws reaches the game. */
    int stepsAsked;

    boolean hasJumped;

    /** Whether the game's own pace is real time. */
    boolean hasFrames;

    long nanosUntilAlone = NANOS_UNTIL_ALONE;

    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>(MOST_WAITING);
    private final @Nullable ReplayTape replay;
    private @Nullable FileWatch files;
    private volatile Thread gamesThread = Thread.currentThread();
    private @Nullable Watch watch;
    private long lastSeen;
    private long lastUpdate = System.nanoTime();
    private double replayTicksOwed;
    private float alpha = 1;
    private boolean isStepped;

    /** While set, the game is being stepped from here, and must not come back in. */
    private boolean isBusy;

    private volatile boolean isClosed;

    Desk(Simulation sim, @Nullable ReplayTape replay, Extras extras) {
        this.sim = sim;
        this.replay = replay;
        this.hasFrames = replay != null;
        this.extras = extras;
    }

    /** From any thread. One that finds no room is refused at once. */
    void submit(Request request) {
        requests.removeIf(stale -> stale.answer.isDone());
        if (!requests.offer(request)) {
            request.answer.completeExceptionally(new IllegalStateException("the game is busy"));
        }
    }

    @Override
    public void beforeStep() {
        isStepped = true;
        if (isBusy || isUnwatched()) {
            return;
        }
        alpha = 1;
        answerAll();
        pace.stopIfAt(sim.tick());
        while (!isClosed) {
            if (Thread.currentThread().isInterrupted()) {
                // The game is being told to stop, and must get back to its own code.
                pace.pause(false);
                return;
            }
            long wait = pace.isPaused
                    ? NANOS_BETWEEN_LOOKS
                    : pace.untilDue(System.nanoTime(), sim.get(World.class).tickRate());
            if (wait <= 0) {
                return;
            }
            await(Math.min(wait, NANOS_BETWEEN_LOOKS));
        }
    }

    @Override
    public double beforeFrame(double ticks, float lastAlpha) {
        hasFrames = true;
        isStepped = true;
        if (isBusy || isUnwatched()) {
            return ticks;
        }
        alpha = pace.isPaused || sim.isOver() ? 1 : lastAlpha;
        answerAll();
        return pace.frame(ticks, sim, this::step);
    }

    void update() {
        long now = System.nanoTime();
        double seconds = Math.min((now - lastUpdate) / 1e9, Simulation.MAX_CATCH_UP_SECONDS);
        lastUpdate = now;
        if (replay != null) {
            replayTicksOwed += pace.frame(seconds * sim.get(World.class).tickRate(), sim, this::step);
            for (; replayTicksOwed >= 1; replayTicksOwed--) {
                step();
            }
            alpha = pace.isPaused ? 1 : (float) replayTicksOwed;
        }
        if (watch != null && !canPlay()) {
            watch.timings.follow(sim.tick());
        }
        if (!isBusy && !isClosed && !isUnwatched()) {
            answerAll();
        }
    }

    void close() {
        boolean wasClosed = isClosed;
        isClosed = true;
        if (!wasClosed && Thread.currentThread().equals(gamesThread)) {
            leave();
        }
    }

    private void leave() {
        stopWatching();
        sim.supervise(null);
    }

    /** Whether time is the viewer's to control. A client's world follows its server's. */
    boolean canPlay() {
        return canEdit() || replay != null;
    }

    boolean canEdit() {
        return isStepped && replay == null && !sim.get(World.class).runner().isShared();
    }

    Tape tape(Watch of) {
        return replay != null ? replay : of.timeline;
    }

    void tell(String news) {
        if (!news.isEmpty()) {
            notice = news;
            notices++;
        }
    }

    /** Runs a tick, unless the game or the replay has ended. */
    boolean step() {
        if (replay != null ? replay.isAtEnd() : sim.isOver()) {
            pace.isPaused |= replay != null;
            return false;
        }
        boolean wasBusy = isBusy;
        isBusy = true;
        try {
            if (replay == null) {
                sim.step();
            } else {
                stepReplay(replay);
            }
        } finally {
            isBusy = wasBusy;
        }
        return true;
    }

    private void stepReplay(ReplayTape tape) {
        if (watch != null) {
            watch.events.forgetAfter(sim.tick());
            watch.timings.countTick();
        }
        String difference = tape.step();
        pace.isPaused |= !difference.isEmpty();
        tell(difference);
    }

    private boolean isUnwatched() {
        if (isClosed) {
            leave();
            return true;
        }
        boolean isUnwatched = watch == null && requests.isEmpty() && pace.isIdle();
        if (!isUnwatched) {
            gamesThread = Thread.currentThread();
        }
        return isUnwatched;
    }

    private void await(long nanos) {
        try {
            Request request = requests.poll(nanos, TimeUnit.NANOSECONDS);
            if (request != null) {
                answer(request);
            }
            answerAll();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Only those that wait already, so that an eager browser cannot keep the game from its tick. */
    private void answerAll() {
        for (int left = requests.size(); left > 0; left--) {
            Request request = requests.poll();
            if (request != null) {
                answer(request);
            }
        }
        if (watch != null) {
            long now = System.nanoTime();
            watch.timings.closePeriodIfDue(now);
            extras.letGoIfSilent(now);
            if (now - lastSeen > nanosUntilAlone) {
                stopWatching();
                files = null;
                pace.forgetViewer();
            } else if (files != null && canEdit()) {
                Scenario before = sim.scenario();
                tell(files.reloadIfEdited(sim, now));
                hasJumped |= sim.scenario() != before;
                runGamesCode();
            }
        }
    }

    private void answer(Request request) {
        if (request.answer.isDone()) {
            return;
        }
        lastSeen = System.nanoTime();
        try {
            Watch current = startWatching();
            request.answer.complete(
                    switch (request.name) {
                        case "frame" -> frame(request, current);
                        case "details" -> Details.of(this, current, request);
                        case "pick" -> {
                            long picked = current.looks.pick(
                                    request.number("x"), request.number("y"), request.number("reach"));
                            yield () -> (picked == Entity.NONE ? "" : Entity.describe(picked))
                                    .getBytes(StandardCharsets.UTF_8);
                        }
                        case "map" -> current.map.png();
                        default -> Actions.perform(this, current, request);
                    });
        } catch (RuntimeException refused) {
            request.answer.completeExceptionally(refused);
        }
        runGamesCode();
    }

    private void runGamesCode() {
        if (hasJumped) {
            hasJumped = false;
            extras.onJump.run();
        }
        while (stepsAsked > 0) {
            stepsAsked--;
            step();
        }
    }

    private Request.Answer frame(Request request, Watch current) {
        if (request.has("pointerX")) {
            extras.press(
                    new Controls(
                            ImmutableSet.copyOf(request.list("keys")),
                            request.number("pointerX"),
                            request.number("pointerY"),
                            request.has("leftButton"),
                            request.has("rightButton")),
                    lastSeen);
        }
        return PageFrame.of(current, request, alpha, extras.player.getAsLong());
    }

    private Watch startWatching() {
        if (watch == null || watch.world != sim.get(World.class)) {
            EventLog events = watch == null ? new EventLog() : watch.events;
            stopWatching();
            files = files == null ? new FileWatch(sim.scenario()) : files;
            watch = new Watch(sim, events, replay == null, this::tell);
        }
        return watch;
    }

    private void stopWatching() {
        if (watch != null) {
            watch.close();
            watch = null;
        }
    }
}
