package dev.tickwork.examples.arena;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.combat.Exploded;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Place;
import dev.tickwork.net.Delivery;
import dev.tickwork.net.Replication;
import dev.tickwork.net.Server;
import dev.tickwork.net.ServerRoom;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Events;
import dev.tickwork.world.World;
import java.util.List;

/** The arena. Its numbers are in {@code arena.json}, and the same scenario serves the server and every client. */
public final class Arena {
    public static final int TICK_RATE = 60;
    private static final int LONGEST_NAME = 32;

    /** The overlay of shots and blasts. */
    static final String WEAPONS = "Weapons";

    /** Joins and leaves can wait. */
    static final Delivery ROSTER = Delivery.reliable("roster", 0.5f);

    static final Delivery FIGHT = Delivery.reliable("fight", 0.25f);

    /** An entity's handle, in two bytes while the world is small. */
    static final Codec<Long> HANDLE = Codec.of(
            (entity, out) -> {
                Codec.COUNT.write(Entity.slot(entity), out);
                // A server may name any generation, and a count has no sign.
                Codec.COUNT.write(Entity.generation(entity) & Integer.MAX_VALUE, out);
            },
            in -> Entity.of(Codec.COUNT.read(in), Codec.COUNT.read(in)));

    /** A player has come. All in the room are told, the newcomer too. */
    public record Joined(long entity, String name) {}

    /** A player has left or timed out. */
    public record Left(long entity, String name) {}

    private Arena() {}

    /** The shipped game. Give it any other map, up to 256 cells a side, with {@code map}. */
    public static Scenario.Builder builder() {
        return Scenario.builder()
                .use(
                        Replication.PLUGIN,
                        Arena::requirePrefabs,
                        Controls::new,
                        Grenades::new,
                        SpawnPoints::install,
                        Arena::sendEvents)
                .load(ContentSource.beside(Arena.class), "arena.json");
    }

    /** Opens a room for an arena's simulation, and has the server admit to it all whose ticket is a fit name. */
    public static ServerRoom open(Server server, Simulation sim) {
        Events events = sim.get(World.class).events();
        ServerRoom room = server.open(sim)
                .onJoin(player -> {
                    player.control(SpawnPoints.spawnPlayer(sim, player.number()));
                    events.emit(new Joined(player.entity(), player.ticket()));
                })
                .onLeave(player -> {
                    sim.send(new Remove(player.entity()));
                    events.emit(new Left(player.entity(), player.ticket()));
                });
        server.admit((from, name) -> isFit(name)
                ? Server.Entry.into(room)
                : Server.Entry.refuse("a name has 1 to " + LONGEST_NAME + " characters, and no control character"));
        return room;
    }

    private static boolean isFit(String name) {
        return !name.isBlank()
                && name.codePointCount(0, name.length()) <= LONGEST_NAME
                && name.chars().noneMatch(Character::isISOControl);
    }

    private static void requirePrefabs(Setup setup) {
        for (String name : List.of("player", "grenade", SpawnPoints.PREFAB)) {
            if (!setup.peek("prefabs").get(name).isPresent()) {
                throw new ContentException(Place.of("prefabs"), "an arena needs the prefab \"" + name + "\"; keep it");
            }
        }
    }

    private static void sendEvents(Setup setup) {
        Replication net = setup.require(Replication.class);
        Codec<Joined> joined = Codec.of(
                (event, out) -> {
                    HANDLE.write(event.entity, out);
                    out.writeUTF(event.name);
                },
                in -> new Joined(HANDLE.read(in), in.readUTF()));
        Codec<Left> left =
                joined.as(read -> new Left(read.entity, read.name), event -> new Joined(event.entity, event.name));
        Codec<Died> died = Codec.of(
                (event, out) -> {
                    HANDLE.write(event.entity(), out);
                    out.writeUTF(event.prefab());
                    HANDLE.write(event.killer(), out);
                },
                in -> new Died(HANDLE.read(in), in.readUTF(), HANDLE.read(in)));
        Codec<Exploded> exploded = Codec.of(
                (event, out) -> {
                    HANDLE.write(event.attacker(), out);
                    out.writeFloat(event.x());
                    out.writeFloat(event.y());
                    out.writeFloat(event.radius());
                },
                in -> new Exploded(HANDLE.read(in), in.readFloat(), in.readFloat(), in.readFloat()));
        net.event(Joined.class, joined, ROSTER);
        net.event(Left.class, left, ROSTER);
        net.event(Died.class, died, FIGHT);
        net.event(Exploded.class, exploded, FIGHT);
    }
}
