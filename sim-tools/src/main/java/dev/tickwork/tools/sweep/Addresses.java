package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.net.HostAndPort;
import java.util.List;
import java.util.stream.Stream;

/** What is checked before a cluster is used. No Hazelcast type appears here, so this loads without it. */
final class Addresses {
    private Addresses() {}

    static List<String> checked(String... addresses) {
        List<String> checked = Stream.of(addresses).map(String::strip).toList();
        for (String address : checked) {
            checkArgument(
                    !HostAndPort.fromString(address).getHost().isEmpty(), "the address \"%s\" has no host", address);
        }
        return checked;
    }

    static void requireHazelcast() {
        try {
            Class.forName("com.hazelcast.core.HazelcastInstance", false, Addresses.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new SweepException(
                    "a cluster needs Hazelcast; add com.hazelcast:hazelcast:5.7.0 to the class path", e);
        }
    }
}
