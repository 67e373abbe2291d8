/** Lock-and-key dungeons for Tickwork. Start at {@code dev.tickwork.dungeon.DungeonGenerator}. */
module dev.tickwork.dungeon {
    requires transitive dev.tickwork;
    requires com.fasterxml.jackson.core;
    requires com.google.common;
    requires static net.jqwik.api;
    requires static org.apiguardian.api;

    exports dev.tickwork.dungeon;
    exports dev.tickwork.dungeon.testing;
}
