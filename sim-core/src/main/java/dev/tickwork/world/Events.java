package dev.tickwork.world;

import com.google.common.collect.ImmutableList;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** How the outside learns what happened. Events are held back until the tick is whole. */
public final class Events {
    private Map<Class<?>, List<Consumer<Object>>> listeners = new LinkedHashMap<>();
    private final Queue<Object> pending = new ArrayDeque<>();
    private boolean delivering;
    boolean muted;

    Events() {}

    /** Listens for events of exactly this class, or for all with {@code Object.class}. Run the result to stop. */
    public <E> Runnable on(Class<E> type, Consumer<? super E> listener) {
        Consumer<Object> typed = event -> listener.accept(type.cast(event));
        // The lists are replaced, never changed, so that a listener may add or remove listeners.
        listeners.put(
                type,
                ImmutableList.<Consumer<Object>>builder()
                        .addAll(listenersOf(type))
                        .add(typed)
                        .build());
        return () -> listeners.put(
                type, listenersOf(type).stream().filter(other -> other != typed).collect(Collectors.toList()));
    }

    /** Whether anyone listens. Ask before making a frequent event, to make no garbage. */
    public boolean isHeard(Class<?> type) {
        return !muted
                && !(listenersOf(type).isEmpty() && listenersOf(Object.class).isEmpty());
    }

    public void emit(Object event) {
        if (isHeard(event.getClass())) {
            pending.add(event);
        }
    }

    /** If a listener throws, the later events stay queued for the next delivery. */
    void deliver() {
        deliver(pending);
    }

    /** As {@link #deliver()}, for events that were taken earlier. */
    void deliver(Queue<Object> queue) {
        if (delivering || muted) {
            return;
        }
        delivering = true;
        try {
            for (Object event = queue.poll(); event != null; event = queue.poll()) {
                tell(event.getClass(), event);
                tell(Object.class, event);
            }
        } finally {
            delivering = false;
        }
    }

    private void tell(Class<?> type, Object event) {
        for (Consumer<Object> listener : listenersOf(type)) {
            listener.accept(event);
        }
    }

    /** Shares the map, so that what {@link #on} returned earlier still removes its listener. */
    void takeOver(Events old) {
        listeners = old.listeners;
        pending.addAll(old.pending);
        old.pending.clear();
    }

    /** Hands over the events that wait, in place of delivering them. */
    List<Object> take() {
        List<Object> taken = ImmutableList.copyOf(pending);
        pending.clear();
        return taken;
    }

    void discard() {
        pending.clear();
    }

    private List<Consumer<Object>> listenersOf(Class<?> type) {
        return listeners.getOrDefault(type, List.of());
    }
}
