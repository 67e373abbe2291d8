package dev.tickwork.tools.sweep;

import com.google.common.collect.ImmutableMap;
import com.hazelcast.client.config.ClientConfig;
import com.hazelcast.config.ClassFilter;
import com.hazelcast.config.Config;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.NetworkConfig;
import com.hazelcast.config.SerializationConfig;
import com.hazelcast.config.SerializerConfig;
import java.util.List;

/**
 * Hazelcast, cut down to a queue of orders and a topic of answers. The configurations are made with {@code new}, which
 * reads no file or environment variable, and which leaves REST, Memcache and user code deployment off.
 */
final class ClusterConfig {
    static final String ORDERS = "orders";
    static final String ANSWERS = "answers";
    static final String THREADS = "threads";

    /** Changes with the {@link ClusterMessages}, so that releases that would misread each other do not meet. */
    private static final String NAME = "tickwork-1";

    private static final int FIRST_PORT = 5701;

    /** As many as Hazelcast tries for an address with no port. */
    private static final int PORTS = 3;

    private static final int CONNECT_MILLIS = 5000;

    private ClusterConfig() {}

    /** With port 0, the member takes the first free one of the usual three. */
    static Config member(String host, int port, List<String> others, int threads) {
        Config config = new Config().setClusterName(NAME);
        ImmutableMap.<String, String>builder()
                .put("hazelcast.local.localAddress", host)
                .put("hazelcast.socket.bind.any", "false")
                .put("hazelcast.phone.home.enabled", "false")
                .put("hazelcast.logging.type", logging())
                .put("hazelcast.partition.count", "7")
                .put("hazelcast.wait.seconds.before.join", "0")
                .put("hazelcast.heartbeat.interval.seconds", "1")
                .put("hazelcast.max.no.heartbeat.seconds", "15")
                .put("hazelcast.merge.first.run.delay.seconds", "5")
                .put("hazelcast.merge.next.run.delay.seconds", "5")
                .buildOrThrow()
                .forEach(config::setProperty);
        config.getMemberAttributeConfig().setAttribute(THREADS, Integer.toString(threads));
        config.getJetConfig().setEnabled(false);
        config.getMetricsConfig().setEnabled(false);
        config.getManagementCenterConfig()
                .setScriptingEnabled(false)
                .setConsoleEnabled(false)
                .setDataAccessEnabled(false);
        refuseObjects(config.getSerializationConfig());

        NetworkConfig network = config.getNetworkConfig();
        network.setPort(port == 0 ? FIRST_PORT : port)
                .setPortAutoIncrement(port == 0)
                .setPortCount(PORTS);

        JoinConfig join = network.getJoin();
        join.getAutoDetectionConfig().setEnabled(false);
        join.getMulticastConfig().setEnabled(false);
        join.getTcpIpConfig().setEnabled(true).setMembers(others);
        return config;
    }

    static ClientConfig client(List<String> addresses) {
        ClientConfig config = new ClientConfig().setClusterName(NAME);
        config.setProperty("hazelcast.logging.type", logging());
        config.setProperty("hazelcast.client.heartbeat.interval", "1000");
        config.setProperty("hazelcast.client.heartbeat.timeout", "15000");
        config.getMetricsConfig().setEnabled(false);
        // An order that arrives twice is harmless, so any operation may be retried.
        config.getNetworkConfig().setAddresses(addresses).setRedoOperation(true);
        config.getNetworkConfig().getAutoDetectionConfig().setEnabled(false);
        config.getConnectionStrategyConfig().getConnectionRetryConfig().setClusterConnectTimeoutMillis(CONNECT_MILLIS);
        refuseObjects(config.getSerializationConfig());
        return config;
    }

    private static String logging() {
        return System.getProperty("hazelcast.logging.type", "none");
    }

    private static void refuseObjects(SerializationConfig config) {
        // An empty list of allowed classes would allow all. Every name starts with the empty prefix.
        JavaSerializationFilterConfig nothing = new JavaSerializationFilterConfig()
                .setDefaultsDisabled(true)
                .setBlacklist(new ClassFilter().addPrefixes(""));
        config.setJavaSerializationFilterConfig(nothing);
        config.getCompactSerializationConfig().setZeroConfigFilter(nothing);
        config.addSerializerConfig(
                new SerializerConfig().setTypeClass(Throwable.class).setImplementation(new FailureAsText()));
    }
}
