package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All entities, and every component and column that they have. Entities never move, and a new one takes the lowest
 * free slot. Even the entity table and the tick number are columns, so copying the columns copies everything.
 */
public final class Store {
    /** The most entities alive at once. */
    public static final int MAX_ENTITIES = 1 << 22;

    boolean locked;

    private final List<Component> components = new ArrayList<>();
    /** Each component and column. Most stores are never asked by name, so sealing drops it until one is. */
    private Map<String, Object> byName = new LinkedHashMap<>();

    private final List<Runnable> restoreListeners = new ArrayList<>();
    private final List<Consumer<Adoption>> adoptListeners = new ArrayList<>();
    private final Upgrades upgrades = new Upgrades();

    /** Every slot that was ever used: a generation must outlive its entity. */
    private final Component used = component("slot");

    private final IntColumn generation = used.ints("generation", 0);
    private final Component alive = component("entity");
    private final LongColumn tick;
    private int noFreeSlotBelow;
    private boolean sealed;
    private long layout;

    /** A store with only the world entity in it. */
    public Store() {
        create();
        tick = global("clock").longs("tick");
    }

    /** Declares a component. */
    public Component component(String name) {
        Component component = new Component(this, name);
        claim(name, component);
        components.add(component);
        return component;
    }

    /** Declares a component that the world entity has, for global state; use its columns at {@link Entity#WORLD}. */
    public Component global(String name) {
        Component component = component(name);
        component.add(Entity.WORLD);
        return component;
    }

    public List<Component> components() {
        return Collections.unmodifiableList(components);
    }

    /** The component of this name or, failing that, one whose name differs only as {@link Symbol#fold} allows. */
    public @Nullable Component findComponent(String name) {
        return exactly(name) instanceof Component exact ? exact : named(components.stream(), Component::name, name);
    }

    /** As {@link #findComponent}, for a column's full name. */
    public @Nullable Column findColumn(String name) {
        return exactly(name) instanceof Column exact
                ? exact
                : named(components.stream().flatMap(component -> component.columns.stream()), Column::name, name);
    }

    private @Nullable Object exactly(String name) {
        if (byName.isEmpty()) {
            for (Component component : components) {
                byName.put(component.name(), component);
                component.columns.forEach(column -> byName.put(column.name(), column));
            }
        }
        return byName.get(name);
    }

    static <T> @Nullable T named(Stream<T> all, Function<T, String> nameOf, String name) {
        String folded = Symbol.fold(name);
        return all.filter(each -> Symbol.fold(nameOf.apply(each)).equals(folded))
                .max(Comparator.comparing(each -> nameOf.apply(each).equals(name)))
                .orElse(null);
    }

    /** Every living entity, the world entity included. */
    public Component entities() {
        return alive;
    }

    void declare(Column column) {
        claim(column.name(), column);
    }

    private void claim(String name, Object named) {
        checkUnsealed(name);
        checkArgument(
                byName.putIfAbsent(name, named) == null,
                "\"%s\" is declared twice; give each component and column its own name",
                name);
    }

    /**
     * Ends declaration. From now on, snapshots are exchanged only with stores of equal columns and content. Games do
     * not use it.
     */
    public void seal(long contentHash) {
        checkUnsealed("the store");
        sealed = true;
        byName = new LinkedHashMap<>();
        layout = Mix.of(contentHash, Mix.of(upgrades.latest().toString()));
        for (Component component : components) {
            layout = Mix.of(layout, Mix.of(component.name()));
            for (Column column : component.columns) {
                if (column instanceof SymbolColumn<?> symbols) {
                    symbols.seal();
                }
                layout = Mix.of(Mix.of(layout, column.nameHash), column.layout());
            }
        }
    }

    public boolean isSealed() {
        return sealed;
    }

    /** Refuses or allows writes, and returns whether they were refused before. Games do not use it. */
    public boolean lock(boolean refuseWrites) {
        boolean before = locked;
        locked = refuseWrites;
        return before;
    }

    /** How many ticks have begun. */
    public long tick() {
        return tick.get(Entity.WORLD);
    }

    /** Counts one more tick. Games do not use it. */
    public void beginTick() {
        tick.set(Entity.WORLD, tick() + 1);
    }

    /** For a store that follows another. Games do not use it. */
    public void setTick(long to) {
        tick.set(Entity.WORLD, to);
    }

