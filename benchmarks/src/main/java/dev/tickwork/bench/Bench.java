package dev.tickwork.bench;

import dev.tickwork.cli.Tickwork;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code tickwork bench}. */
@Command(
        name = "tickwork bench",
        description = "Times Tickwork and a peer on the same work. A ratio above 1 means that Tickwork is ahead.",
        synopsisSubcommandLabel = "NAME",
        commandListHeading = "Benchmarks:%n",
        subcommands = {
            GameCommand.class,
            PathsCommand.class,
            CrowdCommand.class,
            TreesCommand.class,
            ObjectsCommand.class,
            DungeonCommand.class,
            StateCommand.class,
            NetCommand.class,
            CostsCommand.class,
            SurveyCommand.class
        })
public final class Bench {
    private Bench() {}

    public static void main(String[] args) {
        System.exit(Tickwork.execute(commands(), args));
    }

    static CommandLine commands() {
        return new CommandLine(new Bench());
    }
}
