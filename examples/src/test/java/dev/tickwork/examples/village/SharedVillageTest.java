package dev.tickwork.examples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Transport;
import dev.tickwork.net.rollback.Session;
import dev.tickwork.net.rollback.SessionSettings;
import dev.tickwork.world.Command;
import dev.tickwork.world.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SharedVillageTest {
    private static final long FRAME = 1_000_000_000L / 60;

    @Test
    void twoPeersShareASmallVillageForADay() {
        share(40, 1);
    }

    @Test
    @Tag("soak")
    void twoPeersShareAThousandMagesForTenDays() {
        share(1000, 10);
    }

    /** Both peers spawn and feed mages, at 100 ms each way and 10% loss. A plain run of their commands is the judge. */
    private static void share(int mages, int days) {
        Scenario village = Village.scattered(mages).build();
        List<Simulation> sims = List.of(village.start(1), village.start(1));
        MemoryNetwork network = new MemoryNetwork();
        Conditions bad = Conditions.PERFECT.withDelay(0.1f).withLoss(0.1f);
        Transport door = network.open();
        List<Session> sessions = List.of(
                Session.host(sims.get(0), door, 2),
                Session.join(sims.get(1), new SimulatedLink(network.open(), bad, 2), door.address()));
        List<List<Object>> heard = sims.stream().map(SharedVillageTest::listen).toList();
        List<Input> commands = new ArrayList<>();

        long ticks = (long) days * sims.get(0).get(Calendar.class).ticksPerDay();
        Random random = new Random(1);
        long now = 0;
        for (; sessions.stream().anyMatch(session -> session.confirmedTick() < ticks); now += FRAME) {
            for (int player = 0; player < 2; player++) {
                Simulation sim = sims.get(player);
                if (sim.tick() > 0 && random.nextInt(60) == 0) {
                    Command command = choose(sim, random);
                    sessions.get(player).send(command);
                    commands.add(new Input(sim.tick() + 1 + SessionSettings.DEFAULT.inputDelay(), player, command));
                }
                sessions.get(player).update(now);
                assertThat(sessions.get(player).reason()).isEmpty();
            }
        }
        assertThat(now / 1e9).as("seconds taken").isLessThan(ticks / 30.0 * 1.01 + 2);

        Simulation plain = village.start(1);
        List<Object> expected = listen(plain);
        commands.forEach(input -> plain.send(input.command(), input.tick(), input.sender()));
        List<Integer> earlierFirst =
                sessions.get(0).confirmedTick() <= sessions.get(1).confirmedTick() ? List.of(0, 1) : List.of(1, 0);
        for (int player : earlierFirst) {
            Session session = sessions.get(player);
            session.close(now);
            plain.step(session.confirmedTick() - plain.tick());
            assertThat(sims.get(player).hash()).isEqualTo(plain.hash());
            assertThat(heard.get(player).equals(expected)).as("the same events").isTrue();
            assertThat(session.figures().rollbacks()).isGreaterThan(50L * days);
            assertThat(sims.get(player).isOver()).isFalse();
        }
    }

    private static Command choose(Simulation sim, Random random) {
        long[] mages = sim.entities("mage");
        long mage = mages[random.nextInt(mages.length)];
        return random.nextInt(10) == 0 ? new Spawn("mage", sim.x(mage), sim.y(mage)) : new SetStat(mage, "hunger", 1);
    }

    private static List<Object> listen(Simulation sim) {
        List<Object> events = new ArrayList<>();
        sim.on(Object.class, events::add);
        return events;
    }
}
