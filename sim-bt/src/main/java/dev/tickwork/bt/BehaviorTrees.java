package dev.tickwork.bt;

import dev.tickwork.bt.behavior3.Behavior3Nodes;
import dev.tickwork.bt.btcpp.DialectNodes;
import dev.tickwork.bt.gdx.Distributions;
import dev.tickwork.logic.Leaf;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import org.jspecify.annotations.Nullable;

/** The plugin that turns each entry of a scenario's {@code "trees"} into a mind of that name. */
public final class BehaviorTrees implements Plugin {
    /** Supplies leaves in place of a game's own, for tools that run a tree without the game. */
    @FunctionalInterface
    public interface StandIns {
        /**
         * A leaf for a node with no children, whose parameters then go unchecked; or null for the real one.
         *
         * @param isKnown whether a plugin offers a leaf of this name
         */
        @Nullable
        Leaf replace(Tree node, boolean isKnown);
    }

    private final @Nullable StandIns standIns;

    public BehaviorTrees() {
        this.standIns = null;
    }

    /** Also takes an unknown node that has children as a {@code MemorySequence}, and an unknown subtree as a leaf. */
    public BehaviorTrees(StandIns standIns) {
        this.standIns = standIns;
    }

    @Override
    public void install(Setup setup) {
        Trees trees = new Trees(setup, standIns);
        setup.provide(Trees.class, trees);
        Composites.install(setup, trees);
        Decorators.install(setup, trees);
        // The nodes that imported trees need, a line for each dialect.
        Distributions.install(setup);
        Behavior3Nodes.install(setup);
        DialectNodes.install(setup);
        setup.section("trees", trees::read);
    }
}
