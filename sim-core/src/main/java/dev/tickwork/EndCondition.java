package dev.tickwork;

import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Phase;
import dev.tickwork.world.World;

/** The scenario's {@code "end"}, checked once each tick is otherwise complete. */
final class EndCondition {
    private final Component over;

    private EndCondition(Component over) {
        this.over = over;
    }

    static void install(Setup setup) {
        World world = setup.world();
        EndCondition end = new EndCondition(setup.component("over"));
        setup.provide(EndCondition.class, end);
        setup.section("end", source -> {
            Expression.Truth condition = setup.expressions().truthAboutWorld(source.or(false));
            setup.system("end", Phase.REVIEW, () -> {
                if (!end.isMet() && condition.test(Entity.WORLD, -1)) {
                    end.over.add(Entity.WORLD);
                    world.events().emit(new Ended(world.tick()));
                }
            });
        });
    }

    boolean isMet() {
        return over.has(Entity.WORLD);
    }
}
