/** Tools for developing and balancing a game. Start at {@code Inspector} or {@code Sweep}. */
module dev.tickwork.tools {
    requires transitive dev.tickwork;
    requires com.fasterxml.jackson.core;
    requires com.google.common;
    requires de.siegmar.fastcsv;
    requires transitive java.desktop;
    requires jdk.httpserver;
    requires org.apache.commons.statistics.distribution;
    requires static com.hazelcast.core;

    exports dev.tickwork.tools.inspector;
    exports dev.tickwork.tools.sweep;
}
