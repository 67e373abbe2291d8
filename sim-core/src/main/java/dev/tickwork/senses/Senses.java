package dev.tickwork.senses;

import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;

/** Gives each entity that has {@code "sight"} a target: the nearest that it looks for, in range and in plain view. */
public final class Senses {
    /** Built in. */
    public static final Plugin PLUGIN = setup -> setup.provide(Senses.class, new Senses(setup));

    private record Sight(float range, Neighbours sought) {}

    private final Trait<Sight> sights;
    private final EntityColumn target;
    private final Neighbours.Filter isVisible;

    private Senses(Setup setup) {
        Space space = setup.space();
        Component hidden = setup.tag("hidden");
        isVisible = (slot, other) -> !hidden.has(other) && space.canSee(slot, other);
        sights = setup.trait(
                "sight",
                (prefab, sight) -> new Sight(
                        sight.get("range").positive(),
                        space.neighbours(setup.world().definitions().tag(sight.get("seeks")))));
        target = sights.holders().entities("target");
        setup.system("sight", Phase.SENSES, sights.holders(), this::look);
        setup.condition("HasTarget", slot -> target(slot) >= 0);
        setup.expressions().qualifier("target", (self, other) -> target(self));
    }

    /** The slot of an entity's target, or -1. */
    public int target(int slot) {
        return target.slot(slot);
    }

    private void look(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Sight sight = sights.get(slot);
            target.point(slot, sight.sought.nearest(slot, sight.range, isVisible));
        }
    }
}
