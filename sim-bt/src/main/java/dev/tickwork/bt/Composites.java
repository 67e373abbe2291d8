package dev.tickwork.bt;

import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Dice;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The built-in nodes that choose among several children and remember something. */
final class Composites {
    private Composites() {}

    static void install(Setup setup, Trees trees) {

        trees.composite("RandomSequence", use -> new Drawn(setup, use, Status.SUCCESS));
        trees.composite("RandomSelector", use -> new Drawn(setup, use, Status.FAILURE));
        trees.composite("RandomChoice", use -> new Drawn(setup, use, null));
        trees.composite("Utility", use -> new Utility(setup, use));
        trees.composite("Parallel", Parallel::new);
    }

    /** A sequence or selector that, unlike one compiled into jumps, can tell that all its children were skipped. */
    static Composite chain(CompositeUse use, Status onward, boolean resumes) {
        Branch[] children = use.children(1, Integer.MAX_VALUE).toArray(new Branch[0]);

        return slot -> {
            int resumed = resumes ? running(children, slot) : -1;
            Status atEnd = resumed < 0 ? Status.SKIPPED : onward;
            for (int i = Math.max(0, resumed); i < children.length; i++) {
                Status status = children[i].tick(slot);
                if (status == onward) {
                    atEnd = onward;
                } else if (status != Status.SKIPPED) {
                    return status;
                }
            }
            return atEnd;
        };
    }

    /** Which of children that run one at a time is running, or -1. */
    static int running(Branch[] children, int slot) {
        for (int i = 0; i < children.length; i++) {
            if (children[i].isRunning(slot)) {
                return i;
            }
        }
        return -1;
    }

    /** An expression that is written on each child. */
    private static Amount[] amounts(Setup setup, int count, IntFunction<Node> source) {
        return IntStream.range(0, count)
                .mapToObj(source)
                .map(setup.expressions()::amount)
                .toArray(Amount[]::new);
    }

    /** Draws the next child only when it is needed, so all that it remembers is which ones it has had. */
    private static final class Drawn implements Composite {
        private final Dice dice;
        private final Branch[] children;
        private final Amount[] weights;
        private final float[] odds;
        private final LongColumn tried;

        /** The status on which it draws again; null if it never does. */
        private final @Nullable Status onward;

        Drawn(Setup setup, CompositeUse use, @Nullable Status onward) {
            this.onward = onward;
            dice = setup.world().dice("tree");
            children = use.children(1, CompositeUse.MOST_TRACKED).toArray(new Branch[0]);
            weights = amounts(
                    setup,
                    children.length,
                    child -> use.ofChild(child, "weight").or(1));
            odds = new float[children.length];
            tried = use.longField();
        }

        @Override
        public void start(int slot) {
            tried.set(slot, 0);
        }

        @Override
        public Status tick(int slot) {
            int resumed = running(children, slot);
            boolean allSkipped = resumed < 0;
            for (int child = resumed < 0 ? draw(slot) : resumed; child >= 0; child = draw(slot)) {
                Status status = children[child].tick(slot);
                if (status != onward && status != Status.SKIPPED) {
                    return status;
                }
                allSkipped &= status == Status.SKIPPED;
            }
            return allSkipped && tried.get(slot) != 0 ? Status.SKIPPED : onward == null ? Status.FAILURE : onward;
        }

        private int draw(int slot) {
            for (int i = 0; i < children.length; i++) {
                float weight = (tried.get(slot) >>> i & 1) == 0 ? weights[i].get(slot, -1) : 0;
                odds[i] = weight > 0 ? Math.min(weight, Float.MAX_VALUE / children.length) : 0;
            }
            int child = dice.pick(slot, odds, odds.length);
            if (child >= 0) {
                tried.set(slot, tried.get(slot) | 1L << child);
            }
            return child;
        }
    }

    private static final class Utility implements Composite {
        private final Branch[] children;
        private final Amount[] scores;
        private final float[] untried;
        private final float loyalty;

        Utility(Setup setup, CompositeUse use) {
            children = use.children(1, Integer.MAX_VALUE).toArray(new Branch[0]);
            scores = amounts(setup, children.length, child -> use.ofChild(child, "score"));
            untried = new float[children.length];
            loyalty = use.get("loyalty").or(0).notNegative();
        }

        @Override
        public Status tick(int slot) {
            for (int i = 0; i < children.length; i++) {
                float score = scores[i].get(slot, -1);
                untried[i] = score > 0 && children[i].isRunning(slot) ? score + loyalty : score;
            }
            boolean anySkipped = false;
            boolean anyFailed = false;
            for (int child = takeBest(); child >= 0; child = takeBest()) {
                Status status = children[child].tick(slot);
                if (status == Status.SUCCESS || status == Status.RUNNING) {
                    return status;
                }
                anySkipped |= status == Status.SKIPPED;
                anyFailed |= status == Status.FAILURE;
            }
            return anySkipped && !anyFailed ? Status.SKIPPED : Status.FAILURE;
        }

        private int takeBest() {
            int best = -1;
            for (int i = 0; i < untried.length; i++) {
                best = untried[i] > (best < 0 ? 0 : untried[best]) ? i : best;
            }
            if (best >= 0) {
                untried[best] = 0;
            }
            return best;
        }
    }
}
