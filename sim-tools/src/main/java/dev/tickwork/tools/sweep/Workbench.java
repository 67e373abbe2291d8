package dev.tickwork.tools.sweep;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.tickwork.content.ContentException;
import dev.tickwork.tools.sweep.ClusterMessages.Answer;
import dev.tickwork.tools.sweep.ClusterMessages.Order;
import java.util.List;
import java.util.Map;

/** Answers a worker's orders from the experiments that it was started with. Safe on many threads. */
final class Workbench {
    private static final int KEPT_TRIALS = 256;

    /** Each sweep builds anew, since the content files may have been edited since the last. */
    private record Key(String sweep, Recipe recipe) {}

    private final String address;
    private final Map<String, Experiment> experiments;
    private final LoadingCache<Key, Trial> trials =
            CacheBuilder.newBuilder().maximumSize(KEPT_TRIALS).build(CacheLoader.from(key -> prepare(key.recipe())));

    Workbench(String address, Map<String, Experiment> experiments) {
        this.address = address;
        this.experiments = experiments;
    }

    /** Whatever stops the worker from playing an order is told to the sweep, which would otherwise wait for ever. */
    Answer answer(Order order) {
        try {
            Recipe recipe = ClusterMessages.readRecipe(order.recipe());
            Run run = trials.getUnchecked(new Key(order.sweep(), recipe))
                    .play(new Job(order.row(), recipe, order.seed()));
            return new Answer(order.sweep(), order.row(), "", run.cells());
        } catch (Throwable failure) {
            Throwable root = Throwables.getRootCause(failure);
            String cause = root instanceof SweepException || root instanceof ContentException
                    ? root.getMessage()
                    : root.toString();
            return new Answer(
                    order.sweep(), order.row(), "the worker at " + address + " cannot play: " + cause, List.of());
        }
    }

    private Trial prepare(Recipe recipe) {
        Experiment experiment = experiments.get(recipe.experiment());
        if (experiment == null) {
            throw new SweepException("it was started without \"" + recipe.experiment() + "\", and has "
                    + String.join(", ", experiments.keySet()));
        }
        Trial trial =
                new Trial(experiment, recipe.arguments(), recipe.overrides(), recipe.setting(), recipe.firstSeed());
        if (!trial.contentHash().equals(recipe.contentHash())) {
            throw new SweepException(
                    "it has other content for \"" + recipe.experiment() + "\"; give it the same files as the sweep");
        }
        return trial;
    }
}
