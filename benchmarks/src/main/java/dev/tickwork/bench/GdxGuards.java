package dev.tickwork.bench;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.TextFile;
import java.util.ArrayList;
import java.util.List;

/** The guards on gdx-ai: the file is parsed once and the tree cloned for each, as its tree library does. */
public final class GdxGuards implements Guards {
    /** Plain fields, so that a stat costs the peer no further step through memory. */
    public static final class Agent {
        private float health;
        private float food;
        private float energy;
        private float danger;

        float get(int stat) {
            return stat == 0 ? health : stat == 1 ? food : stat == 2 ? energy : danger;
        }

        void add(int stat, float amount) {
            switch (stat) {
                case 0 -> health += amount;
                case 1 -> food += amount;
                case 2 -> energy += amount;
                default -> danger += amount;
            }
        }
    }

    public abstract static class StatTask extends LeafTask<Agent> {
        @TaskAttribute
        public int stat;

        @TaskAttribute
        public float amount;

        @Override
        protected Task<Agent> copyTo(Task<Agent> task) {
            ((StatTask) task).stat = stat;
            ((StatTask) task).amount = amount;
            return task;
        }
    }

    public static final class Below extends StatTask {
        @Override
        public Task.Status execute() {
            return getObject().get(stat) < amount ? Task.Status.SUCCEEDED : Task.Status.FAILED;
        }
    }

    public static final class Above extends StatTask {
        @Override
        public Task.Status execute() {
            return getObject().get(stat) > amount ? Task.Status.SUCCEEDED : Task.Status.FAILED;
        }
    }

    public static final class Change extends StatTask {
        @Override
        public Task.Status execute() {
            getObject().add(stat, amount);
            return Task.Status.SUCCEEDED;
        }
    }

    public static final class Work extends StatTask {
        @TaskAttribute
        public int ticks;

        private int done;

        @Override
        public void start() {
            done = 0;
        }

        @Override
        public Task.Status execute() {
            if (++done < ticks) {
                return Task.Status.RUNNING;
            }
            getObject().add(stat, amount);
            return Task.Status.SUCCEEDED;
        }

        @Override
        protected Task<Agent> copyTo(Task<Agent> task) {
            ((Work) task).ticks = ticks;
            return super.copyTo(task);
        }
    }

    private final List<BehaviorTree<Agent>> trees = new ArrayList<>();

    GdxGuards(int count) {
        String text = TextFile.read(ContentSource.beside(GdxGuards.class), "guard.tree")
                .text();
        BehaviorTree<Agent> archetype = new BehaviorTreeParser<Agent>().parse(text, null);
        for (int i = 0; i < count; i++) {
            Agent agent = new Agent();
            for (int stat = 0; stat < STATS; stat++) {
                agent.add(stat, Guards.startingValue(i, stat));
            }
            BehaviorTree<Agent> tree = (BehaviorTree<Agent>) archetype.cloneTask();
            tree.setObject(agent);
            trees.add(tree);
        }
    }

    @Override
    public void tick() {
        for (int i = 0; i < trees.size(); i++) {
            trees.get(i).step();
        }
    }

    @Override
    public float stat(int agent, int stat) {
        return trees.get(agent).getObject().get(stat);
    }
}
