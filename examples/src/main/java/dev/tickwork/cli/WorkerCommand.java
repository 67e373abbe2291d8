package dev.tickwork.cli;

import dev.tickwork.examples.experiments.Experiments;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.SweepException;
import dev.tickwork.tools.sweep.Worker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork worker}. */
@Command(
        name = "worker",
        description = "Plays the runs of 'sweep --cluster' until it is stopped. For a trusted network only.",
        sortOptions = false)
final class WorkerCommand implements Callable<Integer> {
    private static final int POLL_MILLIS = 200;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SCENARIO", description = "Scenario files that it may play, besides the example games.")
    private List<Path> scenarios = new ArrayList<>();

    @Option(
            names = "--bind",
            paramLabel = "HOST[:PORT]",
            description = "Listen here; by default on 127.0.0.1, at the first free port from 5701 to 5703.")
    private String bind = "127.0.0.1";

    @Option(
            names = "--join",
            paramLabel = "HOST[:PORT]",
            split = ",",
            description = "Form a cluster with these workers.")
    private String[] others = {};

    @Option(names = "--threads", paramLabel = "N", description = "How many runs at once; one for each core by default.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private ExperimentOptions experiments;

    @Override
    public Integer call() {
        // Hazelcast prints advice before it reads its configuration, unless the whole process tells it not to.
        System.getProperties().putIfAbsent("hazelcast.logging.type", "none");
        List<Experiment> known = new ArrayList<>(experiments.byName().values());
        for (Path file : scenarios) {
            Experiment experiment = Experiments.of(file);
            experiment.scenario(experiment.defaults(), 1).build();
            known.add(experiment);
        }
        try (Worker worker =
                Worker.builder(known).bind(bind).join(others).threads(threads).start()) {
            announceChanges(worker);
        } catch (IllegalArgumentException | SweepException refused) {
            throw new ParameterException(spec.commandLine(), String.valueOf(refused.getMessage()), refused);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Tickwork.DONE;
    }

    private void announceChanges(Worker worker) throws InterruptedException {
        for (int told = 0; ; Thread.sleep(POLL_MILLIS)) {
            int size = worker.clusterSize();
            if (size != told) {
                spec.commandLine()
                        .getOut()
                        .println("Listening at " + worker.address() + ". Workers in the cluster: " + size + ".");
                told = size;
            }
        }
    }
}
