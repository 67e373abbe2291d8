package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.tickwork.Scenario;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import dev.tickwork.files.SafeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An experiment over a range of seeds and a grid of content values. The results, and the bytes of the CSV file, are
 * the same on any number of threads or workers.
 */
public final class Sweep {
    /** The most seeds times settings. Each run is kept in memory, at about 200 bytes. */
    public static final int MAX_RUNS = 10_000_000;

    /** The most points in the grid. Each keeps its scenario in memory. */
    public static final int MAX_SETTINGS = 10_000;

    private static final int MAX_THREADS = 1024;

    /** How far a thread may get ahead of the file, so that one long run does not leave the others idle. */
    private static final int RUNS_AHEAD_PER_THREAD = 32;

    private final Plan plan;
    private final int threads;
    private final List<String> cluster;
    private final @Nullable Path csv;
    private final Listener listener;

    /** Told of each run in order, on the thread that runs the sweep, and of those that the CSV file already held. */
    @FunctionalInterface
    public interface Listener {
        void finished(int done, int total);
    }

    private Sweep(Builder builder) {
        this.plan = builder.plan();
        this.threads = builder.threads;
        this.cluster = builder.cluster;
        this.csv = builder.csv;
        this.listener = builder.listener;
    }

    /** A builder for seeds 1 to 100, with nothing varied, on all cores. */
    public static Builder builder(Experiment experiment) {
        return new Builder(experiment);
    }

    /** The names of the numbers that each run has. */
    public List<String> measures() {
        return plan.measures();
    }

    /**
     * Plays every run that the CSV file does not hold yet.
     *
     * @throws ContentException if the file cannot be written, or is another sweep's
     * @throws SweepException if the cluster fails
     */
    public SweepResult run() {
        return playUntil(new Search(plan, Integer.MAX_VALUE, run -> false));
    }

    /**
     * As {@link #run}, but stops once each setting has this many runs that meet the condition. They are the first in
     * seed order, and are the result's {@link SweepResult#found}. A run that threw meets no condition.
     */
    public SweepResult find(int count, Predicate<Run> condition) {
        checkArgument(count > 0, "the number of seeds to find must be at least 1, got %s", count);
        return playUntil(new Search(plan, count, condition));
    }

