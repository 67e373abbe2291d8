package dev.tickwork.tools.sweep;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableSet;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.content.ContentException;
import dev.tickwork.world.SimulationException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** An experiment under one setting, with its content built and checked. It plays on any number of threads. */
final class Trial {
    private static final int LONGEST_ERROR = 500;

    /** The JVM drops the message of these once it has compiled the code that throws them. */
    private static final ImmutableSet<Class<?>> WITH_FICKLE_MESSAGE = ImmutableSet.of(
            NullPointerException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ArrayStoreException.class,
            ClassCastException.class);

    private final Experiment experiment;
    private final Map<String, String> arguments;
    private final Map<String, String> overrides;
    private final Map<String, String> setting;
    private final Scenario first;

    Trial(
            Experiment experiment,
            Map<String, String> arguments,
            Map<String, String> overrides,
            Map<String, String> setting,
            long firstSeed) {
        this.experiment = experiment;
        this.arguments = arguments;
        this.overrides = overrides;
        this.setting = setting;
        this.first = build(firstSeed);
    }

    private Scenario.Builder unvaried(long seed) {
        Scenario.Builder builder = experiment.scenario(arguments, seed);
        overrides.forEach(builder::set);
        return builder;
    }

    private Scenario build(long seed) {
        Scenario.Builder builder = unvaried(seed);
        setting.forEach(builder::set);
        return builder.build();
    }

    void checkKeys(long seed) {
        setting.forEach((key, value) -> KeyCheck.refuseNewName(() -> unvaried(seed), key, value));
    }

    String contentHash() {
        return HexFormat.of().toHexDigits(first.contentHash());
    }

    List<String> measures() {
        return experiment.measures(first);
    }

    /** What the game throws becomes the run's error. Running out of memory is the machine's fault, and is thrown. */
    Run play(Job job) {
        List<String> names = job.recipe().measures();
        try {
            Simulation sim = (experiment.dependsOnSeed() ? build(job.seed()) : first).start(job.seed());
            Measures measures = new Measures(names);
            experiment.run(sim, arguments, measures);
            measures.record(Measures.TICKS, (double) sim.tick());
            return new Run(job, measures, HexFormat.of().toHexDigits(sim.hash()), "");
        } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
            return new Run(job, new Measures(names), "", describe(thrown));
        }
    }

    /** One line, which is the same whenever and wherever the run is played. */
    private static String describe(Throwable thrown) {
        boolean explainsItself = thrown instanceof SimulationException || thrown instanceof ContentException;
        String text = explainsItself ? String.valueOf(thrown.getMessage()) : thrown.toString();
        Throwable root = Throwables.getRootCause(thrown);
        if (WITH_FICKLE_MESSAGE.contains(root.getClass())) {
            text = text.replace(root.toString(), root.getClass().getName());
        }
        return text.replaceAll("\\R", " ")
                .codePoints()
                .limit(LONGEST_ERROR)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
