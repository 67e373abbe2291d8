package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import dev.tickwork.state.Difference;
import dev.tickwork.state.Entity;
import dev.tickwork.tools.JsonLine;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork state}. */
@Command(
        name = "state",
        description = "Prints a save as JSON, or where two saves differ; exits with 1 if they do.",
        sortOptions = false)
final class StateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SAVE", arity = "1..2", description = "One save to print, or two to compare.")
    private List<Path> files;

    @Option(names = "--limit", paramLabel = "N", description = "The most differences to list; 100 by default.")
    private int limit = 100;

    @Mixin
    private StoredGame game;

    @Option(names = "--json", description = "List the differences as one JSON object.")
    private boolean json;

    @Override
    public Integer call() {
        Save first = Save.read(files.get(0));
        Scenario scenario = game.scenario(files.get(0), first.notes());
        Simulation sim = scenario.resume(first);
        PrintWriter out = spec.commandLine().getOut();
        if (files.size() == 1) {
            sim.writeJson(out);
            return Tickwork.DONE;
        }
        Simulation other = scenario.resume(Save.read(files.get(1)));
        if (other.scenario().contentHash() != sim.scenario().contentHash()) {
            throw new ContentException(
                    Place.of(files.get(1).toString()),
                    "it is on another map than " + files.get(0) + "; print each instead");
        }
        int most = (int) Bounds.upTo(Integer.MAX_VALUE - 1, spec, "--limit", limit);
        List<Difference> found = sim.diff(other.snapshot(), most + 1);
        List<Difference> listed = found.subList(0, Math.min(most, found.size()));
        if (json) {
            out.println(JsonLine.of(ImmutableMap.of(
                    "differences", Lists.transform(listed, StateCommand::fields), "more", found.size() > most)));
        } else {
            listed.forEach(out::println);
            out.println(
                    found.isEmpty()
                            ? "The states are the same."
                            : found.size() > most
                                    ? "There are more; raise --limit."
                                    : "Differences: " + found.size() + ".");
        }
        return found.isEmpty() ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private static Map<String, String> fields(Difference difference) {
        return ImmutableMap.of(
                "entity", Entity.describe(difference.entity()),
                "column", difference.column(),
                "first", difference.first(),
                "second", difference.second());
    }
}
