package dev.tickwork.net.link;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How bad a {@link SimulatedLink} is, in each direction.
 *
 * @param delay in seconds, from 0 to 60
 * @param jitter the most that a datagram is early or late, in seconds, from 0 to 60; it may overtake others
 * @param loss the fraction of datagrams lost, from 0 to 1
 * @param burst the chance that a datagram shares the fate of the one before, from 0 to below 1; losses bunch, and their
 *     fraction stays the same
 * @param duplication the fraction that arrive twice, from 0 to 1
 * @param reordering the fraction held back for up to a tenth of a second more, from 0 to 1
 */
public record Conditions(float delay, float jitter, float loss, float burst, float duplication, float reordering) {
    public static final Conditions PERFECT = new Conditions(0, 0, 0, 0, 0, 0);

    public Conditions {
        Seconds.check("delay", delay);
        Seconds.check("jitter", jitter);
        checkFraction("loss", loss);
        checkArgument(burst >= 0 && burst < 1, "burst must be from 0 to below 1, got %s", burst);
        checkFraction("duplication", duplication);
        checkFraction("reordering", reordering);
    }

    public Conditions withDelay(float seconds) {
        return new Conditions(seconds, jitter, loss, burst, duplication, reordering);
    }

    public Conditions withJitter(float seconds) {
        return new Conditions(delay, seconds, loss, burst, duplication, reordering);
    }

    public Conditions withLoss(float fraction) {
        return new Conditions(delay, jitter, fraction, burst, duplication, reordering);
    }

    public Conditions withBurst(float chance) {
        return new Conditions(delay, jitter, loss, chance, duplication, reordering);
    }

    public Conditions withDuplication(float fraction) {
        return new Conditions(delay, jitter, loss, burst, fraction, reordering);
    }

    public Conditions withReordering(float fraction) {
        return new Conditions(delay, jitter, loss, burst, duplication, fraction);
    }

    private static void checkFraction(String name, float value) {
        checkArgument(value >= 0 && value <= 1, "%s must be from 0 to 1, got %s", name, value);
    }
}
