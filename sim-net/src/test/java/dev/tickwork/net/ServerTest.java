package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.net.link.Connection;
import dev.tickwork.world.Phase;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rooms, and how players come into them and leave. */
class ServerTest {
    @Test
    void oneSocketServesRoomsChosenAtAdmission() {
        Lan lan = new Lan("{}");
        ServerRoom other = lan.open(lan.game.start(2));
        lan.server.admit((from, ticket) -> ticket.isEmpty()
                ? Server.Entry.refuse("say a room")
                : Server.Entry.into(ticket.equals("b") ? other : lan.room));
        Client refused = lan.dial(lan.game, Lan.FAR, "");
        Client patched = lan.dial(Lan.builder("{'network': {'radius': 9}}").build(), Lan.FAR, "a");
        Client inOther = lan.dial(lan.game, Lan.FAR, "b");
        lan.dial(lan.game, Lan.FAR, "a");
        lan.play(2);

        assertThat(refused.reason()).contains("say a room");
        assertThat(patched.reason()).contains("content");
        assertThat(Stream.of(lan.room, other).map(room -> room.players().get(0).ticket()))
                .containsExactly("a", "b");
        other.close("round over");
        lan.play(1);
        assertThat(inOther.reason()).contains("round over");
        assertThat(lan.room.players()).hasSize(1);
    }

    @Test
    void aClientThatVanishesIsTimedOutAndItsEntityGoes() {
        Lan lan = new Lan("{}");
        Client stays = lan.join(Lan.FAR);
        Client vanishes = lan.join(Lan.FAR);
        Player player = lan.room.players().get(1);
        lan.clients.remove(vanishes);

        lan.play(20);

        assertThat(player.reason()).contains("timed out");
        assertThat(stays.simulation().entities("walker")).containsExactly(stays.entity());
    }

    @Test
    void aRoomThatThrowsIsClosedAndTheOthersGoOn() {
        Lan lan = new Lan(
                "{}",
                setup -> setup.system("boom", Phase.COMBAT, setup.tag("coin"), slots -> {
                    throw new IllegalStateException("boom");
                }));
        Client client = lan.join(Lan.FAR);
        ServerRoom other = lan.open(lan.game.start(2));
        lan.sim.spawn("coin", 1, 1);

        assertThatThrownBy(lan::tick).hasMessageContaining("boom");
        lan.play(1);

        assertThat(client.state()).isEqualTo(Connection.State.CLOSED);
        assertThat(other.simulation().tick()).isGreaterThan(50);
    }
}
