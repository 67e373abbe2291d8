package dev.tickwork.cli;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import dev.tickwork.examples.experiments.Experiments;
import dev.tickwork.tools.sweep.Experiment;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The experiments that {@code sweep} and {@code worker} know by name: the examples', and the user's own. */
final class ExperimentOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "Jars and folders with your own experiments, separated as for java.")
    private String classPath = "";

    /** The user's own take the place of an example of the same name. */
    Map<String, Experiment> byName() {
        Map<String, Experiment> known = new TreeMap<>();
        Experiments.games().forEach(game -> known.put(Names.fold(game.name()), game));
        if (!classPath.isEmpty()) {
            own().forEach(experiment -> known.put(Names.fold(experiment.name()), experiment));
        }
        return known;
    }

    private List<Experiment> own() {
        try {
            List<URL> entries = new ArrayList<>();
            for (String entry :
                    Splitter.on(File.pathSeparator).omitEmptyStrings().split(classPath)) {
                if (!Files.exists(Path.of(entry))) {
                    throw new ContentException(Place.of(entry), "no such jar or folder");
                }
                entries.add(Path.of(entry).toUri().toURL());
            }
            // The loader stays open, since a game loads classes for as long as it is played.
            ClassLoader loader = new URLClassLoader(entries.toArray(URL[]::new), Experiment.class.getClassLoader());
            List<Experiment> own = ImmutableList.copyOf(ServiceLoader.load(Experiment.class, loader));
            if (own.isEmpty()) {
                throw new ContentException(
                        Place.of(classPath),
                        "no experiment is listed; name its class in META-INF/services/" + Experiment.class.getName());
            }
            return own;
        } catch (MalformedURLException | ServiceConfigurationError | LinkageError e) {
            throw new ParameterException(spec.commandLine(), "cannot load from --class-path: " + e, e);
        }
    }
}
