package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.SyncTest;
import dev.tickwork.examples.cinema.Cinema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class CinemaCommandTest {
    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void printsThePublishedTrace() throws IOException {
        Path trace = Path.of(System.getProperty("tickwork.corpus"), "trees/plain/cinema-trace.txt");
        assertThat(Outcome.of("cinema").lines()).isEqualTo(Files.readAllLines(trace));
    }

    @Test
    void agreesWithTheRulesWrittenAsAPlainLoop() {
        assertThat(Outcome.of("cinema").lines()).isEqualTo(byTheRules(50));
        assertThat(Outcome.of("cinema", "--ticks", 1000).lines()).isEqualTo(byTheRules(1000));
    }

    @Test
    void keepsAllItsStateInTheStore() {
        assertThat(new SyncTest(Cinema.builder().build().start(1)).step(600)).isEmpty();
    }

    @Test
    void refusesNegativeTicks() {
        assertThat(Outcome.of("cinema", "--ticks", -1).status()).isEqualTo(Tickwork.BAD_INPUT);
    }

    private static List<String> byTheRules(int ticks) {
        List<String> lines = new ArrayList<>();
        int cell = 0;
        int money = 30;
        int energy = 50;
        int watched = 0;
        for (int tick = 0; tick < ticks; tick++) {
            int goal = money >= 20 && energy >= 10 ? 5 : energy >= 60 ? 7 : 0;
            if (cell != goal) {
                lines.add("walk " + cell + " " + goal);
                cell += Integer.signum(goal - cell);
            } else if (goal == 0) {
                energy += 60;
                lines.add("energy +60");
            } else if (goal == 7) {
                money += 30;
                energy -= 60;
                lines.addAll(List.of("money +30", "energy -60"));
            } else if (++watched < 3) {
                lines.add(watched == 1 ? "film 1 money " + money : "film 2");
            } else {
                watched = 0;
                money -= 20;
                energy -= 10;
                lines.addAll(List.of("film 3", "money -20", "energy -10"));
            }
        }
        return lines;
    }
}
