package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.tickwork.Scenario;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.bt.script.Script;
import dev.tickwork.cli.ContentFolder.Kind;
import dev.tickwork.cli.OwnJava.Verdict;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Fault;
import dev.tickwork.content.Findings;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.DungeonWorld;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.grid.TiledMap;
import dev.tickwork.grid.TiledOptions;
import dev.tickwork.net.Replication;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.tools.JsonLine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks each scenario of a folder with all that it names, and then each file that is left, by itself. */
final class FolderCheck {
    /** The check of a scenario file, laid over a base if it has one. */
    private record Run(String file, @Nullable Run base, Verdict verdict, Set<String> read) {
        /** What is wrong or had to be guessed, beyond what was so in the base. */
        long doubts() {
            return verdict.countBeyond(inherited());
        }

        Verdict inherited() {
            return base == null
                    ? new Verdict(new Findings(List.of(), List.of()), ImmutableSet.of(), ImmutableSet.of())
                    : base.verdict;
        }
    }

    private final ContentFolder folder;
    private final OwnJava java;
    private final List<Fault> faults = new ArrayList<>();
    private final List<Fault> warnings = new ArrayList<>();
    private final List<Fault> notes = new ArrayList<>();

    FolderCheck(ContentFolder folder, OwnJava java) {
        this.folder = folder;
        this.java = java;
    }

    Findings run() {
        List<Run> runs = checkScenarios();
        runs.forEach(run -> report(run, runs));
        Set<String> named = runs.stream().flatMap(run -> run.read.stream()).collect(Collectors.toSet());
        Map<String, Verdict> rest = new TreeMap<>();
        folder.kinds().forEach((file, kind) -> {
            if (!named.contains(file)) {
                rest.put(file, java.judge(checkAlone(file, kind)));
            }
        });
        // A scenario that could not be read to its end may name any file.
        boolean knowsAllNames = !runs.isEmpty() && !folder.kinds().containsValue(Kind.BROKEN);
        boolean hasPlugins = runs.stream().anyMatch(run -> run.verdict.hasPlugins());
        rest.forEach((file, verdict) -> {
            faults.addAll(verdict.findings().faults());
            warnings.addAll(verdict.findings().warnings());
            note(file, "left to the game's Java to define", verdict.defined());
            if (knowsAllNames
                    && folder.kinds().get(file) != Kind.GRAMMAR
                    && !List.of(java.declared()).contains(Names.fold(file))) {
                (hasPlugins && !java.isStrict() ? notes : warnings)
                        .add(new Fault(
                                place(file),
                                "no scenario names this file; remove it, unless Java uses \"" + file + "\""));
            }
        });
        return new Findings(faults, warnings);
    }

    /** What was assumed, and so went unchecked. */
    List<Fault> notes() {
        return notes;
    }

    private List<Run> checkScenarios() {
        List<Run> alone = folder.kinds().entrySet().stream()
                .filter(entry -> entry.getValue() == Kind.SCENARIO)
                .map(entry -> check(entry.getKey(), null))
                .toList();
        List<Run> roots = alone.stream()
                .filter(run -> alone.stream()
                        .noneMatch(other -> other.read.contains(run.file) && !run.read.contains(other.file)))
                .toList();
        return roots.stream()
                .map(run -> isWhole(run.file) ? run : overBestBase(run, roots))
                .toList();
    }

    private boolean isWhole(String file) {
        return folder.has(file, "prefabs") && folder.has(file, "entities", "spawners", "map", "dungeon");
    }

    /** A file that is no whole game may be one that Java lays over another: a level, or a set of changes. */
    private Run overBestBase(Run alone, List<Run> others) {
        Run best = alone;
        for (Run base : others) {
            if (!mayLieUnder(base.file, alone.file)) {
                continue;
            }
            boolean winsATie = best.base == null && isWhole(base.file) && !folder.has(alone.file, "map", "entities");
            if (winsATie || best.doubts() > 0) {
                Run laid = check(alone.file, base);
                best = laid.doubts() < best.doubts() + (winsATie ? 1 : 0) ? laid : best;
            }
        }
        return best;
    }

