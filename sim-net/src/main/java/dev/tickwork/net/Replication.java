package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.Mix;
import dev.tickwork.world.Command;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a game sends: which columns, events and commands, how finely and to whom; what players input; and which systems
 * a client predicts. Use {@link #PLUGIN}, and take this from {@code setup.require} in a later one.
 *
 * <p>Each entity's prefab and position are always sent. A client builds the entity from its prefab, so what never
 * changes need not be marked.
 */
public final class Replication {
    public static final Plugin PLUGIN = setup -> setup.provide(Replication.class, new Replication(setup));

    /** Whether a viewer may see an entity. Both are slots; a client that controls nothing is -1. */
    @FunctionalInterface
    public interface Visibility {
        boolean test(int viewer, int slot);
    }

    final Inputs inputs;
    final Messages messages;
    final Interest interest;

    private final Setup setup;
    private final Marks marks;
    private final Set<String> predicted = new TreeSet<>(List.of(Space.LAST_POSITIONS, Inputs.SYSTEM));

    private Replication(Setup setup) {
        this.setup = setup;
        inputs = new Inputs(setup);
        messages = new Messages(setup.world());
        interest = new Interest(setup);
        marks = new Marks(setup);
        setup.section("network", this::read);
    }

    /**
     * Sends a column exactly, or who has a component or tag along with all its columns.
     *
     * @param name as in {@code poisoned.dose}, {@code tag:dead} or {@code stat:health}
     */
    public void share(String name, Audience audience) {
        marks.add(name, audience, null, null);
    }

    /**
     * Sends floats to the nearest step, and draws them between snapshots. The owner gets them exactly.
     *
     * @param min with {@code max}, the usual range; a value outside it still arrives, in more bits
     */
    public void share(String name, float min, float max, float step, Audience audience) {
        marks.add(name, audience, Steps.between(min, max, step), null);
    }

    /** As {@link #share(String, float, float, float, Audience)}, for degrees, which turn the short way round. */
    public void shareAngle(String name, float step, Audience audience) {
        marks.add(name, audience, Steps.ofAngle(step), null);
    }

    /** Declares something that a player sets on each tick, such as a stick. It reads 0 on a tick with no input. */
    public FloatColumn input(String name, float min, float max, float step) {
        return inputs.declare(name, min, max, step);
    }

    /** An input that is 0 or 1. */
    public FloatColumn button(String name) {
        return input(name, 0, 1, 1);
    }

    /** The entities that have input on this tick. A bot on the server adds itself and writes the same columns. */
    public Component withInput() {
        return inputs.holders;
    }

    /** Has clients run these systems over their own entity, ahead of the server. */
    public void predict(String... systems) {
        for (String system : systems) {
            predicted.add(system);
            setup.afterPrefabs(() -> checkArgument(objectionToSystem(system) == null, objectionToSystem(system)));
        }
    }

    /** Sends an event to all in the room. */
    public <E> void event(Class<E> type, Codec<E> codec, Delivery delivery) {
        event(type, codec, delivery, Audience.EVERYONE, event -> Entity.NONE);
    }

    /** Sends an event to the viewers or the owner of the entity that it is about. */
    public <E> void event(
            Class<E> type, Codec<E> codec, Delivery delivery, Audience audience, ToLongFunction<E> about) {
        messages.event(type, codec, delivery, audience, about);
    }

    /**
     * Lets clients send a command that is already declared. The server takes one a tick for each delivery, and only if
     * it is about the sender's own entity. Its handler must check all else.
     */
    public <C extends Command> void command(Class<C> type, Delivery delivery, ToLongFunction<C> about) {
        messages.command(type, delivery, about);
    }

    /** Hides from each client the entities that fail a test, such as those behind walls. */
    public void showOnly(Visibility test) {
        interest.restrict(test);
    }

    /** Keeps the recent positions of some entities, for judging shots; for at most so many seconds, up to 2. */
    public Hindsight hindsight(Component targets, float seconds) {
        return new Hindsight(setup, inputs, targets, seconds);
    }

    /** What viewers get of an entity. */
    Schema forViewers() {
        return marks.schema(false);
    }

    /** What its owner gets besides. */
    Schema forOwner() {
        return marks.schema(true);
    }

    boolean isPredicted(String system) {
        return predicted.contains(system);
    }

    /** Equal for two ends that understand each other. */
    long signature(Scenario scenario) {
        return Mix.of(
                Mix.of(scenario.contentHash(), Save.RULES),
                Mix.of(marks.describe() + inputs.describe() + messages.describe()));
    }

    private void read(Node section) {
        marks.read(section);
        interest.read(section);
        for (Node system : section.get("predict").items()) {
            predicted.add(system.text());
            setup.afterPrefabs(
                    () -> Optional.ofNullable(objectionToSystem(system.text())).ifPresent(system::fault));
        }
    }

    private @Nullable String objectionToSystem(String name) {
        List<String> known = setup.world().runner().systemNames();
        return known.contains(name) ? null : Names.unknown("system", name, known);
    }
}
