package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Combat;
import dev.tickwork.grid.Grid;
import dev.tickwork.motion.Steering;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Transport;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.Command;
import dev.tickwork.world.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A small game, its server and its clients, on simulated time. */
final class Lan {
    static final int TICK_RATE = 60;
    static final Conditions FAR = Conditions.PERFECT.withDelay(0.1f);

    record Shout(long entity, String text) implements Command {}

    record Shouted(long entity, String text) {}

    record Hit(long victim) {}

    final MemoryNetwork network = new MemoryNetwork();
    final Transport socket = network.open();
    final Server server = new Server(socket, 8);
    final Scenario game;
    final Simulation sim;
    final ServerRoom room;
    final List<Client> clients = new ArrayList<>();
    final List<SimulatedLink> links = new ArrayList<>();

    /** Close to where nanoseconds wrap. */
    long now = Long.MAX_VALUE - 3_000_000_000L;

    Lan(String more, Plugin... plugins) {
        game = builder(more).use(plugins).build();
        sim = game.start(1);
        room = open(sim);
    }

    ServerRoom open(Simulation another) {
        return server.open(another)
                .onJoin(player -> player.control(another.spawn("walker", 5.5f, 2.5f + 3 * player.number())));
    }

    static Scenario.Builder builder(String more) {
        return Scenario.builder()
                .use(Replication.PLUGIN, Lan::install)
                .map(new Grid(200, 40, (x, y) -> x != 20 || y > 10))
                .json("""
                        {"tickRate": 60, "stats": {"health": {"min": 0, "max": 100}, "gold": {}},
                         "prefabs": {"walker": {"speed": 10, "tags": ["intangible"], "stats": {"health": 100, "gold": 0}},
                                     "crate": {"stats": {"health": 50}}, "coin": {}},
                         "network": {"share": {"stat:health": {"range": [0, 100], "step": 1}, "stat:gold": {"audience": "owner"}},
                                     "predict": ["walk", "wishes", "crowd"]}}""")
                .json(more.replace('\'', '"'));
    }

    private static void install(Setup setup) {
        Replication net = setup.require(Replication.class);
        FloatColumn x = net.input("x", -1, 1, 0.1f);
        FloatColumn y = net.input("y", -1, 1, 0.1f);
        FloatColumn aim = net.input("aim", 0, 360, 0.1f);
        FloatColumn fire = net.button("fire");
        Steering steering = setup.require(Steering.class);
        setup.system("walk", Phase.MINDS, setup.tag("walker"), slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                if (!setup.minds().isHeld(slot)) {
                    steering.steer(slot, 10 * x.get(slot), 10 * y.get(slot));
                }
            }
        });
        Hindsight hindsight = net.hindsight(setup.stat("health").holders(), 0.5f);
        Combat combat = setup.require(Combat.class);
        setup.system("fire", Phase.COMBAT, net.withInput(), slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                double radians = Math.toRadians(aim.get(slot));
                if (fire.get(slot) > 0) {
                    hindsight.asSeenBy(
                            slot,
                            shooter -> setup.world()
                                    .events()
                                    .emit(new Hit(setup.world()
                                            .store()
                                            .handle(combat.shoot(
                                                    shooter,
                                                    (float) StrictMath.cos(radians),
                                                    (float) StrictMath.sin(radians),
                                                    50,
                                                    0)))));
                }
            }
        });
        Codec<Shout> shout = Codec.of(
                (command, out) -> {
                    out.writeLong(command.entity);
                    out.writeUTF(command.text);
                },
                in -> new Shout(in.readLong(), in.readUTF()));
        setup.command("Shout", Shout.class, shout, command -> {
            setup.world().events().emit(new Shouted(command.entity, command.text));
            return null;
        });
        net.command(Shout.class, Delivery.reliable("talk", 0), Shout::entity);
        net.event(
                Shouted.class,
                shout.as(said -> new Shouted(said.entity, said.text), heard -> new Shout(heard.entity, heard.text)),
                Delivery.reliable("talk", 0),
                Audience.VIEWERS,
                Shouted::entity);
    }

    Client dial(Scenario scenario, Conditions conditions, String ticket) {
        SimulatedLink link = new SimulatedLink(network.open(), conditions, links.size());
        Client client = new Client(scenario, link, socket.address(), ticket, now);
        links.add(link);
        clients.add(client);
        return client;
    }

    /** Returns once the client has its entity. */
    Client join(Conditions conditions) {
        Client client = dial(game, conditions, "");
        for (int i = 0; i < 10 * TICK_RATE && client.entity() == Entity.NONE; i++) {
            tick();
        }
        assertThat(client.entity()).as(client.reason()).isNotEqualTo(Entity.NONE);
        return client;
    }

    void tick() {
        now += 1_000_000_000L / TICK_RATE + 1;
        server.update(now);
        clients.forEach(client -> client.update(now));
    }

    void play(double seconds) {
        play(seconds, () -> {});
    }

    void play(double seconds, Runnable afterEachTick) {
        for (long left = Math.round(seconds * TICK_RATE); left > 0; left--) {
            tick();
            afterEachTick.run();
        }
    }

    /** Spawns, moves, hurts and removes at random, so that slots are reused between snapshots. */
    void churn(Random random) {
        long[] crates = sim.entities("crate");
        long crate = crates.length == 0 ? Entity.NONE : crates[random.nextInt(crates.length)];
        switch (random.nextInt(crates.length > 150 ? 4 : 5)) {
            case 0 -> sim.send(new Remove(crate));
            case 1 -> sim.send(new SetPosition(crate, random.nextInt(2) + 30.5f, 3.5f));
            case 2 -> sim.send(new SetStat(crate, "health", 1 + random.nextInt(2)));
            case 3 -> Arrays.stream(sim.entities("coin")).forEach(coin -> sim.send(new Remove(coin)));
            default ->
                IntStream.range(0, 4)
                        .forEach(i -> sim.spawn(
                                random.nextBoolean() ? "crate" : "coin",
                                random.nextFloat() * 199,
                                random.nextFloat() * 39));
        }
    }

    /** Every entity with a tag is on the client, with its handle, and within half a step. */
    void assertMirrored(Client client, String... tags) {
        Simulation view = client.simulation();
        for (String tag : tags) {
            assertThat(view.entities(tag)).as(tag).isEqualTo(sim.entities(tag));
            for (long entity : sim.entities(tag)) {
                assertThat(view.x(entity)).isCloseTo(sim.x(entity), within(0.0051f));
                assertThat(view.y(entity)).isCloseTo(sim.y(entity), within(0.0051f));
                assertThat(view.stat(entity, "health")).isCloseTo(sim.stat(entity, "health"), within(0.5f));
            }
        }
    }
}
