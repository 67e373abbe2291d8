package dev.tickwork.examples.arena;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Entity;
import java.util.Arrays;
import java.util.stream.Stream;

/** Compares all that the arena shares between the server's world and a client's. */
final class Convergence {
    /** Half of each step in {@code arena.json} or by default, and a little for the rounding of floats. */
    private static final float POSITION = 0.0051f;

    private static final float DEGREES = 0.501f;
    private static final float HEALTH = 0.501f;

    private Convergence() {}

    static boolean holds(Simulation server, Simulation client) {
        return Stream.of("player", "grenade", "dead", "firing")
                        .allMatch(tag -> Arrays.equals(server.entities(tag), client.entities(tag)))
                && Stream.of("player", "grenade")
                        .flatMapToLong(tag -> Arrays.stream(server.entities(tag)))
                        .allMatch(entity -> standsAlike(server, client, entity))
                && Arrays.stream(server.entities("player"))
                        .allMatch(player ->
                                Math.abs(server.stat(player, "health") - client.stat(player, "health")) <= HEALTH);
    }

    private static boolean standsAlike(Simulation server, Simulation client, long entity) {
        return Math.abs(server.x(entity) - client.x(entity)) <= POSITION
                && Math.abs(server.y(entity) - client.y(entity)) <= POSITION
                && Math.abs(Math.IEEEremainder(heading(server, entity) - heading(client, entity), 360)) <= DEGREES;
    }

    private static double heading(Simulation sim, long entity) {
        Space space = sim.get(Space.class);
        int slot = Entity.slot(entity);
        return Math.toDegrees(StrictMath.atan2(space.headingY(slot), space.headingX(slot)));
    }
}
