package dev.tickwork.cli;

import com.google.common.collect.ImmutableList;
import dev.tickwork.content.ContentException;
import dev.tickwork.world.SimulationException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point, and the conventions that every command shares: UTF-8, {@code --help} and the exit status. */
@Command(
        name = "tickwork",
        description = "Runs the example games and tools. With no arguments, runs the village.",
        footer = {
            "",
            "'tickwork bench --help' lists the benchmarks.",
            "Exit status: 0 done, 1 a check failed, 2 bad input or usage."
        })
public final class Tickwork {
    public static final int DONE = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;

    private static final ImmutableList<Class<?>> SUBCOMMANDS = ImmutableList.of(
            VillageCommand.class,
            CinemaCommand.class,
            SiegeCommand.class,
            ShooterCommand.class,
            CrawlCommand.class,
            ArenaCommand.class,
            RunCommand.class,
            CheckCommand.class,
            SweepCommand.class,
            WorkerCommand.class,
            ReplayCommand.class,
            StateCommand.class,
            TreeCommand.class,
            DungeonCommand.class,
            MapCommand.class,
            PathCommand.class,
            ScriptCommand.class);

    private Tickwork() {}

    public static void main(String[] args) {
        String[] line = orVillage(args);
        System.exit(execute(commandsFor(line[0]), line));
    }

    /** Runs as {@link #main} does, but prints to the given writers and returns the exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        String[] line = orVillage(args);
        return execute(commandsFor(line[0]), out, err, line);
    }

    /** Runs a tree of commands on the standard streams, and returns the exit status. */
    public static int execute(CommandLine commands, String... args) {
        return execute(
                commands,
                new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), true),
                new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true),
                args);
    }

    /** Runs a tree of commands, each of which gains {@code --help}, and returns the exit status. */
    public static int execute(CommandLine commands, PrintWriter out, PrintWriter err, String... args) {
        commands.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description("Show this help.")
                        .build());
        int status = configure(commands)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((misuse, arguments) -> reportMisuse(misuse))
                .setExecutionExceptionHandler(Tickwork::reportBadInput)
                .execute(args);
        out.flush();
        err.flush();
        return status;
    }

    /** The subcommand that a line begins with, or all if it names none. Reading them all would slow every start. */
    static CommandLine commandsFor(String firstWord) {
        List<Class<?>> named = SUBCOMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(firstWord))
                .toList();
        CommandLine commands = new CommandLine(new Tickwork());
        (named.isEmpty() ? SUBCOMMANDS : named).forEach(commands::addSubcommand);
        return commands;
    }

    static CommandLine configure(CommandLine commands) {
        return commands.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static String[] orVillage(String[] args) {
        boolean namesNoCommand = args.length == 0 || (args[0].startsWith("--") && !args[0].equals("--help"));
        return namesNoCommand
                ? Stream.concat(Stream.of("village"), Stream.of(args)).toArray(String[]::new)
                : args;
    }

    private static int reportMisuse(ParameterException misuse) {
        CommandLine command = misuse.getCommandLine();
        command.getErr().println(misuse.getMessage());
        UnmatchedArgumentException.printSuggestions(misuse, command.getErr());
        command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    /** Anything but bad input is a bug, and keeps its stack trace. */
    private static int reportBadInput(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof ContentException
                || failure instanceof SimulationException
                || failure instanceof UncheckedIOException)) {
            throw failure;
        }
        command.getErr().println(failure.getMessage());
        return BAD_INPUT;
    }
}
