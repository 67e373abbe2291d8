package dev.tickwork.cli;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.MoreFiles;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.Groot;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.TreeFormats;
import dev.tickwork.bt.Trees;
import dev.tickwork.content.Names;
import dev.tickwork.examples.experiments.UsersGame;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Status;
import dev.tickwork.tools.JsonLine;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork tree}: a tree file without its game. */
@Command(
        name = "tree",
        description = "Checks and outlines a tree file, converts it, or dry-runs it. Unknown nodes are stand-ins.",
        sortOptions = false)
final class TreeCommand implements Callable<Integer> {
    /** The name of the file's tree, and of the prefab that runs it, in the scenario that is made for them. */
    private static final String SUBJECT = "(file)";

    private static final Condition STAND_IN = slot -> true;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "Our JSON or XML, BehaviorTree.CPP, gdx-ai or behavior3.")
    private Path file;

    @Option(names = "--json", description = "Print the tree as our JSON.")
    private boolean json;

    @Option(names = "--ticks", paramLabel = "N", description = "Dry-run it, and print a line a tick.")
    private @Nullable Long ticks;

    @Option(
            names = "--leaf",
            paramLabel = "NAME=STATUS,...",
            description =
                    "What a leaf returns in a dry run, call by call: SUCCESS, FAILURE or RUNNING. May be repeated.")
    private List<String> leaves = new ArrayList<>();

    @Option(names = "--tree", paramLabel = "NAME", description = "Which tree of a file that holds several.")
    private @Nullable String treeName;

    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "Supplies the stats, tags, keys and other trees that the tree names.")
    private @Nullable Path scenario;

    @Option(
            names = "--content-folder",
            paramLabel = "DIR",
            description = "Included files may be anywhere in this folder; the file's own by default.")
    private @Nullable Path folder;

    @Option(names = "--groot", paramLabel = "DIR", description = "Write a Groot2 project and palette there.")
    private @Nullable Path groot;

    @Override
    public Integer call() {
        checkOptions();
        PrintWriter out = spec.commandLine().getOut();
        TreeFile source = new TreeFile(file, folder == null ? file.resolveSibling("") : folder);
        Bounds.require(
                spec,
                source.isInAllowedFolder(),
                "--content-folder: it must hold the tree, but " + file + " is not in " + folder);
        if (jobs() == 0 && treeName == null && GrootFiles.isPalette(source)) {
            GrootFiles.listPalette(source, out::println);
            return Tickwork.DONE;
        }
        Tree tree = TreeFormats.read(source, entry(source));
        Simulation checked = builder(source, (node, isKnown) -> isKnown ? null : STAND_IN)
                .build()
                .start(1);
        Trees trees = checked.get(Trees.class);
        if (ticks != null) {
            dryRun(source, checked.get(World.class).definitions().prefabs().all(), ticks);
        } else if (groot != null) {
            GrootFiles.write(groot, Groot.export(forExport(tree, trees), trees.kinds()), out::println);
        } else if (json) {
            out.println(TreeJson.of(tree));
        } else {
            TreeOutline.of(tree, trees.kinds(), trees.definitions().keySet()).forEach(out::println);
        }
        return Tickwork.DONE;
    }

    private int jobs() {
        return (json ? 1 : 0) + (ticks != null ? 1 : 0) + (groot != null ? 1 : 0);
    }

    /** The tree under its file's name, and then the scenario's others, which it may use. */
    private Map<String, Tree> forExport(Tree tree, Trees trees) {
        Map<String, Tree> all = new LinkedHashMap<>();
        String name = MoreFiles.getNameWithoutExtension(file);
        Tree namesake = trees.definitions().get(name);
        boolean isTaken = namesake != null && !namesake.asContent().equals(tree.asContent());
        all.put(isTaken ? String.valueOf(file.getFileName()) : name, tree);
        trees.definitions().forEach(all::putIfAbsent);
        all.remove(SUBJECT);
        return all;
    }

    private void checkOptions() {
        Bounds.require(spec, jobs() <= 1, "Give only one of --json, --ticks and --groot.");
        if (ticks != null) {
            Bounds.notNegative(spec, "--ticks", ticks);
        }
        Bounds.require(spec, ticks != null || leaves.isEmpty(), "--leaf is for a dry run; add --ticks N.");
        Bounds.require(spec, !Files.isDirectory(file), file + " is a folder; give a tree file in it.");
    }

    /** The scenario's definitions and the tree, in a world where nothing happens by itself. */
    private Scenario.Builder builder(TreeFile source, BehaviorTrees.StandIns standIns) {
        Scenario.Builder builder = UsersGame.builder(new BehaviorTrees(standIns));
        if (scenario != null) {
            builder.load(scenario).set("entities", null).set("spawners", null).set("end", null);
        }
        // Named as a scenario file would name it, so that each fault keeps its file and line.
        String naming = JsonLine.of(ImmutableMap.of("trees", ImmutableMap.of(SUBJECT, entry(source))));
        return builder.load(source.with(SUBJECT + ".json", naming), SUBJECT + ".json");
    }

    private String entry(TreeFile source) {
        return source.name() + (treeName == null ? "" : "#" + treeName);
    }

    private void dryRun(TreeFile source, List<Prefab> prefabs, long count) {
        DryRun run = new DryRun();
        for (String leaf : leaves) {
            Bounds.require(spec, run.script(name(leaf), statuses(leaf)), "--leaf " + name(leaf) + " is given twice.");
        }
        Scenario.Builder builder = builder(source, run).set("prefabs." + SUBJECT, ImmutableMap.of("mind", SUBJECT));
        // A name that only prefabs give a meaning is scripted like any other.
        prefabs.forEach(prefab -> builder.set("prefabs." + prefab.name() + ".leaves", null));
        Simulation sim = builder.build().start(1);
        Set<String> known = run.leafNames(sim.get(Trees.class).expanded(SUBJECT));
        for (String leaf : leaves) {
            Bounds.require(
                    spec,
                    known.stream().map(Names::fold).anyMatch(Names.fold(name(leaf))::equals),
                    "--leaf: " + Names.unknown("leaf", name(leaf), known));
        }
        sim.spawn(SUBJECT, 0.5f, 0.5f);
        run.run(sim, count, spec.commandLine().getOut()::println);
    }

    private String name(String leaf) {
        Bounds.require(
                spec,
                leaf.lastIndexOf('=') > 0,
                "--leaf takes a name and statuses, as in Eat=RUNNING,SUCCESS; got " + leaf);
        return leaf.substring(0, leaf.lastIndexOf('=')).trim();
    }

    private List<Status> statuses(String leaf) {
        List<Status> statuses = new ArrayList<>();
        for (String word : Splitter.on(',').split(leaf.substring(leaf.lastIndexOf('=') + 1))) {
            statuses.add(
                    switch (Names.fold(word)) {
                        case "success" -> Status.SUCCESS;
                        case "failure" -> Status.FAILURE;
                        case "running" -> Status.RUNNING;
                        default ->
                            throw new ParameterException(
                                    spec.commandLine(),
                                    "--leaf " + name(leaf) + ": a status is SUCCESS, FAILURE or RUNNING, got \"" + word
                                            + "\"");
                    });
        }
        return statuses;
    }
}
