package dev.tickwork.bench;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench objects}: choosing among smart objects. */
@Command(name = "objects", description = "Choosing a smart object, against scoring them all.")
final class ObjectsCommand extends BenchCommand {
    private static final Case GROWTH = market("growth", 100_000, 1);

    @Override
    List<Case> cases() {
        return List.of(market("common", 10_000, 1), market("rare", 10_000, 1000), GROWTH);
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        double peer = work.equals(GROWTH) ? rate(market("growth", 1000, 1), "ours") : rate(work, "peer");
        Market market = new Market(work.number("objects"), work.number("oneIn"));
        return Comparison.ofRates(work.name(), rate(work, "ours"), peer, "choices/s")
                .require(market.bothChooseAlike(), "the search and scoring them all chose differently");
    }

    private static Case market(String kind, int objects, int oneIn) {
        return new Case(
                kind + "/" + objects,
                ObjectsBenchmark.class,
                Map.of("objects", objects, "oneIn", oneIn),
                "choices",
                Market.AGENTS);
    }
}