    /**
     * As {@link #create()}, with the handle that an entity has in another store. Its slot must be free. Games do not
     * use it.
     */
    public int create(long entity) {
        int slot = Entity.slot(entity);
        checkArgument(
                slot > Entity.WORLD && slot < MAX_ENTITIES && Entity.generation(entity) != 0 && !alive.has(slot),
                "entity %s cannot be made here",
                Entity.describe(entity));
        used.include(slot);
        alive.include(slot);
        generation.set(slot, Entity.generation(entity));
        return slot;
    }

    /** Makes an entity with no components, and returns its slot. Plugins spawn through the world instead. */
    public int create() {
        int slot = alive.firstAbsent(noFreeSlotBelow);
        checkState(slot < MAX_ENTITIES, "the limit of %s entities is reached", MAX_ENTITIES);
        used.include(slot);
        alive.include(slot);
        noFreeSlotBelow = slot;
        // Generation 0 is skipped when the count wraps, so that no handle equals NONE.
        generation.add(slot, generation.get(slot) == -1 ? 2 : 1);
        return slot;
    }

    /** Frees a slot and zeroes its columns. Plugins remove through the world instead. */
    public void destroy(int slot) {
        checkArgument(slot != Entity.WORLD, "the world entity cannot be removed");
        for (int i = components.size() - 1; components.get(i) != used; i--) {
            components.get(i).remove(slot);
        }
        noFreeSlotBelow = Math.min(noFreeSlotBelow, slot);
    }

    /** The handle of the entity in a slot, or {@link Entity#NONE} if it is free. */
    public long handle(int slot) {
        return alive.has(slot) ? Entity.of(slot, generation.get(slot)) : Entity.NONE;
    }

    /** The slot of a living entity, or -1. */
    public int find(long entity) {
        int slot = Entity.slot(entity);
        return alive.has(slot) && generation.get(slot) == Entity.generation(entity) ? slot : -1;
    }

    /** The slot of an entity that must be alive. */
    public int slot(long entity) {
        int slot = find(entity);
        if (slot < 0) {
            throw new IllegalArgumentException("entity " + Entity.describe(entity) + " is not alive"
                    + (Entity.generation(entity) != 0
                            ? ""
                            : "; if that is a slot, pass store.handle(slot), or Entity.WORLD_HANDLE for the world"));
        }
        return slot;
    }

    public void snapshot(Snapshot into) {
        if (into.layout != layout || into.parts.length != components.size()) {
            into.layout = layout;
            into.parts = components.stream()
                    .map(component -> new Snapshot.Part(component.columns.size()))
                    .toArray(Snapshot.Part[]::new);
        }
        into.tick = tick();
        for (int i = 0; i < into.parts.length; i++) {
            components.get(i).copyTo(into.parts[i]);
        }
    }

    public void restore(Snapshot from) {
        checkFits(from);
        for (int i = 0; i < from.parts.length; i++) {
            components.get(i).copyFrom(from.parts[i]);
        }
        restored();
    }

    private void restored() {
        noFreeSlotBelow = 0;
        for (int i = 0; i < restoreListeners.size(); i++) {
            restoreListeners.get(i).run();
        }
    }

    /** A copy that can be written down, and adopted by a later version of the game. Games do not use it. */
    public Image image() {
        return new Image(
                layout,
                upgrades.latest(),
                components.stream().map(Component::encode).collect(Collectors.toList()));
    }

    /**
     * Whether an image is of this very content and these plugins, so that it can be restored as it is. Games do not use
     * it.
     */
    public boolean fits(Image image) {
        return image.layout == layout
                && image.parts.size() == components.size()
                && IntStream.range(0, components.size())
                        .allMatch(i -> components.get(i).fits(image.parts.get(i)));
    }

    /**
     * Goes to an image that {@link #fits}. If an object in it cannot be read, this throws and nothing has changed.
     * Games do not use it.
     */
    public void restore(Image image) {
        checkArgument(fits(image), "the image is of a scenario with other content or plugins");
        List<List<Object>> decoded = new ArrayList<>();
        for (int i = 0; i < components.size(); i++) {
            decoded.add(new ArrayList<>());
            for (Column column : components.get(i).columns) {
                try {
                    decoded.get(i)
                            .add(column.decode(image.parts
                                    .get(i)
                                    .fields()
                                    .get(decoded.get(i).size())));
                } catch (IOException e) {
                    throw new IllegalArgumentException(
                            "cannot read " + column + " (" + e.getMessage() + "); convert or drop it in a new upgrade",
                            e);
                }
            }
        }
        for (int i = 0; i < components.size(); i++) {
            components.get(i).replace(image.parts.get(i).holders(), decoded.get(i));
        }
        restored();
    }

