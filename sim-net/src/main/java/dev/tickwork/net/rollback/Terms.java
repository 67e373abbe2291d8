package dev.tickwork.net.rollback;

import dev.tickwork.Save;
import dev.tickwork.Simulation;
import dev.tickwork.world.World;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What peers must agree on before the start. A guest's terms are its ticket. */
record Terms(long content, int rules, long seed, long tick, long hash, SessionSettings settings) {
    private static final int BYTES = 3 * Integer.BYTES + 4 * Long.BYTES;

    static Terms of(Simulation sim, SessionSettings settings) {
        World world = sim.get(World.class);
        // The state's hash leaves out the commands that are not yet due.
        byte[] waiting = world.commands().inputs().toBytes(world.commands().waiting());
        return new Terms(
                sim.scenario().contentHash(),
                Save.RULES,
                world.seed(),
                sim.tick(),
                sim.hash() ^ Arrays.hashCode(waiting),
                settings);
    }

    byte[] toTicket() {
        return ByteBuffer.allocate(BYTES)
                .putLong(content)
                .putInt(rules)
                .putLong(seed)
                .putLong(tick)
                .putInt(settings.inputDelay())
                .putInt(settings.window())
                .putLong(hash)
                .array();
    }

    /** Why the bearer of a ticket cannot play on these terms, or null if it can. */
    @Nullable
    String objectTo(byte[] ticket) {
        if (ticket.length != BYTES) {
            return "this is the host of a rollback session; use Session.join";
        }
        ByteBuffer theirs = ByteBuffer.wrap(ticket);
        return Stream.of(
                        content == theirs.getLong() ? "" : "the host has other content; load the same files",
                        differ("version of the rules", rules, theirs.getInt()),
                        differ("seed", seed, theirs.getLong()),
                        differ("tick", tick, theirs.getLong()),
                        differ("input delay", settings.inputDelay(), theirs.getInt()),
                        differ("window", settings.window(), theirs.getInt()),
                        hash == theirs.getLong() ? "" : "the host's starting state is another; start from the same")
                .filter(objection -> !objection.isEmpty())
                .findFirst()
                .orElse(null);
    }

    private static String differ(String what, long hosts, long guests) {
        return hosts == guests ? "" : "the host's " + what + " is " + hosts + ", not " + guests;
    }
}