    /** A whole game in a folder off to one side is another game. */
    private boolean mayLieUnder(String base, String file) {
        return !base.equals(file)
                && folder.has(base, "prefabs")
                && (!isWhole(base) || file.startsWith(base.substring(0, base.lastIndexOf('/') + 1)));
    }

    private Run check(String file, @Nullable Run base) {
        List<String> layers = base == null ? List.of(file) : List.of(base.file, file);
        Scenario.Builder builder = layers.stream().anyMatch(layer -> folder.has(layer, "dungeon"))
                ? DungeonWorld.scenario(
                        new DungeonGenerator(DungeonSettings.builder().build()).generate(1))
                : Scenario.builder();
        layers.forEach(layer -> builder.load(folder, layer));
        folder.takeOpened();
        return new Run(file, base, java.judge(check(builder)), folder.takeOpened());
    }

    private Findings check(Scenario.Builder builder) {
        return builder.use(new BehaviorTrees(), new MovementScripts(), new SmartObjects(), Replication.PLUGIN)
                .check(java.declared());
    }

    private void report(Run run, List<Run> all) {
        faults.addAll(run.verdict.findings().faults());
        for (Fault warning : run.verdict.findings().warnings()) {
            // What scenarios share is unused only if none of them uses it.
            if (all.stream().allMatch(other -> !reads(other, warning.place()) || gives(other, warning))) {
                warnings.add(warning);
            }
        }
        if (run.base != null) {
            notes.add(new Fault(place(run.file), "checked as a layer over " + run.base.file));
        }
        note(
                run.file,
                "left to the game's Java to define",
                Sets.difference(run.verdict.defined(), run.inherited().defined()));
        note(
                run.file,
                "left to the game's Java to use",
                Sets.difference(run.verdict.used(), run.inherited().used()));
    }

    private boolean reads(Run run, Place place) {
        return run.read.stream().map(folder::describe).anyMatch(place.file()::equals);
    }

    private static boolean gives(Run run, Fault warning) {
        return run.verdict.findings().warnings().stream()
                .anyMatch(own -> own.message().equals(warning.message()));
    }

    private Findings checkAlone(String file, Kind kind) {
        List<Fault> found = folder.faultsOfSyntax(file);
        try {
            switch (kind) {
                case GRAMMAR -> {
                    return Grammar.check(TextFile.read(folder, file));
                }
                case TREE -> {
                    return checkTree(file);
                }
                case TEXT_MAP -> TextMaps.read(TextFile.read(folder, file));
                case TILED_MAP -> TiledMap.read(ContentFile.of(folder, file), new TiledOptions(List.of(), null, null));
                case SCRIPT -> Script.parse(TextFile.read(folder, file));
                default -> {}
            }
        } catch (ContentException e) {
            found = e.faults();
        }
        return new Findings(found, List.of());
    }

    private Findings checkTree(String file) {
        Findings found = check(Scenario.builder().load(naming(file), ".json"));
        return new Findings(
                found.faults().stream()
                        .filter(fault -> !OwnJava.needsScenario(fault))
                        .toList(),
                found.warnings().stream()
                        .filter(warning -> !warning.message().contains("unless Java"))
                        .toList());
    }

    /** The folder with a scenario that only names a tree, so that each fault keeps its file and line. */
    private ContentSource naming(String tree) {
        String scenario = JsonLine.of(ImmutableMap.of("trees", ImmutableMap.of("(file)", tree)));
        return new ContentSource() {
            @Override
            public InputStream open(String name) throws IOException {
                return name.equals(".json")
                        ? new ByteArrayInputStream(scenario.getBytes(StandardCharsets.UTF_8))
                        : folder.open(name);
            }

            @Override
            public String describe(String name) {
                return folder.describe(name.equals(".json") ? tree : name);
            }
        };
    }

    private void note(String file, String what, Set<String> names) {
        Set<String> guessed = Sets.filter(names, name -> !java.isDeclared(name));
        if (!guessed.isEmpty()) {
            notes.add(new Fault(place(file), what + ": " + String.join(", ", guessed)));
        }
    }

    private Place place(String file) {
        return Place.of(folder.describe(file));
    }
}
