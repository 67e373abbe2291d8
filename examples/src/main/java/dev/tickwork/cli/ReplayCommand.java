package dev.tickwork.cli;

import com.google.common.base.CaseFormat;
import dev.tickwork.Divergence;
import dev.tickwork.Replay;
import dev.tickwork.ReplayPlayer;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.tools.JsonLine;
import dev.tickwork.tools.inspector.Inspector;
import dev.tickwork.world.World;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork replay}. */
@Command(
        name = "replay",
        description = "Plays a replay, and exits with 1 at the first tick that differs.",
        sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "What --record wrote.")
    private Path file;

    @Option(
            names = "--seek",
            paramLabel = "TICK",
            description = "Go to this tick from the key frame before it, and stop.")
    private @Nullable Long seek;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the world where it stops.")
    private @Nullable Path save;

    @Mixin
    private StoredGame game;

    @Option(names = "--json", description = "Print the result as one JSON object, and nothing else.")
    private boolean json;

    @Mixin
    private ViewOptions view;

    @Override
    public Integer call() {
        view.check();
        view.refuse("--png", "a replay that is watched has no last tick");
        if (seek != null && view.isGiven("--gif")) {
            throw new ParameterException(
                    spec.commandLine(), "--seek skips the ticks that --gif would draw; leave one out, or use --png");
        }
        view.refuse("--seek", "the page's timeline goes to any tick");
        view.refuse("--save", "a replay that is watched has no last tick");
        Bounds.spareOthers(spec, "--save");
        Replay replay = Replay.read(file);
        Scenario scenario = game.scenario(file, replay.notes());
        if (view.isOn) {
            return watch(replay, scenario);
        }
        ReplayPlayer player = replay.play(scenario);
        return finish(replay, player.simulation(), seek == null ? playAll(replay, player) : seek(player, seek));
    }

    private int watch(Replay replay, Scenario scenario) {
        try (Frames frames = new Frames();
                Inspector inspector = view.show(Inspector.open(replay, scenario))) {
            while (frames.next()) {
                inspector.update();
            }
        }
        return Tickwork.DONE;
    }

    private int finish(Replay replay, Simulation sim, Optional<Divergence> divergence) {
        divergence.ifPresent(found -> spec.commandLine().getErr().println(file + ": " + found));
        // A tick that threw has no hash.
        boolean isWhole = sim.get(World.class).runner().isWhole();
        if (save != null && isWhole) {
            RunOptions.save(sim, replay.notes(), save);
        }
        if (isWhole) {
            view.drawLastTick(sim);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("tick", sim.tick());
        fields.put("hash", isWhole ? RunOptions.hash(sim) : "none");
        fields.put("agrees", divergence.isEmpty());
        fields.put("complete", replay.isComplete());
        divergence.ifPresent(found -> {
            fields.put("differsAt", found.tick());
            fields.put(
                    "cause",
                    CaseFormat.UPPER_UNDERSCORE.to(
                            CaseFormat.LOWER_CAMEL, found.cause().name()));
        });
        spec.commandLine()
                .getOut()
                .println(
                        json
                                ? JsonLine.of(fields)
                                : "Tick " + sim.tick() + ", hash " + fields.get("hash")
                                        + (divergence.isEmpty() ? ", as recorded." : ".")
                                        + (replay.isComplete()
                                                ? ""
                                                : " The recording was cut off after tick " + replay.lastTick() + "."));
        return divergence.isEmpty() ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private Optional<Divergence> seek(ReplayPlayer player, long tick) {
        try {
            return player.seek(tick);
        } catch (IllegalArgumentException absent) {
            throw new ParameterException(spec.commandLine(), "--seek: " + absent.getMessage(), absent);
        }
    }

    private Optional<Divergence> playAll(Replay replay, ReplayPlayer player) {
        try (Progress progress = new Progress(spec.commandLine().getErr());
                Film film = view.film(player.simulation(), () -> replay.lastTick() - replay.firstTick())) {
            Optional<Divergence> divergence;
            do {
                divergence = player.step(1);
                film.afterTick();
                progress.show(
                        "replay",
                        player.simulation().tick() - replay.firstTick(),
                        replay.lastTick() - replay.firstTick());
            } while (divergence.isEmpty() && !player.isAtEnd());
            return divergence;
        }
    }
}
