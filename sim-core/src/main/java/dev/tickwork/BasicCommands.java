package dev.tickwork;

import dev.tickwork.content.Catalog;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Commands;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** The commands that every simulation takes. */
final class BasicCommands {
    private BasicCommands() {}

    static void install(Setup setup) {
        setup.command("Spawn", Spawn.class, Spawn.CODEC, command -> spawn(setup, command));
        setup.command(
                "Remove",
                Remove.class,
                Codec.LONG.as(Remove::new, Remove::entity),
                command -> remove(setup.world(), command));
        setup.command("SetPosition", SetPosition.class, SetPosition.CODEC, command -> setPosition(setup, command));
        setup.command("SetTag", SetTag.class, SetTag.CODEC, command -> setTag(setup.world(), command));
        setup.command("SetStat", SetStat.class, SetStat.CODEC, command -> setStat(setup.world(), command));
    }

    private static @Nullable String spawn(Setup setup, Spawn command) {
        Catalog<Prefab> prefabs = setup.world().definitions().prefabs();
        Prefab prefab = prefabs.find(command.prefab());
        if (prefab == null) {
            return prefabs.unknown(command.prefab());
        }
        String objection = setup.space().objection(prefab, command.x(), command.y());
        if (objection == null) {
            setup.space().spawn(prefab, command.x(), command.y(), slot -> {});
        }
        return objection;
    }

    private static @Nullable String remove(World world, Remove command) {
        int slot = world.store().find(command.entity());
        if (slot <= Entity.WORLD) {
            return Commands.lacks(command.entity(), slot, "is the world itself");
        }
        world.remove(slot);
        return null;
    }

    private static @Nullable String setPosition(Setup setup, SetPosition command) {
        int slot = setup.world().store().find(command.entity());
        if (slot <= Entity.WORLD) {
            return Commands.lacks(command.entity(), slot, "is the world itself");
        }
        String objection = setup.space().objection(command.x(), command.y());
        if (objection == null) {
            setup.space().teleport(slot, command.x(), command.y());
        }
        return objection;
    }

    private static @Nullable String setTag(World world, SetTag command) {
        int slot = world.store().find(command.entity());
        Component tag = world.definitions().tags().find(command.tag());
        if (tag == null) {
            return world.definitions().tags().unknown(command.tag());
        }
        if (slot < 0) {
            return Commands.lacks(command.entity(), slot, "");
        }
        if (command.present()) {
            tag.add(slot);
        } else {
            tag.remove(slot);
        }
        return null;
    }

    private static @Nullable String setStat(World world, SetStat command) {
        int slot = world.store().find(command.entity());
        Stat stat = world.definitions().stats().find(command.stat());
        if (stat == null) {
            return world.definitions().stats().unknown(command.stat());
        }
        if (!stat.holders().has(slot)) {
            return Commands.lacks(command.entity(), slot, "has no " + stat.name());
        }
        if (!Float.isFinite(command.value())) {
            return "a stat must be finite";
        }
        stat.set(slot, command.value());
        return null;
    }
}
