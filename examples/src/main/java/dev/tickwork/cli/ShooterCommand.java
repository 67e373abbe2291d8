package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.script.Script;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Place;
import dev.tickwork.examples.shooter.Score;
import dev.tickwork.examples.shooter.Shooter;
import dev.tickwork.world.World;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tickwork shooter}. */
@Command(
        name = "shooter",
        description = "A ship holds off waves of scripted enemies for two minutes.",
        sortOptions = false)
final class ShooterCommand implements Game, Callable<Integer> {
    @Option(names = "--scripts", paramLabel = "DIR", description = "Play against the scripts of this folder or zip.")
    private @Nullable Path scripts;

    @Mixin
    private RunOptions options;

    @Override
    public Scenario.Builder builder() {
        return scripts == null ? Shooter.builder() : Shooter.against(read(scripts));
    }

    @Override
    public RunOptions options() {
        return options;
    }

    @Override
    public Integer call() {
        Simulation sim = options.start(this);
        long second = sim.get(World.class).tickRate();
        Score score = new Score(sim);
        return options.play(sim, Shooter.SECONDS * second, new Report() {
            @Override
            public void afterTick(Consumer<String> lines) {
                if (sim.tick() % (Shooter.SECONDS_PER_LINE * second) == 0 || sim.isOver()) {
                    lines.accept(score.line());
                }
            }

            @Override
            public String summary() {
                return score.summary();
            }

            @Override
            public void describe(Map<String, Object> fields) {
                fields.put("alive", score.isAlive());
                fields.put("kills", score.kills());
                fields.put("escaped", score.escaped());
                fields.put("volleys", score.volleys());
            }
        });
    }

    private static Map<String, Script> read(Path folder) {
        Map<String, Script> found = Script.readAll(ContentFile.of(folder));
        if (found.isEmpty()) {
            throw new ContentException(
                    Place.of(folder.toString()), "there is no script here; give a folder of scripts");
        }
        return found;
    }
}
