package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.hazelcast.client.HazelcastClient;
import com.hazelcast.client.config.ClientConfig;
import com.hazelcast.config.Config;
import com.hazelcast.config.RestApiConfig;
import com.hazelcast.config.SerializationConfig;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.internal.serialization.SerializationService;
import com.hazelcast.internal.serialization.impl.DefaultSerializationServiceBuilder;
import com.hazelcast.spi.exception.PartitionMigratingException;
import com.hazelcast.spi.exception.RetryableException;
import java.io.IOException;
import java.io.Serializable;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ClusterTest {
    private static final AtomicBoolean CODE_RAN = new AtomicBoolean();
    private static Worker worker;

    @BeforeAll
    static void startAWorker() throws IOException {
        worker = start();
    }

    @AfterAll
    static void stopIt() {
        worker.close();
    }

    private static Worker start() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        return Worker.builder(List.of(toy()))
                .bind("127.0.0.1:" + port)
                .threads(2)
                .start();
    }

    private static Toy toy() {
        Toy toy = new Toy();
        toy.beforeRun = seed -> checkState(seed != 2, "Größe, \"竜\"");
        return toy;
    }

    @Test
    void aWorkerGivesTheSameFileAndPlaysEveryRun(@TempDir Path folder) {
        Toy here = toy();

        Toy.sweep(here)
                .cluster(worker.address())
                .csv(folder.resolve("far.csv"))
                .build()
                .run();
        Toy.sweep(toy()).csv(folder.resolve("near.csv")).build().run();

        assertThat(here.played).hasValue(0);
        assertThat(folder.resolve("far.csv")).hasSameBinaryContentAs(folder.resolve("near.csv"));
    }

    @Test
    void aWorkerWithOtherContentEndsTheSweep() {
        Toy edited = new Toy();
        edited.variant = 2;

        assertThatThrownBy(Toy.sweep(edited).cluster(worker.address()).build()::run)
                .isInstanceOf(SweepException.class)
                .hasMessageContainingAll(worker.address(), "other content");
    }

    @Test
    @Tag("soak")
    void aSweepEndsWhenItsLastWorkerIsGoneAndWhenThereIsNone() throws IOException {
        Worker only = start();
        Sweep sweep = Toy.sweep(toy())
                .seeds(1, 10_000)
                .cluster(only.address())
                .progress((done, total) -> only.close())
                .build();

        assertThatThrownBy(sweep::run).isInstanceOf(SweepException.class).hasMessageContaining("is gone");
        assertThatThrownBy(sweep::run).isInstanceOf(SweepException.class).hasMessageContaining("no worker answers");
    }

    record Errand() implements Callable<Boolean>, Serializable {
        @Override
        public Boolean call() {
            return CODE_RAN.getAndSet(true);
        }
    }

    @Test
    void aWorkerRunsNoSerialisedTaskEvenOfAClassThatItHas() {
        ClientConfig config =
                ClusterConfig.client(List.of(worker.address())).setSerializationConfig(new SerializationConfig());
        HazelcastInstance client = HazelcastClient.newHazelcastClient(config);
        try {
            assertThatThrownBy(() -> client.getExecutorService("any")
                            .submit(new Errand())
                            .get())
                    .hasStackTraceContaining("is not allowed");
            assertThat(CODE_RAN).isFalse();
        } finally {
            client.shutdown();
        }
    }

    @Test
    void membersCanStillTellEachOtherToRetry() {
        SerializationService wire = new DefaultSerializationServiceBuilder()
                .setConfig(member().getSerializationConfig())
                .build();

        Throwable received = wire.toObject(wire.toData(new PartitionMigratingException("moving")));

        assertThat(received).isInstanceOf(RetryableException.class).hasMessageContaining("moving");
    }

    @Test
    @SuppressWarnings({"deprecation", "removal"}) // Deprecated features are still there to be left off.
    void aMemberSeeksNobodyAndServesNothingElse() {
        Config config = member();

        assertThat(List.of(
                        config.getNetworkConfig().getJoin().isAutoDetectionEnabled(),
                        config.getNetworkConfig().getJoin().getMulticastConfig().isEnabled(),
                        Objects.requireNonNullElse(config.getNetworkConfig().getRestApiConfig(), new RestApiConfig())
                                .isEnabled(),
                        config.getUserCodeDeploymentConfig().isEnabled(),
                        config.getNamespacesConfig().isEnabled(),
                        config.getJetConfig().isEnabled(),
                        config.getManagementCenterConfig().isScriptingEnabled()))
                .containsOnly(false);
        assertThat(config.getProperty("hazelcast.phone.home.enabled")).isEqualTo("false");
        assertThat(config.getProperty("hazelcast.socket.bind.any")).isEqualTo("false");
    }

    @Test
    void refusesToListenOnEveryNetwork() {
        assertThatThrownBy(Worker.builder(List.of()).bind("0.0.0.0")::start).hasMessageContaining("every network");
    }

    private static Config member() {
        return ClusterConfig.member("127.0.0.1", 0, List.of(), 1);
    }
}
