package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Simulation;
import dev.tickwork.cli.Tickwork;
import dev.tickwork.grid.Point;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import sim.util.Double2D;

class CrowdTest {
    private static final Comparison SPEED = Comparison.ofRates("avoidance/2", 10, 1, "agent steps/s");

    @Test
    void nobodySharesAStartOrAGoalOrCanArriveWhileTimed() {
        Plaza plaza = Plaza.withAgents(Plaza.AGENTS);

        assertThat(new HashSet<>(plaza.starts())).hasSize(Plaza.AGENTS);
        assertThat(new HashSet<>(plaza.goals())).hasSize(Plaza.AGENTS);
        assertThat(Crossing.watch(plaza, new OurWalkers(plaza), AvoidanceBenchmark.TICKS)
                        .arrived())
                .isZero();
    }

    @Test
    void onAQuietPlazaEveryoneOnBothSidesArrives() {
        Plaza plaza = Plaza.withAgents(30);

        assertThat(List.of(new OurWalkers(plaza), new DetourWalkers(plaza)))
                .allSatisfy(side -> assertThat(Crossing.watch(plaza, side, AvoidanceBenchmark.DEADLINE_TICKS)
                                .arrived())
                        .isEqualTo(1));
    }

    @Test
    void bothSidesWalkRoundAPillarWithoutTouchingIt() {
        Plaza plaza = new Plaza(List.of(new Point(30.5f, 35.5f)), List.of(new Point(41.5f, 35.5f)));

        for (Walkers side : List.of(new OurWalkers(plaza), new DetourWalkers(plaza))) {
            for (int tick = 0; tick < 8 * Plaza.TICK_RATE; tick++) {
                side.step();
                Point at = side.position(0);
                assertThat(Math.hypot(Math.max(0, Math.abs(at.x() - 36) - 2), Math.max(0, Math.abs(at.y() - 36) - 2)))
                        .isGreaterThan(Plaza.RADIUS - 0.01);
            }
            assertThat(side.position(0).x()).isCloseTo(41.5f, within(0.1f));
        }
    }

    @Test
    void measuresOverlapInRadiiAndArrivalAsAShare() {
        List<Point> places = List.of(new Point(1, 1), new Point(1.6f, 1), new Point(5, 5), new Point(9, 9));
        List<Point> goals = List.of(new Point(1, 1.4f), new Point(1.6f, 1.6f), new Point(0, 0), new Point(0, 0));
        Walkers statues = new Walkers() {
            @Override
            public void step() {}

            @Override
            public Point position(int agent) {
                return places.get(agent);
            }
        };

        Crossing crossing = Crossing.watch(new Plaza(places, goals), statues, 3);

        assertThat(crossing.worstOverlap()).isCloseTo(0.5, within(1e-5));
        assertThat(crossing.meanOverlap()).isCloseTo(0.25, within(1e-5));
        assertThat(crossing.arrived()).isEqualTo(0.25);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0.1, 0.9, 0, ''",
        "0.6, 0.1, 0.9, 1, worst overlap",
        "0.5, 0.2, 0.9, 1, mean overlap",
        "0.5, 0.1, 0.8, 1, arrive"
    })
    void aWorseCrossingIsPrintedAndFailsTheCommand(
            double worst, double mean, double arrived, int status, String fault) {
        BenchCommand command = new BenchCommand() {
            @Override
            List<Case> cases() {
                return List.of(new Case(SPEED.name(), AvoidanceBenchmark.class, Map.of(), "agent steps", 1));
            }

            @Override
            Comparison compare(Case work) {
                return new Crossing(worst, mean, arrived).against(new Crossing(0.5, 0.1, 0.9), SPEED);
            }
        };
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        assertThat(Tickwork.execute(new CommandLine(command), new PrintWriter(out), new PrintWriter(err), "--json"))
                .isEqualTo(status);
        assertThat(out.toString()).contains("\"oursArrived\":" + arrived + ",\"peerArrived\":0.9");
        assertThat(err.toString()).contains(fault).hasLineCount(status);
    }

    @Test
    void ourBirdsStartWhereMasonsDoAndKeepItsStrideOnItsTorus() {
        MasonBirds peer = new MasonBirds(800);
        OurBirds ours = new OurBirds(peer.model);
        assertThat(peer.model.width).isEqualTo(300);
        assertThat(ours.meanNeighbours()).isCloseTo(peer.meanNeighbours(), within(0.15));

        ours.fly(100);
        Simulation sim = ours.simulation;
        long[] birds = sim.entities("bird");
        List<Double2D> before = Arrays.stream(birds)
                .mapToObj(bird -> new Double2D(sim.x(bird), sim.y(bird)))
                .toList();
        ours.fly(1);

        assertThat(birds).hasSize(800);
        for (int i = 0; i < birds.length; i++) {
            Double2D after = new Double2D(sim.x(birds[i]), sim.y(birds[i]));
            assertThat(List.of(after.x, after.y)).allMatch(coordinate -> coordinate >= 0 && coordinate < 300);
            assertThat(Math.sqrt(peer.model.flockers.tds(before.get(i), after)))
                    .isCloseTo(peer.model.jump, within(0.001));
        }
    }
}
