package dev.tickwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call has every agent of a market choose once. */
@State(Scope.Benchmark)
public class ObjectsBenchmark {
    @Param("10000")
    int objects;

    @Param("1")
    int oneIn;

    private final int[] best = new int[Market.BEST + 1];
    private Market market;

    @Setup
    public void start() {
        market = new Market(objects, oneIn);
    }

    @Benchmark
    public int ours() {
        int sum = 0;
        for (int agent = 0; agent < Market.AGENTS; agent++) {
            sum += market.search(agent, best) + best[0];
        }
        return sum;
    }

    @Benchmark
    public int peer() {
        int sum = 0;
        for (int agent = 0; agent < Market.AGENTS; agent++) {
            sum += market.scoreAll(agent, best) + best[0];
        }
        return sum;
    }
}
