package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.util.Arrays;

/** The arena's players as flat objects under Kryo: the class registered, references off and the buffer reused. */
final class KryoPlayers {
    /** What a viewer is sent of an entity in the arena. */
    static final class Flat {
        int slot;
        int generation;
        int prefab;
        int teleports;
        float x;
        float y;
        float heading;
        float health;
        boolean hasHealth;
        boolean isDead;
        boolean isFiring;
    }

    final Kryo kryo = new Kryo();
    final Output out = new Output(1 << 16, -1);

    private final Melee melee;
    private final Flat[] flats;

    KryoPlayers(Melee melee) {
        this.melee = melee;
        flats = new Flat[melee.players.length];
        Arrays.setAll(flats, i -> new Flat());
        kryo.setReferences(false);
        kryo.register(Flat.class);
    }

    /** Brings the objects up to date. This is not timed, since a game that uses Kryo would hold them already. */
    void refresh() {
        Simulation sim = melee.sim;
        Space space = sim.get(Space.class);
        for (int i = 0; i < flats.length; i++) {
            long player = melee.players[i];
            Flat flat = flats[i];
            boolean isDead = sim.is(player, "dead");
            flat.slot = Entity.slot(player);
            flat.generation = Entity.generation(player);
            flat.prefab =
                    requireNonNull(sim.get(World.class).prefabOf(flat.slot)).index();
            flat.teleports += flat.isDead && !isDead ? 1 : 0;
            flat.x = sim.x(player);
            flat.y = sim.y(player);
            flat.heading = (float) Math.toDegrees(Math.atan2(space.headingY(flat.slot), space.headingX(flat.slot)));
            flat.health = sim.stat(player, "health");
            flat.hasHealth = true;
            flat.isDead = isDead;
            flat.isFiring = sim.is(player, "firing");
        }
    }

    /** Writes all the players for each client. Returns the bytes. */
    int encode(int clients) {
        int bytes = 0;
        for (int client = 0; client < clients; client++) {
            out.reset();
            for (Flat flat : flats) {
                kryo.writeObject(out, flat);
            }
            bytes += out.position();
        }
        return bytes;
    }
}
