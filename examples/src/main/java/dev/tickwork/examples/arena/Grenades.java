package dev.tickwork.examples.arena;

import dev.tickwork.combat.Blast;
import dev.tickwork.combat.Combat;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.Motion;
import dev.tickwork.motion.Steering;
import dev.tickwork.net.Delivery;
import dev.tickwork.net.Replication;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** Grenades, which slide the way they were thrown, and along walls, until their fuse has burnt. */
final class Grenades {
    /** In every packet until it is acknowledged, as a late grenade is a wasted one. */
    static final Delivery DELIVERY = Delivery.reliable("grenades", 0);

    private static final int BLAST = 0xB0FF6B6B;

    /** The server has carried out this command. */
    record Thrown(ThrowGrenade command) {}

    private final World world;
    private final Space space;
    private final Combat combat;
    private final Steering steering;
    private final FloatColumn speed;
    private final Prefab grenade;
    private final Blast blast;
    private final int fuseTicks;
    private final int ticksPerThrow;
    private final LongColumn readyAt;
    private final LongColumn burstsAt;
    private final EntityColumn thrower;

    Grenades(Setup setup) {
        world = setup.world();
        space = setup.space();
        combat = setup.require(Combat.class);
        steering = setup.require(Steering.class);
        speed = setup.require(Motion.class).speed();
        grenade = world.definitions().prefabs().get("grenade");
        Node rules = setup.peek("grenades");
        blast = new Blast(
                rules.get("radius").number(0.1f, 1000), rules.get("damage").notNegative(), 0);
        fuseTicks = world.ticks(rules.get("fuse").positive());
        ticksPerThrow = world.ticks(rules.get("every").positive());
        readyAt = setup.component("threw").longs("readyAt");
        Component fuse = setup.component("fuse");
        burstsAt = fuse.longs("burstsAt");
        thrower = fuse.entities("thrower");

        Codec<ThrowGrenade> codec = Codec.of(
                (command, out) -> {
                    Arena.HANDLE.write(command.entity(), out);
                    out.writeFloat(command.aim());
                },
                in -> new ThrowGrenade(Arena.HANDLE.read(in), in.readFloat()));
        setup.command("ThrowGrenade", ThrowGrenade.class, codec, this::apply);
        setup.require(Replication.class).command(ThrowGrenade.class, DELIVERY, ThrowGrenade::entity);
        setup.system("slide", Phase.MINDS, fuse, this::slide);
        setup.system("fuses", Phase.COMBAT, fuse, this::burn);
        setup.insights().overlay(Arena.WEAPONS, true, this::drawBlasts);
    }

    /** It goes by the prefab, as a client is not sent the fuses. */
    private void drawBlasts(Sketch sketch) {
        for (int slot = space.bodies().first(); slot >= 0; slot = space.bodies().after(slot)) {
            if (grenade.equals(world.prefabOf(slot))) {
                sketch.sector(space.x(slot), space.y(slot), blast.radius(), 0, 360, Sketch.faded(BLAST, 0.12f));
                sketch.ring(space.x(slot), space.y(slot), blast.radius(), BLAST);
            }
        }
    }

    private @Nullable String apply(ThrowGrenade command) {
        int slot = world.store().find(command.entity());
        if (slot < 0 || !space.bodies().has(slot) || combat.isDead(slot)) {
            return "only the living can throw";
        }
        if (!(command.aim() >= 0 && command.aim() <= 360)) {
            return "the aim must be from 0 to 360 degrees";
        }
        if (world.tick() < readyAt.get(slot)) {
            return "the next grenade is not ready";
        }
        readyAt.component().add(slot);
        readyAt.set(slot, world.tick() + ticksPerThrow);
        space.spawn(grenade, space.x(slot), space.y(slot), thrown -> {
            burstsAt.component().add(thrown);
            burstsAt.set(thrown, world.tick() + fuseTicks);
            thrower.set(thrown, command.entity());
            Controls.face(space, thrown, command.aim());
        });
        world.events().emit(new Thrown(command));
        return null;
    }

    private void slide(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            steering.steer(slot, speed.get(slot) * space.headingX(slot), speed.get(slot) * space.headingY(slot));
        }
    }

    private void burn(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (world.tick() >= burstsAt.get(slot)) {
                combat.blast(space.x(slot), space.y(slot), blast, thrower.slot(slot));
                world.remove(slot);
            }
        }
    }
}
