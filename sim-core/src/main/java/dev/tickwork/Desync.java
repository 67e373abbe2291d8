package dev.tickwork;

import dev.tickwork.state.Difference;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The first tick that ran differently the second time.
 *
 * @param differences the first few places that differ, with the first run's value first; never empty
 */
public record Desync(long tick, List<Difference> differences) {
    @Override
    public String toString() {
        return "tick " + tick + " ran differently when replayed:"
                + differences.stream().map(difference -> "\n  " + difference).collect(Collectors.joining());
    }
}
