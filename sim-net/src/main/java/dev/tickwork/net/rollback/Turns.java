package dev.tickwork.net.rollback;

import dev.tickwork.Simulation;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;
import dev.tickwork.world.Input;
import dev.tickwork.world.Speculation;
import dev.tickwork.world.World;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every player's turns, and the ticks that are run on them. A turn that has not come is taken to be empty. */
final class Turns {
    private final Simulation sim;
    private final Speculation speculation;
    private final Codec<Command> codec;
    private final SessionSettings settings;

    /** By player, the tick of the last turn that has come. */
    private final long[] heard;

    private final @Nullable PlayerLeft[] gone;

    /** By tick, for those that have commands and are not confirmed. */
    private final Map<Long, List<Input>> inputs = new HashMap<>();

    private long firstWrong = Long.MAX_VALUE;
    private long rollbacks;
    private long replayedTicks;

    Turns(Simulation sim, Speculation speculation, SessionSettings settings, int players) {
        this.sim = sim;
        this.speculation = speculation;
        this.codec = sim.get(World.class).commands().codec();
        this.settings = settings;
        this.heard = new long[players];
        this.gone = new PlayerLeft[players];
        Arrays.fill(heard, sim.tick());
    }

    long heard(int player) {
        return heard[player];
    }

    /** Takes a player's next turn. A peer's own go through their bytes too, so that all apply the very same. */
    void add(int player, byte[] turn) {
        checkPlays(player);
        long tick = heard[player] + 1;
        // A peer stays within a window of our turns, as we do of what we have confirmed.
        if (tick > speculation.confirmed() + 2L * (settings.window() + settings.inputDelay() + 1)) {
            throw new MalformedBits("a turn is too far ahead");
        }
        if (turn.length > 0) {
            List<Input> read = read(turn, tick, player);
            inputs.computeIfAbsent(tick, unused -> new ArrayList<>()).addAll(read);
            if (tick <= sim.tick()) {
                firstWrong = Math.min(firstWrong, tick);
            }
        }
        heard[player] = tick;
    }

    private List<Input> read(byte[] turn, long tick, int player) {
        if (turn.length > Session.MAX_BYTES_PER_TICK) {
            throw new MalformedBits("a turn is too large");
        }
        List<Input> read = new ArrayList<>();
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(turn))) {
            while (in.available() > 0) {
                read.add(new Input(tick, player, codec.read(in)));
            }
        } catch (IOException | RuntimeException e) {
            throw new MalformedBits("a command cannot be read: " + e.getMessage());
        }
        return read;
    }

    /** From now on, nobody waits for this player. */
    void remove(int player, String reason) {
        checkPlays(player);
        gone[player] = new PlayerLeft(player, heard[player], reason);
    }

    private void checkPlays(int player) {
        if (player >= heard.length || gone[player] != null) {
            throw new MalformedBits("player " + player + " is not in the game");
        }
    }

    /** Runs again the ticks that late commands have proved wrong. */
    void mend() {
        long present = sim.tick();
        if (firstWrong <= present) {
            rollbacks++;
            speculation.rewind(firstWrong - 1);
            while (sim.tick() < present && !sim.isOver()) {
                run();
                replayedTicks++;
            }
        }
        firstWrong = Long.MAX_VALUE;
    }

    void run() {
        speculation.run(inputs.getOrDefault(sim.tick() + 1, List.of()));
    }

    /** Whether the tick after the confirmed one has run on every player's real turn. Ask after {@link #mend}. */
    boolean canConfirm() {
        long confirmed = speculation.confirmed();
        for (int player = 0; player < heard.length; player++) {
            if (gone[player] == null && heard[player] <= confirmed) {
                return false;
            }
        }
        return confirmed < sim.tick();
    }

    /** Confirms a tick, and returns its hash. */
    long confirm() {
        for (PlayerLeft left : gone) {
            if (left != null && left.tick() == speculation.confirmed()) {
                speculation.announce(left);
            }
        }
        inputs.remove(speculation.confirmed() + 1);
        return speculation.confirm();
    }

    long rollbacks() {
        return rollbacks;
    }

    long replayedTicks() {
        return replayedTicks;
    }
}
