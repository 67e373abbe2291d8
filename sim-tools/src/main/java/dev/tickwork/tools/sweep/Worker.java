package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.net.HostAndPort;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A member of a Hazelcast cluster that plays the runs of any sweep that connects, until it is closed. Nobody is
 * authenticated and nothing is encrypted, so it belongs on a trusted network.
 */
public final class Worker implements AutoCloseable {
    private final ClusterMember member;

    private Worker(ClusterMember member) {
        this.member = member;
    }

    /** A builder for a worker that plays these experiments and no others, on all cores, and listens on loopback. */
    public static Builder builder(List<? extends Experiment> experiments) {
        return new Builder(experiments);
    }

    /** Where it listens, as {@code host:port}. */
    public String address() {
        return member.address();
    }

    /** How many workers its cluster has now, itself included; 0 once it has left. */
    public int clusterSize() {
        return member.clusterSize();
    }

    /** Leaves the cluster. The other workers play the runs that it had begun. */
    @Override
    public void close() {
        member.close();
    }

    /** Where a worker listens, and whom it joins. */
    public static final class Builder {
        private final Map<String, Experiment> experiments = new TreeMap<>();
        private HostAndPort bind = HostAndPort.fromHost("127.0.0.1");
        private List<String> others = List.of();
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder(List<? extends Experiment> given) {
            for (Experiment experiment : given) {
                checkArgument(
                        experiments.put(experiment.name(), experiment) == null,
                        "two experiments are named \"%s\"",
                        experiment.name());
            }
        }

        /**
         * Listens on one address of this machine, as {@code host} or {@code host:port}. With no port, it takes the
         * first free one from 5701 to 5703, and joins the workers on the other two.
         */
        public Builder bind(String address) {
            bind = HostAndPort.fromString(Addresses.checked(address).get(0));
            return this;
        }

        /** Joins the cluster of these workers, or starts one that they can join. */
        public Builder join(String... addresses) {
            others = Addresses.checked(addresses);
            return this;
        }

        /** From 1 to 1,024; one for each core by default. */
        public Builder threads(int count) {
            threads = Sweep.checkThreads(count);
            return this;
        }

        /**
         * Returns once the worker is in its cluster.
         *
         * @throws SweepException if it cannot listen, or Hazelcast is not on the class path
         */
        public Worker start() {
            Addresses.requireHazelcast();
            List<String> members = new ArrayList<>(others);
            members.add(bind.toString());
            return new Worker(new ClusterMember(host(), bind.getPortOrDefault(0), members, threads, experiments));
        }

        private String host() {
            try {
                InetAddress host = InetAddress.getByName(bind.getHost());
                checkArgument(
                        !host.isAnyLocalAddress(),
                        "%s means every network; give this machine's address on the trusted one",
                        bind);
                return host.getHostAddress();
            } catch (UnknownHostException e) {
                throw new SweepException("unknown host \"" + bind.getHost() + "\"; give an address of this machine", e);
            }
        }
    }
}
