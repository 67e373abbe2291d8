package dev.tickwork.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Damaged;
import dev.tickwork.combat.Died;
import dev.tickwork.combat.Exploded;
import dev.tickwork.combat.Respawned;
import dev.tickwork.content.ContentException;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.net.Client;
import dev.tickwork.net.Server;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.Transport;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Rejected;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules, played through real clients on a perfect link. */
class ArenaTest {
    private final MemoryNetwork network = new MemoryNetwork();
    private final Transport socket = network.open();
    private final Server server = new Server(socket, 8);
    /** A wall stands at x = 30. */
    private final Scenario game =
            Arena.builder().map(new Grid(60, 40, (x, y) -> x != 30)).build();

    private final Simulation sim = game.start(1);
    private final List<Client> clients = new ArrayList<>();
    private long now;

    ArenaTest() {
        Arena.open(server, sim);
    }

    @Test
    void aPlayerWalksTenCellsASecondInAnyDirectionAndFacesItsAim() {
        Client ann = join(2, 2);
        ann.input("moveX", 1);
        ann.input("moveY", 1);
        ann.input("aim", 270);
        play(30);
        float x = sim.x(ann.entity());
        float y = sim.y(ann.entity());
        play(60);

        assertThat(Space.length(sim.x(ann.entity()) - x, sim.y(ann.entity()) - y))
                .isCloseTo(10, within(0.01f));
        assertThat(sim.get(Space.class).headingY(Entity.slot(ann.entity()))).isCloseTo(-1, within(1e-4f));
    }

    @Test
    void playersPassThroughEachOtherButNotThroughWalls() {
        Client ann = join(20, 5);
        Client bob = join(25, 5);
        ann.input("moveX", 1);
        play(120);

        assertThat(sim.x(ann.entity())).isCloseTo(29.6f, within(0.01f));
        assertThat(sim.y(ann.entity())).isEqualTo(5);
        assertThat(sim.x(bob.entity())).isEqualTo(25);
    }

    @Test
    void fiveShotsOfTwentyKillAndTheVictimIsBackWholeAfterFiveSeconds() {
        Client ann = join(5, 5);
        Client bob = join(15, 5);
        List<Long> hitAt = new ArrayList<>();
        List<Float> damage = new ArrayList<>();
        List<Died> heard = new ArrayList<>();
        List<Long> backAt = new ArrayList<>();
        sim.on(Damaged.class, hit -> {
            hitAt.add(sim.tick());
            damage.add(hit.amount());
        });
        sim.on(Respawned.class, back -> backAt.add(sim.tick()));
        bob.simulation().on(Died.class, heard::add);
        ann.input("fire", 1);
        play(60);
        assertThat(bob.simulation().is(ann.entity(), "firing")).isTrue();
        ann.input("fire", 0);
        bob.input("moveY", 1);
        bob.input("fire", 1);
        play(60);
        assertThat(sim.y(bob.entity())).as("the dead stay put").isEqualTo(5);
        assertThat(sim.entities("firing")).isEmpty();
        play(300);

        long first = hitAt.get(0);
        assertThat(hitAt).containsExactly(first, first + 9, first + 18, first + 27, first + 36);
        assertThat(damage).containsOnly(20f);
        assertThat(heard).containsExactly(new Died(bob.entity(), "player", ann.entity()));
        assertThat(backAt).containsExactly(first + 36 + 300);
        assertThat(sim.stat(bob.entity(), "health")).isEqualTo(100);
    }

    @Test
    void aWallStopsAShot() {
        Client ann = join(25, 5);
        Client bob = join(35, 5);
        ann.input("fire", 1);
        play(60);

        assertThat(sim.is(ann.entity(), "firing")).isTrue();
        assertThat(sim.stat(bob.entity(), "health")).isEqualTo(100);
    }

    @Test
    void aGrenadeKillsWithinThreeCellsAfterASecondAndAHalf() {
        Client ann = join(5, 10);
        Client near = join(14, 12.9f);
        Client far = join(14, 6.9f);
        List<Long> ticks = new ArrayList<>();
        sim.on(Grenades.Thrown.class, thrown -> ticks.add(sim.tick()));
        sim.on(Exploded.class, blast -> ticks.add(sim.tick()));
        ann.send(new ThrowGrenade(ann.entity(), 0));
        play(45);
        assertThat(far.simulation().entities("grenade")).hasSize(1);
        play(75);

        assertThat(ticks).containsExactly(ticks.get(0), ticks.get(0) + 90);
        assertThat(sim.entities("dead")).containsExactly(near.entity());
        assertThat(sim.stat(far.entity(), "health")).isEqualTo(100);
        assertThat(far.simulation().entities("grenade")).isEmpty();
    }

    @Test
    void aGrenadeTooSoonOrWithNoAimIsTurnedDown() {
        Client ann = join(5, 10);
        List<String> reasons = new ArrayList<>();
        sim.on(Rejected.class, rejected -> reasons.add(rejected.reason()));
        for (float aim : new float[] {Float.NaN, 0, 10}) {
            ann.send(new ThrowGrenade(ann.entity(), aim));
        }
        play(30);

        assertThat(sim.entities("grenade")).hasSize(1);
        assertThat(reasons).containsExactly("the aim must be from 0 to 360 degrees", "the next grenade is not ready");
    }

    @Test
    void othersHearOfAJoinAndALeave() {
        Client ann = join(5, 5);
        List<Object> heard = new ArrayList<>();
        ann.simulation().on(Arena.Joined.class, heard::add);
        ann.simulation().on(Arena.Left.class, heard::add);
        Client bob = join(9, 9);
        long entity = bob.entity();
        bob.close(now);
        play(30);

        assertThat(heard).containsExactly(new Arena.Joined(entity, "player 1"), new Arena.Left(entity, "player 1"));
        assertThat(ann.simulation().entities("player")).containsExactly(ann.entity());
    }

    @Test
    void playersStartOnTheLargestPartOfAnyMap() {
        Simulation large = Arena.builder()
                .map(new Grid(256, 256, (x, y) -> x != 100))
                .build()
                .start(1);

        assertThat(large.entities("spawnPoint")).hasSize(64);
        assertThat(Arrays.stream(large.entities("spawnPoint"))).allMatch(marker -> large.x(marker) > 101);
    }

    @Test
    void aMapThatIsTooLargeOrAllWallsIsRefused() {
        assertThatThrownBy(() ->
                        Arena.builder().map(new Grid(257, 9, (x, y) -> true)).build())
                .isInstanceOf(ContentException.class)
                .hasMessageContaining("at most 256");
        assertThatThrownBy(() ->
                        Arena.builder().map(new Grid(9, 9, (x, y) -> false)).build())
                .isInstanceOf(ContentException.class)
                .hasMessageContaining("all walls");
    }

    @Test
    void contentThatLacksAPrefabIsRefused() {
        assertThatThrownBy(() -> Arena.builder().set("prefabs.grenade", null).build())
                .isInstanceOf(ContentException.class)
                .hasMessageContaining("needs the prefab \"grenade\"");
    }

    private Client join(float x, float y) {
        Client client = new Client(game, network.open(), socket.address(), "player " + clients.size(), now);
        clients.add(client);
        play(30);
        sim.send(new SetPosition(client.entity(), x, y));
        play(60);
        return client;
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            now += 16_666_667;
            server.update(now);
            clients.forEach(client -> client.update(now));
        }
    }
}
