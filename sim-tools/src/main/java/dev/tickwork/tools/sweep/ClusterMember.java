package dev.tickwork.tools.sweep;

import com.google.common.net.HostAndPort;
import com.hazelcast.cluster.Address;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import dev.tickwork.tools.sweep.ClusterMessages.Order;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;

/** The Hazelcast side of a {@link Worker}: threads that take orders from the queue and publish the answers. */
final class ClusterMember {
    private static final int PAUSE_MILLIS = 100;

    private final HazelcastInstance member;
    private final String address;
    private final ExecutorService pool;

    ClusterMember(String host, int port, List<String> others, int threads, Map<String, Experiment> experiments) {
        try {
            member = Hazelcast.newHazelcastInstance(ClusterConfig.member(host, port, others, threads));
        } catch (HazelcastException | IllegalStateException e) {
            throw new SweepException(
                    "cannot start a worker at " + host + "; give a free port and an address of this machine: "
                            + e.getMessage(),
                    e);
        }
        Address bound = member.getCluster().getLocalMember().getAddress();
        address = HostAndPort.fromParts(bound.getHost(), bound.getPort()).toString();
        pool = LocalCrew.pool(threads);
        Workbench bench = new Workbench(address, experiments);
        for (int i = 0; i < threads; i++) {
            pool.execute(() -> work(bench));
        }
    }

    private void work(Workbench bench) {
        try {
            while (!pool.isShutdown()) {
                try {
                    String order = member.<String>getQueue(ClusterConfig.ORDERS).take();
                    member.getTopic(ClusterConfig.ANSWERS)
                            .publish(bench.answer(Order.of(order)).text());
                } catch (RuntimeException e) {
                    // The cluster is changing, or that was no order. A sweep asks again for what it misses.
                    Thread.sleep(PAUSE_MILLIS);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    String address() {
        return address;
    }

    int clusterSize() {
        try {
            return member.getCluster().getMembers().size();
        } catch (HazelcastInstanceNotActiveException left) {
            return 0;
        }
    }

    void close() {
        pool.shutdownNow();
        member.getLifecycleService().terminate();
    }
}
