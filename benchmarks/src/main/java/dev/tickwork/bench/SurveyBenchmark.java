package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Makes one call of any {@link Workload}. */
@State(Scope.Benchmark)
public class SurveyBenchmark {
    static final ImmutableMap<String, Workload> WORKLOADS =
            Maps.uniqueIndex(Iterables.concat(LoadingWorkloads.ALL, PlayingWorkloads.ALL), Workload::name);

    @Param("hash")
    String workload;

    @Param("100")
    int size;

    private Supplier<?> call;

    @Setup
    public void prepare() {
        call = requireNonNull(WORKLOADS.get(workload)).prepare().apply(size);
    }

    @Benchmark
    public Object call() {
        return call.get();
    }
}
