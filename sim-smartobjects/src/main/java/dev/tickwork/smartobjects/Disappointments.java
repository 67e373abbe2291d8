package dev.tickwork.smartobjects;

import com.google.common.collect.ImmutableList;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.ValueColumn;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * What agents do about disappointment: they shun an object that failed them, and wait their turn for one that is full.
 *
 * <p>There is no queue to keep in order. Each offer only remembers who, among those that asked lately, has waited
 * longest, and keeps its next free place for him.
 */
final class Disappointments {
    private record Shunned(long object, long until) {}

    private static final int MOST_SHUNNED = 16;

    /** The longest pause between an agent's asks, in seconds, that a place is kept across. */
    private static final float LONGEST_ABSENCE = 60;

    private static final Codec<Shunned> CODEC = Codec.of(
            (shunned, out) -> {
                out.writeLong(shunned.object);
                out.writeLong(shunned.until);
            },
            in -> new Shunned(in.readLong(), in.readLong()));

    int cooldownTicks;
    int retryTicks;

    private final World world;
    private final ValueColumn<List<Shunned>> shunned;
    private final LongColumn waitingSince;
    private final LongColumn askedAt;

    /** How long an agent's turn is kept: a little over the time between its last two asks. */
    private final LongColumn keptUntil;

    private final List<EntityColumn> nextInLine;

    Disappointments(Setup setup, Offers offers) {
        world = setup.world();
        shunned = setup.component("shunning").values("objects", CODEC.list());
        Component waiting = setup.component("waiting");
        waitingSince = waiting.longs("since");
        askedAt = waiting.longs("askedAt");
        keptUntil = waiting.longs("keptUntil");
        nextInLine = offers.byPlace(setup, "nextInLine", Component::entities);
    }

    void shun(int slot, int object) {
        List<Shunned> kept = new ArrayList<>();
        kept.add(new Shunned(world.store().handle(object), world.tick() + cooldownTicks));
        List<Shunned> earlier = shunned.get(slot);
        if (earlier != null) {
            earlier.stream()
                    .filter(entry -> entry.until > world.tick())
                    .limit(MOST_SHUNNED - 1)
                    .forEach(kept::add);
        }
        shunned.component().add(slot);
        shunned.set(slot, ImmutableList.copyOf(kept));
    }

    boolean shuns(int slot, int object) {
        List<Shunned> entries = shunned.get(slot);
        for (int i = 0; entries != null && i < entries.size(); i++) {
            if (entries.get(i).until > world.tick()
                    && entries.get(i).object == world.store().handle(object)) {
                return true;
            }
        }
        return false;
    }

    /** Notes that an agent wants this, which is full. */
    void waitFor(int slot, int object, Interaction offer) {
        if (!waitingSince.component().has(slot)) {
            waitingSince.component().add(slot);
            waitingSince.set(slot, world.tick());
            askedAt.set(slot, world.tick());
        }
        long pause = Math.max(retryTicks, Math.min(world.tick() - askedAt.get(slot), world.ticks(LONGEST_ABSENCE)));
        askedAt.set(slot, world.tick());
        keptUntil.set(slot, world.tick() + pause + pause / 2 + 1);
        if (!isKeptFrom(slot, object, offer)) {
            nextInLine.get(offer.place).point(object, slot);
        }
    }

    void stopWaiting(int slot) {
        waitingSince.component().remove(slot);
    }

    /** Whether an offer's next place is kept for someone who has waited longer than this agent. */
    boolean isKeptFrom(int slot, int object, Interaction offer) {
        int next = nextInLine.get(offer.place).slot(object);
        return next >= 0
                && next != slot
                && keptUntil.get(next) > world.tick()
                && (!waitingSince.component().has(slot)
                        || waitingSince.get(next) < waitingSince.get(slot)
                        || (waitingSince.get(next) == waitingSince.get(slot) && next < slot));
    }
}
