package dev.tickwork.dungeon;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression.Truth;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;

/** The prefab key {@code "pickup"}: a thing that does something to whoever touches it, and is then gone. */
final class Pickups {
    private record Pickup(Neighbours takers, Neighbours.Filter mayTake, Truth effect) {}

    /** How far apart two bodies may be and still touch, in cells. */
    private static final float TOUCH = 0.1f;

    private final World world;
    private final Space space;
    private final Trait<Pickup> pickups;

    private Pickups(Setup setup) {
        world = setup.world();
        space = setup.space();
        pickups = setup.trait("pickup", (prefab, node) -> read(setup, node));
    }

    static void install(Setup setup) {
        Pickups all = new Pickups(setup);
        setup.system("pickups", Phase.COMBAT, all.pickups.holders(), all::handOut);
    }

    private static Pickup read(Setup setup, Node node) {
        Space space = setup.space();
        World world = setup.world();
        Truth allowed = setup.expressions().truth(node.get("if").or(true));
        Node effect = node.get("do");
        return new Pickup(
                space.neighbours(world.definitions().tag(node.get("by"))),
                (item, taker) -> space.distance(item, taker) <= space.radius(item) + space.radius(taker) + TOUCH
                        && !world.isLeaving(taker)
                        && space.canSee(item, taker)
                        && allowed.test(taker, item),
                effect.isPresent() ? setup.expressions().effect(effect) : (taker, item) -> true);
    }

    private void handOut(Slots items) {
        for (int item = items.first(); item >= 0; item = items.after(item)) {
            Pickup pickup = pickups.get(item);
            float reach = space.radius(item) + space.largestRadius() + TOUCH;
            int taker = pickup.takers().nearest(item, reach, pickup.mayTake());
            if (taker >= 0) {
                pickup.effect().test(taker, item);
                world.events().emit(new PickedUp(world.store().handle(taker), String.valueOf(world.prefabOf(item))));
                world.remove(item);
            }
        }
    }
}
