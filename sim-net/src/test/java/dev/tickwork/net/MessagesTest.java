package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Ended;
import dev.tickwork.Remove;
import dev.tickwork.SetStat;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Command;
import dev.tickwork.world.Spawned;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    record Beep(long entity) implements Command {}

    private final List<Long> beeps = new ArrayList<>();
    private final Lan lan = new Lan("{'network': {'radius': 20}}", setup -> {
        Replication net = setup.require(Replication.class);
        net.event(
                Spawned.class,
                Codec.LONG.as(entity -> new Spawned(entity, "sent"), Spawned::entity),
                Delivery.reliable("news", 0.1f),
                Audience.VIEWERS,
                Spawned::entity);
        setup.command("Beep", Beep.class, Codec.LONG.as(Beep::new, Beep::entity), beep -> {
            beeps.add(setup.world().tick());
            return null;
        });
        net.command(Beep.class, Delivery.UNRELIABLE, Beep::entity);
    });

    @Test
    void anEventAboutANewEntityGoesToThoseWhoWillSeeItWhateverHadItsSlot() {
        lan.room.snapshotInterval(1);
        Client client = lan.join(Lan.FAR);
        List<Long> heard = new ArrayList<>();
        client.simulation().on(Spawned.class, spawned -> {
            if (spawned.prefab().equals("sent")) {
                heard.add(spawned.entity());
            }
        });
        long near = lan.sim.spawn("coin", 8, 8);
        lan.play(2);
        lan.sim.send(new Remove(near));
        lan.tick();
        long far = lan.sim.spawn("coin", 190, 8);
        lan.play(2);

        assertThat(Entity.slot(far)).isEqualTo(Entity.slot(near));
        assertThat(heard).containsExactly(near);
    }

    @Test
    void unreliableCommandsThatComeTooFastAreDroppedAndNotDelayed() {
        Client client = lan.join(Lan.FAR);
        lan.play(10, () -> IntStream.range(0, 3).forEach(i -> client.send(new Beep(client.entity()))));
        long stopped = lan.sim.tick();
        lan.play(5);

        assertThat(beeps).hasSizeGreaterThan(550).doesNotHaveDuplicates().allMatch(tick -> tick < stopped + 15);
    }

    @Test
    void aCommandAboveTheLimitIsRefusedAndTheChannelLivesOn() {
        Client client = lan.join(Lan.FAR);
        List<Lan.Shouted> heard = new ArrayList<>();
        client.simulation().on(Lan.Shouted.class, heard::add);

        assertThatThrownBy(() -> client.send(new Lan.Shout(client.entity(), "a".repeat(600))))
                .hasMessageContaining("at most 512");
        client.send(new Lan.Shout(client.entity(), "a"));
        lan.play(1);

        assertThat(heard).hasSize(1);
    }

    @Test
    void aPressBetweenTwoTicksLastsOneTick() {
        Client client = lan.join(Lan.FAR);
        List<Lan.Hit> shots = new ArrayList<>();
        lan.sim.on(Lan.Hit.class, shots::add);

        client.input("fire", 1);
        client.input("fire", 0);
        lan.play(1);

        assertThat(shots).hasSize(1);
    }

    @Test
    void aClientSeesTheWorldsStatsAndHearsTheEnd() {
        Lan scored = new Lan("{'world': {'stats': {'health': 1}}, 'end': 'world.health > 5'}");
        Client client = scored.join(Lan.FAR);
        List<Ended> heard = new ArrayList<>();
        client.simulation().on(Ended.class, heard::add);

        scored.sim.send(new SetStat(Entity.WORLD_HANDLE, "health", 9));
        scored.play(2);

        assertThat(client.simulation().stat(Entity.WORLD_HANDLE, "health")).isEqualTo(9);
        assertThat(heard).hasSize(1);
    }

    @Test
    void aTicketThatMakesTheDoormanThrowIsRefused() {
        lan.server.admit((from, ticket) ->
                Integer.parseInt(ticket) > 0 ? Server.Entry.into(lan.room) : Server.Entry.refuse("no"));
        Client client = lan.dial(lan.game, Lan.FAR, "one");

        lan.play(1);

        assertThat(client.reason()).contains("cannot read the ticket");
    }

    @Test
    void aHandleThatComesBackAfterARewindAsAnotherKindIsRebuilt() {
        Client client = lan.join(Lan.FAR);
        Snapshot before = lan.sim.snapshot();
        long crate = lan.sim.spawn("crate", 8, 8);
        lan.play(1);

        lan.sim.restore(before);
        assertThat(lan.sim.spawn("coin", 8, 8)).isEqualTo(crate);
        lan.play(1);

        lan.assertMirrored(client, "crate", "coin");
    }
}
