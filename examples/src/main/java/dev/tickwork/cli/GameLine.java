package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * The part of a command line that decides a game's scenario. Saves and replays keep it in their notes. It is only ever
 * parsed for that scenario and never run, so a file cannot make us write anything.
 *
 * @param arguments by option, or by label for a parameter; each as it would be typed
 */
record GameLine(String command, Map<String, List<String>> arguments) {
    private static final String COMMAND = "tickwork command";
    private static final String ARGUMENT = "tickwork argument ";
    private static final String SET = "--set";
    private static final String SEPARATOR = "\0";

    /** What was given to a game's subcommand, but for the options that only steer this run. */
    static GameLine of(CommandSpec game) {
        Map<String, List<String>> arguments = new LinkedHashMap<>();
        for (ArgSpec given : game.commandLine().getParseResult().matchedArgs()) {
            String name = nameOf(given);
            if (!RunOptions.OF_ONE_RUN.contains(name)) {
                List<String> values = given.getValue() instanceof Path file
                        ? List.of(file.toAbsolutePath().normalize().toString())
                        : given.originalStringValues();
                arguments.put(
                        name,
                        values.stream()
                                .map(value -> given.isOption() ? name + "=" + value : value)
                                .toList());
            }
        }
        return new GameLine(game.name(), arguments);
    }

    static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    /** Null for a file that a game wrote through the Java API. */
    static @Nullable GameLine from(Map<String, String> notes) {
        Map<String, List<String>> arguments = new LinkedHashMap<>();
        notes.forEach((key, note) -> {
            if (key.startsWith(ARGUMENT)) {
                arguments.put(key.substring(ARGUMENT.length()), List.of(note.split(SEPARATOR, -1)));
            }
        });
        String command = notes.get(COMMAND);
        return command == null ? null : new GameLine(command, arguments);
    }

    Map<String, String> notes() {
        Map<String, String> notes = new LinkedHashMap<>();
        notes.put(COMMAND, command);
        arguments.forEach((name, typed) -> notes.put(ARGUMENT + name, String.join(SEPARATOR, typed)));
        return notes;
    }

    /** This line with another's arguments in place of its own. Overrides of content add up. */
    GameLine with(Map<String, List<String>> others) {
        Map<String, List<String>> merged = new LinkedHashMap<>(arguments);
        others.forEach((name, typed) -> merged.merge(
                name,
                typed,
                (old, added) -> name.equals(SET)
                        ? Stream.concat(old.stream(), added.stream()).toList()
                        : added));
        return new GameLine(command, merged);
    }

    GameLine setting(Map<String, String> overrides) {
        List<String> typed = overrides.entrySet().stream()
                .map(set -> SET + "=" + set.getKey() + "=" + set.getValue())
                .toList();
        return typed.isEmpty() ? this : with(ImmutableMap.of(SET, typed));
    }

    /** Makes the scenario for the file that this line was kept in. */
    Scenario scenario(Path file) {
        String[] typed = Stream.concat(
                        Stream.of(command), arguments.values().stream().flatMap(List::stream))
                .toArray(String[]::new);
        try {
            CommandLine.ParseResult parsed = Tickwork.configure(Tickwork.commandsFor(command))
                    .parseArgs(typed)
                    .subcommand();
            if (parsed != null && parsed.commandSpec().userObject() instanceof Game game) {
                return game.scenario();
            }
            throw new ContentException(Place.of(file.toString()), "\"" + command + "\", which made it, is no game");
        } catch (ParameterException e) {
            throw new ContentException(
                    Place.of(file.toString()), "the options that made it do not work: " + e.getMessage());
        }
    }
}
