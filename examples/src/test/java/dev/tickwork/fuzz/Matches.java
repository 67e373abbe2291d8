package dev.tickwork.fuzz;

import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.examples.arena.ThrowGrenade;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.SetCell;
import dev.tickwork.net.Client;
import dev.tickwork.net.Server;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.Tampering;
import dev.tickwork.net.link.Transport;
import dev.tickwork.net.rollback.Session;
import dev.tickwork.world.Command;
import java.util.List;
import java.util.stream.IntStream;

/** Short games in memory, whose datagrams are edited on the way. Nothing at all may be thrown. */
final class Matches {
    private static final long FRAME = 1_000_000_000L / Arena.TICK_RATE + 1;
    private static final int FRAMES = 40;
    private static final Scenario ARENA =
            Arena.builder().map(new Grid(16, 16, (x, y) -> x != 8 || y > 4)).build();
    private static final Scenario ROCKS = Scenario.builder()
            .json("{prefabs: {rock: {stats: {health: 1}}}, entities: [{prefab: rock, at: [1, 1]}]}")
            .build();

    private Matches() {}

    /** One edit that changes nothing, for each of the first datagrams of each kind of game. */
    static List<byte[]> seeds() {
        return IntStream.range(0, 128)
                .mapToObj(i -> new byte[] {(byte) (i / 2), 8, 0, 0, (byte) i})
                .toList();
    }

    /** The last byte picks the kind of game. Returns whether what one end did has reached the other. */
    static boolean play(byte[] edits) {
        return (edits.length > 0 && edits[edits.length - 1] % 4 == 1)
                ? betweenPeers(new MemoryNetwork(), new Tampering(edits))
                : onAServer(new MemoryNetwork(), new Tampering(edits));
    }

    private static boolean onAServer(MemoryNetwork network, Tampering tampering) {
        Transport door = tampering.on(network.open());
        Server server = new Server(door, 2);
        Simulation sim = ARENA.start(1);
        Arena.open(server, sim);
        Client client = new Client(ARENA, tampering.on(network.open()), door.address(), "name", 0);
        for (int frame = 0; frame < FRAMES; frame++) {
            client.input("moveX", frame % 3 - 1);
            client.input("fire", frame % 2);
            if (frame % 16 == 15) {
                client.send(new ThrowGrenade(client.entity(), 30));
                sim.send(new SetCell(2, frame / 16, Cell.WALL));
                sim.spawn("player", 4.5f, 4.5f);
            }
            server.update(frame * FRAME);
            client.update(frame * FRAME);
        }
        return client.simulation().entities("player").length > 1 && sim.entities("grenade").length > 0;
    }

    private static boolean betweenPeers(MemoryNetwork network, Tampering tampering) {
        Transport door = tampering.on(network.open());
        Simulation sim = ROCKS.start(1);
        long rock = sim.entities("rock")[0];
        List<Command> commands =
                List.of(new SetPosition(rock, 2, 2), new SetStat(rock, "health", 2), new Spawn("rock", 3, 3));
        List<Session> peers = List.of(
                Session.host(sim, door, 2), Session.join(ROCKS.start(1), tampering.on(network.open()), door.address()));
        for (int frame = 0; frame < FRAMES; frame++) {
            for (Session peer : peers) {
                if (peer.state() == Session.State.RUNNING) {
                    peer.send(commands.get(frame % commands.size()));
                }
                peer.update(frame * FRAME);
            }
        }
        return peers.get(1).confirmedTick() > FRAMES / 4;
    }
}
