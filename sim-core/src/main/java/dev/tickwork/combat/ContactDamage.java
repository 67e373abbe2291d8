package dev.tickwork.combat;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Dice;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.List;

/** Lets entities with {@code "contact"} hurt the nearest victim that they touch, then rest. */
final class ContactDamage {
    /** How far apart, in cells, two bodies may be and still count as touching. */
    private static final float REACH = 0.1f;

    private record Contact(float least, float most, int restTicks, int graceTicks, Neighbours victims) {}

    private final World world;
    private final Space space;
    private final Combat combat;
    private final Trait<Contact> contacts;
    private final LongColumn readyAt;
    private final LongColumn graceEndsAt;
    private final Dice dice;
    private final Neighbours.Filter isInReach;

    private ContactDamage(Setup setup, Combat combat) {
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.contacts = setup.trait("contact", (prefab, contact) -> read(contact));
        this.graceEndsAt = setup.component("contactGrace").longs("endsAt");
        this.dice = world.dice("contact");
        this.readyAt = contacts.holders().longs("readyAt");
        this.isInReach = (slot, other) -> combat.canHurt(slot, other)
                && graceEndsAt.get(other) <= world.tick()
                && space.distance(slot, other) <= space.radius(slot) + space.radius(other) + REACH
                && space.canSee(slot, other);
    }

    static void install(Setup setup, Combat combat) {
        ContactDamage damage = new ContactDamage(setup, combat);
        setup.system("contact", Phase.COMBAT, damage.contacts.holders(), damage::strike);
    }

    private Contact read(Node contact) {
        List<Node> damage = contact.get("damage").range();
        return new Contact(
                damage.get(0).notNegative(),
                damage.get(1).notNegative(),
                world.ticks(contact.get("every").or(1).positive()),
                world.ticks(contact.get("grace").or(0).notNegative()),
                space.neighbours(world.definitions().tag(contact.get("hurts"))));
    }

    private void strike(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (readyAt.get(slot) <= world.tick() && !combat.isDead(slot)) {
                Contact contact = contacts.get(slot);
                int victim =
                        contact.victims.nearest(slot, space.radius(slot) + space.largestRadius() + REACH, isInReach);
                if (victim >= 0) {
                    combat.damage(victim, dice.between(slot, contact.least, contact.most), slot);
                    readyAt.set(slot, world.tick() + contact.restTicks);
                    if (contact.graceTicks > 0) {
                        graceEndsAt.component().add(victim);
                        graceEndsAt.set(victim, world.tick() + contact.graceTicks);
                    }
                }
            }
        }
    }
}
