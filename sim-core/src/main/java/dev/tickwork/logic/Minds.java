package dev.tickwork.logic;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.state.Adoption;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Symbol;
import dev.tickwork.state.SymbolColumn;
import dev.tickwork.world.Commands;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The kinds of mind that plugins offer, which one each agent has, and the system that makes them think. */
public final class Minds {
    private record Kind(String name, int index, Mind mind, MindFields fields) implements Symbol {
        @Override
        public List<String> shape() {
            return List.of(Long.toHexString(fields.shape()));
        }
    }

    private enum OnError {
        FAIL,
        SUSPEND
    }

    private final World world;
    private final Catalog<Kind> kinds = new Catalog<>("mind");
    private final List<IntConsumer> haltListeners = new ArrayList<>();
    private final List<IntConsumer> restartListeners = new ArrayList<>();
    private final Component minded;
    private final SymbolColumn<Kind> kind;
    private final MindFields.Pool fields;
    private final Component suspended;

    /** How many reasons there are not to think: a command, an order being carried out, a plugin's own. */
    private final IntColumn holds;

    /** Ticks between thoughts, for minds that do not think on every one. */
    private final IntColumn interval;

    private final boolean suspendsOnError;

    /** Takes the scenario's {@code "minds"}. */
    public Minds(World world, Node settings) {
        suspendsOnError = settings.get("onError").or("fail").oneOf(OnError.values()) == OnError.SUSPEND;
        interval = world.store().component("slowMind").ints("interval", 1);
        this.world = world;
        minded = world.store().component("mind");
        kind = minded.symbols("kind", kinds.all());
        holds = world.store().component("held").ints("count", 0);
        suspended = world.store().component("suspended");
        fields = new MindFields.Pool(world.store().component("thought").disposable());
        world.runner().add("minds", Phase.MINDS, minded, this::think);
        world.onRemove(this::halt);
        world.store().onAdopt(adoption -> adoption.reshaped(kind).keySet().forEach(slot -> restart(slot, adoption)));

        Commands commands = world.commands();
        commands.declare(
                "SuspendMind",
                SuspendMind.class,
                Codec.LONG.as(SuspendMind::new, SuspendMind::entity),
                c -> suspend(c.entity(), true));
        commands.declare(
                "ResumeMind",
                ResumeMind.class,
                Codec.LONG.as(ResumeMind::new, ResumeMind::entity),
                c -> suspend(c.entity(), false));
        commands.declare("ReplaceMind", ReplaceMind.class, ReplaceMind.CODEC, this::replace);
    }

    /** Offers a kind of mind, which prefabs name with {@code "mind"}. The maker is given its per-agent fields. */
    public void define(Node name, Function<MindFields, Mind> maker) {
        MindFields own = new MindFields(fields);
        Mind mind = maker.apply(own);
        if (kinds.find(name.text()) == null) {
            kinds.add(name.text(), new Kind(name.text(), kinds.all().size(), mind, own));
            kinds.warnIfUnused(name);
        } else {
            name.fault("there is already a mind named \"" + name.text() + "\"; rename one");
        }
    }

    /** Reads the name of a mind, and returns what gives it to an entity. */
    public IntConsumer read(Node name) {
        Kind named = kinds.find(name);
        return named == null ? slot -> {} : slot -> give(slot, named);
    }

    /** Reads how many seconds pass between thoughts, and returns what sets that for an entity. */
    public IntConsumer readInterval(Node seconds) {
        int ticks = world.ticks(seconds.positive());
        return slot -> {
            interval.component().add(slot);
            interval.set(slot, ticks);
        };
    }

    /** Halts every mind and clears its fields, so that nothing is left that depends on how minds are defined. */
    public void haltAll() {
        for (int slot = minded.first(); slot >= 0; slot = minded.after(slot)) {
            give(slot, requireNonNull(kind.get(slot)));
        }
    }

    /** The name of an entity's mind, or null. */
    public @Nullable String nameOf(int slot) {
        Kind known = kind.get(slot);
        return known == null ? null : known.name;
    }

    /** Halts an entity's mind and keeps it from thinking until each hold is released. */
    public void hold(int slot) {
        // Counted first, since halting may have effects that release it again.
        holds.component().add(slot);
        holds.add(slot, 1);
        halt(slot);
    }

    /** Whether a {@link SuspendMind} or a failure is among the reasons that it is held. */
    public boolean isSuspended(int slot) {
        return suspended.has(slot);
    }

    public boolean isHeld(int slot) {
        return holds.component().has(slot);
    }

    /** Tells a plugin when an entity's mind is held or replaced, or the entity removed, after its action was halted. */
    public void onHalt(IntConsumer listener) {
        haltListeners.add(listener);
    }

    /**
     * Tells a plugin when a saved mind starts afresh because a patch changed its shape. The action that was running is
     * gone with the old game and cannot be halted, so undo here what its {@code halt} would have.
     */
    public void onRestart(IntConsumer listener) {
        restartListeners.add(listener);
    }

    public void release(int slot) {
        holds.add(slot, -1);
        if (holds.get(slot) == 0) {
            holds.component().remove(slot);
        }
    }

    private void think(Slots slots) {
        Component held = holds.component();
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Kind known = kind.get(slot);
            if (known != null && !held.has(slot) && isDue(slot)) {
                try {
                    known.mind.think(slot);
                } catch (RuntimeException e) {
                    contain(slot, e);
                }
                if (held.has(slot)) {
                    // It was held in the middle of its own thought, and may have started something since.
                    halt(slot);
                }
            }
        }
    }

    private boolean isDue(int slot) {
        int ticks = interval.get(slot);
        return ticks <= 1 || (world.tick() + slot) % ticks == 0;
    }

    private void contain(int slot, RuntimeException failure) {
        if (!suspendsOnError) {
            throw failure;
        }
        long entity = world.store().handle(slot);
        world.events().emit(new MindFailed(entity, world.runner().locate(failure)));
        suspend(entity, true);
    }

    private void halt(int slot) {
        Kind known = kind.get(slot);
        if (known != null) {
            known.mind.halt(slot);
        }
        for (int i = 0; i < haltListeners.size(); i++) {
            haltListeners.get(i).accept(slot);
        }
    }

    private void restart(int slot, Adoption adoption) {
        fields.component.remove(slot);
        if (kind.get(slot) == null) {
            minded.remove(slot);
        } else {
            fields.component.add(slot);
        }
        // A mind that is held was halted then, and what its body does now is another's doing.
        if (!isHeld(slot)) {
            adoption.later(() -> {
                restartListeners.forEach(listener -> listener.accept(slot));
                halt(slot);
            });
        }
    }

    private void give(int slot, Kind to) {
        halt(slot);
        minded.add(slot);
        kind.set(slot, to);
        fields.component.remove(slot);
        fields.component.add(slot);
    }

    private @Nullable String suspend(long entity, boolean suspend) {
        int slot = world.store().find(entity);
        if (!minded.has(slot)) {
            return Commands.lacks(entity, slot, "has no mind");
        }
        if (suspend && !suspended.has(slot)) {
            suspended.add(slot);
            hold(slot);
        } else if (!suspend && suspended.has(slot)) {
            suspended.remove(slot);
            release(slot);
        }
        return null;
    }

    private @Nullable String replace(ReplaceMind command) {
        int slot = world.store().find(command.entity());
        Kind named = kinds.find(command.mind());
        if (slot <= Entity.WORLD) {
            return Commands.lacks(command.entity(), slot, "is the world itself");
        }
        if (named == null) {
            return kinds.unknown(command.mind());
        }
        give(slot, named);
        return null;
    }
}
