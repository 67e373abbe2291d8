package dev.tickwork.tools.sweep;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;

/**
 * Every run of a sweep, in order: each setting of the first seed, then each of the next. So an unfinished sweep has
 * tried all its settings equally, and one with more seeds continues one with fewer.
 *
 * @param recipes one for each setting
 * @param trials in the same order
 */
record Plan(List<Recipe> recipes, List<Trial> trials, int rows) {
    Job job(int row) {
        Recipe recipe = recipes.get(row % recipes.size());
        return new Job(row, recipe, recipe.firstSeed() + row / recipes.size());
    }

    Run play(Job job) {
        return trials.get(job.row() % trials.size()).play(job);
    }

    List<String> keys() {
        return List.copyOf(recipes.get(0).setting().keySet());
    }

    List<String> measures() {
        return recipes.get(0).measures();
    }

    /** Names the sweep, such as {@code village-5f0c19a2b7d4}. Equal only for sweeps whose rows may share a file. */
    String fingerprint() {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Recipe recipe : recipes) {
            hasher.putUnencodedChars(ClusterMessages.writeRecipe(recipe));
        }
        return recipes.get(0).experiment() + "-" + hasher.hash().toString().substring(0, 12);
    }
}
