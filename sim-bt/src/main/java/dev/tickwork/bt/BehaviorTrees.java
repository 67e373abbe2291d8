package dev.tickwork.bt;

import dev.tickwork.content.Node;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;

/** The plugin that turns each entry of a scenario's {@code "trees"} into a mind of that name. */
public final class BehaviorTrees implements Plugin {
    @Override
    public void install(Setup setup) {
        setup.leaf("Check", use -> {
            Expression.Truth condition = setup.expressions().truth(use.get("if"));
            return (Condition) slot -> condition.test(slot, -1);
        });
        setup.leaf("Set", use -> {
            Expression.Truth effect = setup.expressions().effect(use.get("do"));
            return (Condition) slot -> effect.test(slot, -1);
        });
        setup.section("trees", trees -> {
            for (Node tree : trees.members()) {
                setup.minds().define(tree.name(), fields -> new TreeCompiler(setup.leaves(), fields).compile(tree));
            }
        });
    }
}
