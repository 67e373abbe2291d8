package dev.tickwork.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.SetTag;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.grid.Space;
import dev.tickwork.net.Client;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.world.Command;
import dev.tickwork.world.World;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final Scenario GAME = Arena.builder().build();
    private static final Conditions FAR = Conditions.PERFECT.withDelay(0.1f);
    private static final float STRIDE = 10f / Arena.TICK_RATE;

    @ParameterizedTest
    @ValueSource(floats = {0, 0.1f, 0.3f})
    void everyReliableMessageArrivesAndEveryClientEndsEqualToTheServer(float loss) {
        Referee.Result result = new Referee(new Match(GAME, 8, FAR.withLoss(loss), 1)).play(60);

        assertThat(result.reliableDelivered()).isEqualTo(result.reliableSent()).isGreaterThan(300);
        assertThat(result.reliableInOrder()).isTrue();
        assertThat(result.converged()).isTrue();
        assertThat(result.kills()).isGreaterThan(10);
        assertThat(result.bitsPerMovingEntity()).isBetween(10.0, 40.0);
    }

    @Test
    void aPlayerMovingAloneWithNoLossIsNeverCorrected() {
        Match match = new Match(GAME, 1, FAR, 1);
        Client client = match.bots().get(0).client();
        Simulation sim = match.room().simulation();
        double walked = 0;
        for (int tick = 0; tick < 60 * Arena.TICK_RATE; tick++) {
            match.tick();
            for (long player : sim.entities("player")) {
                walked += Space.length(sim.x(player) - sim.x(player, 0), sim.y(player) - sim.y(player, 0));
            }
        }

        assertThat(walked).isGreaterThan(500);
        assertThat(client.corrections()).isZero();
    }

    @Test
    void othersAreDrawnWithNoJumpAtTenPercentLoss() {
        Referee.Result result = new Referee(new Match(GAME, 8, FAR.withLoss(0.1f), 2)).play(60);

        // A lost snapshot that showed would be a step of three strides or more.
        assertThat(result.largestDrawnStep()).isBetween(0.9f * STRIDE, 1.25f * STRIDE);
    }

    @Test
    void theRefereeFailsAMatchThatAClientDropsOutOf() {
        Match match = new Match(GAME, 4, FAR, 1);
        Referee referee = new Referee(match);
        match.room()
                .simulation()
                .on(Died.class, died -> match.bots().get(0).client().close(0));
        Referee.Result result = referee.play(30);

        assertThat(result.converged()).isFalse();
        assertThat(result.reliableDelivered()).isLessThan(result.reliableSent());
        assertThat(result.passed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"abc, true", "acb, false", "aab, false", "ac, false", "abcc, false"})
    void receiptsNoticeAMessageThatIsLateRepeatedOrSkipped(String arrivals, boolean isInOrder) {
        Receipts receipts = new Receipts();
        "abc".chars().forEach(receipts::send);
        arrivals.chars().forEach(receipts::deliver);

        assertThat(receipts.isInOrder()).isEqualTo(isInOrder);
    }

    @Test
    void convergenceNoticesOneStepOfAnySharedValue() {
        List<LongFunction<Command>> changes = List.of(
                player -> new SetPosition(player, 3.01f, 3),
                player -> new SetStat(player, "health", 99),
                player -> new SetTag(player, "firing", true),
                player -> new SetTag(player, "dead", true),
                Remove::new);
        for (LongFunction<Command> change : changes) {
            Simulation server = GAME.startEmpty(1);
            Simulation client = GAME.startEmpty(1);
            server.spawn("player", 3, 3);
            long player = client.spawn("player", 3, 3);
            assertThat(Convergence.holds(server, client)).isTrue();
            client.get(World.class).runner().applyNow(change.apply(player));
            assertThat(Convergence.holds(server, client))
                    .as("%s", change.apply(player))
                    .isFalse();
        }
    }
}
