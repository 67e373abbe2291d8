package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("soak")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerCommandTest {
    private final List<Process> workers = new ArrayList<>();

    @AfterEach
    void stopTheWorkers() {
        workers.forEach(Process::destroyForcibly);
    }

    /** The first worker is the cluster's oldest member, which leads it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aWorkerKilledMidwayChangesNothingInTheFile(int victim, @TempDir Path folder) throws Exception {
        String first = startWorker(1);
        String second = startWorker(2, "--join", first);
        Path far = folder.resolve("far.csv");
        Path near = folder.resolve("near.csv");

        CompletableFuture<Outcome> sweep =
                CompletableFuture.supplyAsync(() -> sweep(far, "--cluster", first + "," + second));
        while (!sweep.isDone() && (!Files.exists(far) || Files.readAllLines(far).size() < 40)) {
            Thread.sleep(10);
        }
        workers.get(victim).destroyForcibly().waitFor();
        int linesAtTheKill = Files.readAllLines(far).size();

        assertThat(sweep.get()).isEqualTo(sweep(near, "--threads", "2"));
        assertThat(linesAtTheKill).isLessThan(150);
        assertThat(far).hasSameBinaryContentAs(near).content().hasLineCount(181);
    }

    private static Outcome sweep(Path csv, String option, String value) {
        return Outcome.of(
                "sweep",
                "village",
                "--seeds",
                "1..60",
                "--days",
                3,
                "--vary",
                "caps.enemies=2,5,10",
                "--csv",
                csv,
                option,
                value);
    }

    private String startWorker(int clusterSize, String... more) throws IOException {
        String address;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        Process worker = Launch.of(
                entry -> true,
                Stream.concat(Stream.of("worker", "--threads", "1", "--bind", address), Stream.of(more))
                        .toArray());
        workers.add(worker);
        BufferedReader output = worker.inputReader(StandardCharsets.UTF_8);
        assertThat(output.lines().anyMatch(line -> line.endsWith("cluster: " + clusterSize + ".")))
                .isTrue();
        return address;
    }
}