    private SweepResult playUntil(Search search) {
        List<Run> runs = new ArrayList<>();
        Consumer<Run> take = run -> {
            if (!search.isOver()) {
                runs.add(run);
                search.consider(run);
                listener.finished(runs.size(), plan.rows());
            }
        };
        try (Crew crew = cluster.isEmpty() ? new LocalCrew(plan, threads) : connect();
                RunFile file = csv == null ? null : new RunFile(csv, plan)) {
            if (file != null) {
                file.resume().forEach(take);
            }
            Queue<Crew.Pending> ahead = new ArrayDeque<>();
            while (runs.size() < plan.rows() && !search.isOver()) {
                int end = Math.min(plan.rows(), runs.size() + RUNS_AHEAD_PER_THREAD * crew.threads());
                for (int row = runs.size() + ahead.size(); row < end; row++) {
                    ahead.add(crew.start(plan.job(row)));
                }
                Run run = ahead.remove().await();
                if (file != null) {
                    file.append(run);
                }
                take.accept(run);
            }
        } catch (IOException e) {
            throw new ContentException(Place.of(String.valueOf(csv)), "cannot write the file: " + SafeFile.explain(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SweepException("the sweep was interrupted", e);
        }
        return new SweepResult(plan, runs, search.found());
    }

    private Crew connect() {
        Addresses.requireHazelcast();
        return new ClusterCrew(cluster);
    }

    /** Values are given as on the command line: strings, numbers or booleans, with JSON in a string for the rest. */
    public static final class Builder {
        private final Experiment experiment;
        private final Map<String, String> arguments;
        private final Map<String, String> overrides = new LinkedHashMap<>();
        private final Map<String, List<String>> grid = new LinkedHashMap<>();
        private long firstSeed = 1;
        private long lastSeed = 100;
        private int threads = Runtime.getRuntime().availableProcessors();
        private List<String> cluster = List.of();
        private @Nullable Path csv;
        private Listener listener = (done, total) -> {};

        private Builder(Experiment experiment) {
            this.experiment = experiment;
            this.arguments = new TreeMap<>(experiment.defaults());
        }

        /** Both included. */
        public Builder seeds(long first, long last) {
            checkArgument(first <= last, "the first seed must not be above the last, got %s..%s", first, last);
            firstSeed = first;
            lastSeed = last;
            return this;
        }

        /** Replaces one of the {@link Experiment#defaults}. */
        public Builder argument(String name, Object value) {
            if (!arguments.containsKey(name)) {
                throw new IllegalArgumentException(
                        experiment.name() + ": " + Names.unknown("argument", name, arguments.keySet()));
            }
            arguments.put(name, text(value));
            return this;
        }

        /** Sets a content value for every run, as {@link Scenario.Builder#set} does. */
        public Builder set(String key, Object value) {
            overrides.put(key.strip(), text(value));
            return this;
        }

        /** Tries each of these values for a key, with each value of every other varied key. */
        public Builder vary(String key, Object... values) {
            List<String> texts = Stream.of(values).map(Builder::text).toList();
            checkArgument(!texts.isEmpty() && !texts.contains(""), "%s is missing a value to try", key);
            checkArgument(Set.copyOf(texts).size() == texts.size(), "%s has a value twice in %s", key, texts);
            checkArgument(
                    grid.keySet().stream().map(Names::fold).noneMatch(Names.fold(key)::equals),
                    "%s is varied twice; give all its values at once",
                    key);
            grid.put(key.strip(), texts);
            return this;
        }

        /** From 1 to 1,024; one for each core by default. On a cluster, each worker has its own number. */
        public Builder threads(int count) {
            threads = checkThreads(count);
            return this;
        }

        /**
         * Plays on the {@link Worker}s of a cluster, not in this process. It needs Hazelcast on the class path.
         *
         * @param addresses of one or more of the workers, as {@code host} or {@code host:port}
         */
        public Builder cluster(String... addresses) {
            checkArgument(addresses.length > 0, "give the address of at least one worker");
            cluster = Addresses.checked(addresses);
            return this;
        }

        /** Writes each run to this file as it ends. If the file holds the start of this sweep, it is continued. */
        public Builder csv(Path file) {
            csv = file;
            return this;
        }

        public Builder progress(Listener progress) {
            listener = progress;
            return this;
        }

        /**
         * Builds and checks the scenario of every setting. Nothing is played or written yet.
         *
         * @throws ContentException for the first setting that is wrong
         */
        public Sweep build() {
            return new Sweep(this);
        }

        private Plan plan() {
            double settings = grid.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
            checkArgument(settings <= MAX_SETTINGS, "the grid is above the limit of %s settings", MAX_SETTINGS);
            long span = lastSeed - firstSeed;
            double rows = settings * (span + 1.0);
            checkArgument(span >= 0 && rows <= MAX_RUNS, "the sweep is above the limit of %s runs", MAX_RUNS);

            Map<String, String> given = ImmutableMap.copyOf(arguments);
            Map<String, String> shared = ImmutableMap.copyOf(overrides);
            List<Map<String, String>> points = points();
            List<Trial> trials = points.stream()
                    .map(setting -> new Trial(experiment, given, shared, setting, firstSeed))
                    .toList();
            trials.get(0).checkKeys(firstSeed);
            List<String> measures = measuresOf(trials);
            List<Recipe> recipes = IntStream.range(0, points.size())
                    .mapToObj(i -> new Recipe(
                            experiment.name(),
                            given,
                            shared,
                            points.get(i),
                            measures,
                            firstSeed,
                            trials.get(i).contentHash()))
                    .toList();
            return new Plan(recipes, trials, (int) rows);
        }

        private List<Map<String, String>> points() {
            List<List<Map.Entry<String, String>>> axes = new ArrayList<>();
            grid.forEach((key, values) -> axes.add(Lists.transform(values, value -> Map.entry(key, value))));
            return Lists.transform(Lists.cartesianProduct(axes), ImmutableMap::copyOf);
        }

        private static List<String> measuresOf(List<Trial> trials) {
            Set<String> names = new LinkedHashSet<>();
            trials.forEach(trial -> names.addAll(trial.measures()));
            for (String taken : RunFile.OWN_COLUMNS) {
                checkArgument(!names.contains(taken), "every sweep has a column \"%s\"; rename the measure", taken);
            }
            names.add(Measures.TICKS);
            return List.copyOf(names);
        }

        private static String text(Object value) {
            if (value instanceof Float number) {
                return Decimals.format(number);
            }
            if (value instanceof Double number) {
                return Decimals.format(number);
            }
            checkArgument(
                    value instanceof String || value instanceof Number || value instanceof Boolean,
                    "a value must be a string, number or boolean, got %s",
                    value);
            return value.toString().strip();
        }
    }

    static int checkThreads(int count) {
        checkArgument(count >= 1 && count <= MAX_THREADS, "threads must be from 1 to %s, got %s", MAX_THREADS, count);
        return count;
    }
}