    /**
     * Fills this fresh store from an image of one that was declared differently. If any data has no home, this throws,
     * and the store is of no further use. Games do not use it.
     *
     * @param expendable kinds of name, such as {@code "key:"}, that may go without a word
     * @return what is left to {@link Adoption#finish}
     */
    public Adoption adopt(Image image, List<String> expendable) {
        Adoption adoption = new Adoption(upgrades, image.versions, expendable);
        Migration.copy(image, this, adoption);
        adoption.checkNothingIsLost();
        restored();
        adoptListeners.forEach(repair -> repair.accept(adoption));
        adoption.checkNothingIsLost();
        return adoption;
    }

    /** How data from earlier versions of the game is renamed, converted or dropped. */
    public Upgrades upgrades() {
        return upgrades;
    }

    /** Lets a plugin bring adopted state into line with the new content. */
    public void onAdopt(Consumer<Adoption> repair) {
        adoptListeners.add(repair);
    }

    /** Tells a cache, after each restore, that any column may have changed. */
    public void onRestore(Runnable cache) {
        restoreListeners.add(cache);
    }

    /** A hash of the whole state, equal for equal states on every machine. */
    public long hash() {
        long hash = 0;
        for (int i = 0; i < components.size(); i++) {
            hash += components.get(i).hash();
        }
        return hash;
    }

    /** Where two snapshots disagree, by slot and then in order of declaration; at most {@code limit} places. */
    public List<Difference> compare(Snapshot first, Snapshot second, int limit) {
        checkFits(first);
        checkFits(second);
        List<Difference> found = new ArrayList<>();
        for (int i = 0; i < components.size(); i++) {
            Snapshot.Part one = first.parts[i];
            Snapshot.Part two = second.parts[i];
            int enough = (int) Math.min(Integer.MAX_VALUE, (long) found.size() + limit);
            for (int slot = 0; slot < Math.max(one.extent, two.extent) && found.size() < enough; slot++) {
                if (one.has(slot) || two.has(slot)) {
                    compare(components.get(i), one, two, handleIn(one.has(slot) ? first : second, slot), found);
                }
            }
        }
        found.sort(Comparator.comparingInt(difference -> Entity.slot(difference.entity())));
        return found.subList(0, Math.min(limit, found.size()));
    }

    /** The generations are the first column of the first component. */
    private static long handleIn(Snapshot snapshot, int slot) {
        int[] generations = (int[]) snapshot.parts[0].columns[0];
        return Entity.of(slot, generations[slot]);
    }

    private static void compare(
            Component component, Snapshot.Part one, Snapshot.Part two, long entity, List<Difference> found) {
        int slot = Entity.slot(entity);
        if (one.has(slot) != two.has(slot)) {
            found.add(new Difference(
                    entity,
                    component.name(),
                    one.has(slot) ? "present" : "absent",
                    two.has(slot) ? "present" : "absent"));
            return;
        }
        for (int i = 0; i < one.columns.length; i++) {
            Column column = component.columns.get(i);
            if (!column.same(one.columns[i], two.columns[i], slot)) {
                found.add(new Difference(
                        entity,
                        column.name(),
                        column.describe(one.columns[i], slot),
                        column.describe(two.columns[i], slot)));
            }
        }
    }

    private void checkFits(Snapshot snapshot) {
        checkArgument(snapshot.parts.length > 0, "the snapshot is empty: nothing was taken into it");
        checkArgument(snapshot.layout == layout, "the snapshot is of a scenario with other content or plugins");
    }

    void checkUnsealed(String name) {
        checkState(!sealed, "cannot declare %s once the simulation has started; declare it in Plugin.install", name);
    }

    void checkUnlocked(Object written) {
        checkState(
                !locked, "cannot write %s outside a tick while the run is recorded; send a command instead", written);
    }

    void checkAlive(int slot, String component) {
        checkArgument(alive.has(slot), "cannot add %s: there is no entity in slot %s", component, slot);
    }

    String describe(int slot) {
        return alive.has(slot) ? Entity.describe(handle(slot)) : slot < 0 ? "none (slot -1)" : "in free slot " + slot;
    }
}
