package dev.tickwork.examples.cinema;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Decimals;
import java.util.function.Consumer;

/** The cinema. What to do is in {@code film-lover.json}, and how to do it in {@link CinemaLeaves}. */
public final class Cinema {
    public static final int TICKS = 50;

    private Cinema() {}

    public static void main(String[] args) {
        Simulation sim = builder().build().start(1);
        narrate(sim, System.out::println);
        sim.step(TICKS);
    }

    public static Scenario.Builder builder() {
        return Scenario.builder()
                .use(new BehaviorTrees(), CinemaLeaves::install, Street::install)
                .load(ContentSource.beside(Cinema.class), "cinema.json");
    }

    /** Turns each event into a line. */
    public static void narrate(Simulation sim, Consumer<String> lines) {
        sim.on(CinemaLeaves.Walked.class, step -> lines.accept("walk " + step.from() + " " + step.goal()));
        sim.on(
                CinemaLeaves.Watched.class,
                film -> lines.accept(
                        "film " + film.part() + (film.part() == 1 ? " money " + Decimals.format(film.money()) : "")));
        sim.on(
                CinemaLeaves.Changed.class,
                change -> lines.accept(change.stat() + (change.by() < 0 ? " " : " +") + Decimals.format(change.by())));
    }
}
