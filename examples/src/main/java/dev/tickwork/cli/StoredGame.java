package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the subcommands that open a save or replay, and so must find the game that made it. */
final class StoredGame {
    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "The game's scenario file, if it has moved or the file was made in Java.")
    private @Nullable Path scenario;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Override a content value.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    Scenario scenario(Path file, Map<String, String> notes) {
        GameLine line = GameLine.from(notes);
        if (scenario != null) {
            boolean wasRun = line != null && line.command().equals(RunCommand.NAME);
            line = new GameLine(RunCommand.NAME, line != null && wasRun ? line.arguments() : ImmutableMap.of())
                    .with(ImmutableMap.of(
                            RunCommand.SCENARIO,
                            List.of(scenario.toAbsolutePath().toString())));
        }
        if (line == null) {
            throw new ContentException(
                    Place.of(file.toString()), "it does not say which game made it; give --scenario FILE");
        }
        return line.setting(overrides).scenario(file);
    }
}
