package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.tickwork.content.Catalog;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.state.ValueColumn;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The command types of a world, and the commands that are not yet due. */
public final class Commands {
    /** Stands for whichever tick runs next. */
    public static final long NEXT_TICK = Long.MIN_VALUE;

    private static final Comparator<Input> ORDER =
            Comparator.comparingLong(Input::tick).thenComparingInt(Input::sender);

    private record Type<C extends Command>(String name, Class<C> type, Codec<C> codec, CommandHandler<C> handler) {
        @Nullable
        String apply(Command command) {
            return handler.apply(type.cast(command));
        }

        void write(Command command, DataOutput out) throws IOException {
            out.writeUTF(name);
            Codec.BYTES.write(codec.toBytes(type.cast(command)), out);
        }
    }

    private final Catalog<Type<?>> byName = new Catalog<>("command");
    private final Map<Class<?>, Type<?>> byClass = new LinkedHashMap<>();
    private volatile Queue<Input> inbox = new ConcurrentLinkedQueue<>();
    /** Where sent commands go in place of the inbox while the world is shared with peers. */
    volatile @Nullable Consumer<Command> detour;

    private final Store store;
    private final Events events;

    /** In order of tick, sender and arrival. Not hashed: peers hear of one command at different times. */
    private final ValueColumn<List<Input>> waiting;

    Commands(Store store, Events events) {
        this.store = store;
        this.events = events;
        this.waiting = store.global("commands").values("waiting", inputs()).unhashed();
    }

    /** Writes any declared command by its name, with its tick and sender. Games do not use it. */
    public Codec<List<Input>> inputs() {
        return Codec.of(this::write, this::read).list();
    }

    /** Writes any declared command by its name. */
    public Codec<Command> codec() {
        return Codec.of((command, out) -> typeOf(command).write(command, out), this::readCommand);
    }

    /** Declares a type of command. The name stands for it in files and packets. */
    public <C extends Command> void declare(String name, Class<C> type, Codec<C> codec, CommandHandler<C> handler) {
        checkArgument(!byClass.containsKey(type), "%s is already a command", type.getName());
        byClass.put(type, byName.add(name, new Type<>(name, type, codec, handler)));
    }

    /** The codec that a type of command was declared with. */
    public <C extends Command> Codec<C> codec(Class<C> type) {
        return asCodecOf(typeOf(type), type);
    }

    private static <C extends Command, D extends Command> Codec<C> asCodecOf(Type<D> declared, Class<C> type) {
        return declared.codec.as(type::cast, declared.type::cast);
    }

    /** Queues a command for a tick, or for {@link #NEXT_TICK}. One that comes too late is rejected. Thread-safe. */
    public void send(Command command, long tick, int sender) {
        checkArgument(tick >= 0 || tick == NEXT_TICK, "tick must not be negative, got %s", tick);
        typeOf(command);
        Consumer<Command> shared = detour;
        if (shared == null) {
            inbox.add(new Input(tick, sender, command));
        } else {
            checkArgument(
                    tick == NEXT_TICK && sender == 0,
                    "a simulation that is shared with peers chooses the tick and sender; send the command alone");
            shared.accept(command);
        }
    }

    /** The reason for rejecting a command about an entity: that it is gone, if its slot is -1, or else the one given. */
    public static String lacks(long entity, int slot, String otherwise) {
        return "entity " + Entity.describe(entity) + " " + (slot < 0 ? "is not alive" : otherwise);
    }

    /** Takes what was sent since the last call. */
    List<Input> collect() {
        if (inbox.isEmpty()) {
            return List.of();
        }
        List<Input> sent = new ArrayList<>();
        for (Input input = inbox.poll(); input != null; input = inbox.poll()) {
            sent.add(input.tick() == NEXT_TICK ? new Input(store.tick() + 1, input.sender(), input.command()) : input);
        }
        return sent;
    }

    /** Shares the queue, as another thread may be sending to the old world just now. */
    void takeOver(Commands old) {
        inbox = old.inbox;
    }

    void schedule(List<Input> inputs) {
        List<Input> all = new ArrayList<>(waiting());
        all.addAll(inputs);
        all.sort(ORDER);
        replaceWaiting(all);
    }

    void replaceWaiting(List<Input> all) {
        boolean wasLocked = store.lock(false);
        waiting.set(Entity.WORLD, all.isEmpty() ? null : ImmutableList.copyOf(all));
        store.lock(wasLocked);
    }

    void applyDue() {
        List<Input> all = waiting();
        int due = 0;
        for (; due < all.size() && all.get(due).tick() <= store.tick(); due++) {
            Command command = all.get(due).command();
            long tick = all.get(due).tick();
            String reason = tick < store.tick() ? "it is for tick " + tick + ", which has passed" : apply(command);
            if (reason != null) {
                events.emit(new Rejected(command, reason));
            }
        }
        if (due > 0) {
            waiting.set(Entity.WORLD, due == all.size() ? null : all.subList(due, all.size()));
        }
    }

    @Nullable
    String apply(Command command) {
        try {
            return typeOf(command).apply(command);
        } catch (RuntimeException e) {
            throw SimulationException.in(command.toString(), e);
        }
    }

    /** The commands that the world has taken in and that are not yet due. */
    public List<Input> waiting() {
        List<Input> inputs = waiting.get(Entity.WORLD);
        return inputs == null ? List.of() : inputs;
    }

    private Type<?> typeOf(Command command) {
        return typeOf(command.getClass());
    }

    private Type<?> typeOf(Class<?> wanted) {
        Type<?> type = byClass.get(wanted);
        checkArgument(type != null, "no plugin in use declares the command %s", wanted);
        return type;
    }

    private void write(Input input, DataOutput out) throws IOException {
        out.writeLong(input.tick());
        out.writeInt(input.sender());
        typeOf(input.command()).write(input.command(), out);
    }

    private Input read(DataInput in) throws IOException {
        return new Input(in.readLong(), in.readInt(), readCommand(in));
    }

    private Command readCommand(DataInput in) throws IOException {
        return byName.get(in.readUTF()).codec().fromBytes(Codec.BYTES.read(in));
    }
}
