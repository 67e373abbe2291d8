/** Netcode: a server that replicates its store, rollback between peers, and the connections under both. */
module dev.tickwork.net {
    requires transitive dev.tickwork;
    requires com.google.common;
    requires java.logging;

    exports dev.tickwork.net;
    exports dev.tickwork.net.bits;
    exports dev.tickwork.net.link;
    exports dev.tickwork.net.rollback;
}
