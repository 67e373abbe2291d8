package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickwork.content.Fault;
import dev.tickwork.content.Findings;
import dev.tickwork.tools.JsonLine;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork check}: what is wrong with some content, and what of it is unused. */
@Command(
        name = "check",
        description = "Reports every fault in a content folder or file, and warns of what is unused or can never work.",
        sortOptions = false)
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PATH", description = "A folder, or one scenario, tree, map, script or grammar.")
    private Path path;

    @Option(
            names = "--java",
            paramLabel = "NAME",
            split = ",",
            description = "A name that the game's Java defines or uses, and that is not to be reported.")
    private List<String> javaNames = new ArrayList<>();

    @Option(names = "--strict", description = "Leave no other name to Java, and fail on warnings too.")
    private boolean isStrict;

    @Option(names = "--json", description = "Print one line of JSON.")
    private boolean json;

    @Override
    public Integer call() {
        if (!Files.exists(path)) {
            throw new ParameterException(spec.commandLine(), path + " does not exist; give a content folder or file.");
        }
        ContentFolder folder = new ContentFolder(path);
        if (folder.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(), "There is no scenario, tree, map, script or grammar in " + path + ".");
        }
        FolderCheck check = new FolderCheck(folder, new OwnJava(javaNames, isStrict));
        Findings found = check.run();
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(JsonLine.of(ImmutableMap.of(
                    "files", folder.countRead(),
                    "faults", fields(found.faults()),
                    "warnings", fields(found.warnings()),
                    "notes", fields(check.notes()))));
        } else {
            found.toString().lines().forEach(out::println);
            check.notes().forEach(note -> out.println(note.place() + ": note: " + note.message()));
            out.println("Checked " + count(folder.countRead(), "file") + ": "
                    + count(found.faults().size(), "fault") + ", "
                    + count(found.warnings().size(), "warning") + ".");
        }
        return (isStrict ? found.isEmpty() : found.faults().isEmpty()) ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private static List<Map<String, Object>> fields(List<Fault> found) {
        return Lists.transform(
                found,
                each -> ImmutableMap.of(
                        "file", each.place().file(),
                        "line", each.place().line(),
                        "column", each.place().column(),
                        "message", each.message()));
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
