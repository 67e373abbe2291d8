package dev.tickwork.plugin;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.grid.MapSection;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Expressions;
import dev.tickwork.logic.Leaf;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Minds;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Component;
import dev.tickwork.state.Upgrade;
import dev.tickwork.state.Upgrades;
import dev.tickwork.world.Command;
import dev.tickwork.world.CommandHandler;
import dev.tickwork.world.EntitySystem;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a plugin installs itself into.
 *
 * <p>Loading has two steps. First every plugin declares what it offers. Then their sections and prefab keys are read,
 * so that content may name anything from any plugin, whatever their order.
 */
public final class Setup {
    private final Node content;
    private final World world;
    private final Space space;
    private final Minds minds;
    private final Expressions expressions;
    private final Map<Object, Object> shared;
    private final Catalog<Function<LeafUse, ? extends Leaf>> leaves = new Catalog<>("leaf");
    private final Map<Class<?>, Object> services = new LinkedHashMap<>();
    private final Insights insights = new Insights();
    private final List<Runnable> sectionReaders = new ArrayList<>();
    private final List<Runnable> prefabReaders = new ArrayList<>();
    private final List<Runnable> finishers = new ArrayList<>();
    private final List<Runnable> starters = new ArrayList<>();

    /**
     * Builds a world from content and plugins. Games use {@code Scenario} instead.
     *
     * @param shared what {@link #shared} has made for this scenario so far; safe for many threads
     */
    public Setup(Node content, long seed, List<Plugin> plugins, Map<Object, Object> shared) {
        this.content = content;
        this.shared = shared;
        this.world = new World(content, seed);
        Node written = content.get("map");
        MapSection map = shared(MapSection.class, () -> MapSection.read(written, world.definitions()));
        this.space = new Space(world, map.grid());
        this.minds = new Minds(world, content.get("minds"));
        this.expressions = new Expressions(world, space);
        provide(World.class, world);
        provide(Space.class, space);
        provide(MapSection.class, map);
        provide(Minds.class, minds);
        provide(Insights.class, insights);
        provide(Host.class, new Host(world));
        eachPrefab(prefab -> world.definitions().forStats(prefab.definition().get("stats"), prefab::onSpawnUnlessHeld));
        prefabKey("mind", (prefab, name) -> {
            IntConsumer give = minds.read(name);
            return slot -> {
                // One from an older save may have been given a mind since it was spawned.
                if (minds.nameOf(slot) == null) {
                    give.accept(slot);
                }
            };
        });
        prefabKey("thinkEvery", (prefab, seconds) -> minds.readInterval(seconds));
        Blackboard blackboard = new Blackboard(world, expressions, content.get("groups"));
        provide(Blackboard.class, blackboard);
        blackboard.declareForScenario(content.get("blackboard"));
        eachPrefab(blackboard::readValues);
        StatBars bars = new StatBars(world);
        provide(StatBars.class, bars);
        eachPrefab(bars::read);
        insights.explain(Insights.STATUS, bars::explain);
        MindInsights.install(this, blackboard);
        plugins.forEach(plugin -> plugin.install(this));
        for (List<Runnable> stage : List.of(sectionReaders, prefabReaders, finishers)) {
            // By index, as a reader may add readers.
            for (int i = 0; i < stage.size(); i++) {
                stage.get(i).run();
            }
            stage.clear();
        }
        world.store().upgrades().check(world.store());
    }

    public World world() {
        return world;
    }

    public Space space() {
        return space;
    }

    public Minds minds() {
        return minds;
    }

    public Expressions expressions() {
        return expressions;
    }

    /** Where a plugin says what an inspector is to show of it. */
    public Insights insights() {
        return insights;
    }

    /** Declares a component, on which to declare columns. */
    public Component component(String name) {
        return world.store().component(name);
    }

    /** The stat of this name. Unless the content declares it, it runs from 0 with no upper bound. */
    public Stat stat(String name) {
        return world.definitions().stat(name, 0, Float.MAX_VALUE);
    }

    /** The tag of this name, declared if it is new. */
    public Component tag(String name) {
        return world.definitions().tag(name);
    }

    /** Adds a system that visits the entities of a component, once a tick. */
    public void system(String name, Phase phase, Component component, EntitySystem system) {
        world.runner().add(name, phase, component, system);
    }

    /** Adds a system that runs once a tick, for the world as a whole. */
    public void system(String name, Phase phase, Runnable system) {
        system(name, phase, world.store().entities(), slots -> system.run());
    }

    /** Declares a type of command. The name stands for it in files and packets. */
    public <C extends Command> void command(String name, Class<C> type, Codec<C> codec, CommandHandler<C> handler) {
        world.commands().declare(name, type, codec, handler);
    }

    /** Offers a condition to trees. */
    public void condition(String name, Condition condition) {
        leaf(name, use -> condition);
    }

    /** Offers a condition with parameters, as {@link #leaf} does: {@code use -> slot -> ...}. */
    public void conditionWith(String name, Function<LeafUse, Condition> maker) {
        leaf(name, maker);
    }

    /** Offers a leaf that does something at once, succeeds, and disturbs no running action. */
    public void effect(String name, IntConsumer effect) {
        condition(name, slot -> {
            effect.accept(slot);
            return true;
        });
    }

    /** Offers an action that has no parameters or fields. */
    public void action(String name, Action action) {
        leaf(name, use -> action);
    }

    /**
     * Offers a leaf with parameters or fields. The maker is called for each place where a tree uses it. Like the other
     * ways to offer a leaf, it replaces an earlier plugin's of that name, so a game's own wins over a built-in one.
     */
    public void leaf(String name, Function<LeafUse, ? extends Leaf> maker) {
        leaves.put(name, maker);
    }

    /** Every leaf on offer, for plugins that compose them. */
    public Catalog<Function<LeafUse, ? extends Leaf>> leaves() {
        return leaves;
    }

    /** Reads a section of the scenario, present or not, once all plugins are installed. */
    public void section(String name, Consumer<Node> reader) {
        sectionReaders.add(() -> reader.accept(content.get(name)));
    }

    /** A section as it is written, for a plugin that must know its names while installing. */
    public Node peek(String section) {
        return content.get(section);
    }

    /** Reads a key of each prefab that has it, after the sections. The reader returns what sets up each new entity. */
    public void prefabKey(String key, BiFunction<Prefab, Node, IntConsumer> reader) {
        eachPrefab(prefab -> {
            Node value = prefab.definition().get(key);
            if (value.isPresent()) {
                prefab.onSpawn(key, () -> reader.apply(prefab, value));
            }
        });
    }

    private void eachPrefab(Consumer<Prefab> reader) {
        prefabReaders.add(() -> world.definitions().prefabs().all().forEach(reader));
    }

    /** Reads a key of each prefab that has it into one definition, and gives their entities a component of that name. */
    public <T> Trait<T> trait(String key, BiFunction<Prefab, Node, T> reader) {
        Trait<T> trait = new Trait<>(world, component(key));
        prefabKey(key, (prefab, value) -> trait.define(prefab, reader.apply(prefab, value)));
        return trait;
    }

    /** Runs once all content has been read, while columns may still be declared. */
    public void afterPrefabs(Runnable work) {
        finishers.add(work);
    }

    /** Runs once as a new simulation starts, before the scenario's own entities are placed. It may spawn. */
    public void atStart(Runnable work) {
        starters.add(work);
    }

    /** What a version of the game, from 1, renames, converts or drops of the data in older saves. */
    public Upgrade upgrade(int version) {
        return upgrade(Upgrades.GAME, version);
    }

    /** As {@link #upgrade(int)}, for a plugin that several games use, and that so counts versions of its own. */
    public Upgrade upgrade(String library, int version) {
        return world.store().upgrades().to(library, version);
    }

    /** What {@link #atStart} was given. */
    public List<Runnable> starters() {
        return Collections.unmodifiableList(starters);
    }

    /** Checks a value once all content has been read. The check returns what is wrong with it, or null. */
    public void check(Node value, Supplier<@Nullable String> check) {
        afterPrefabs(() -> {
            // The content was checked on its own map, and need not fit one that a save has brought.
            String fault = require(MapSection.class).isFromSave() ? null : check.get();
            if (fault != null) {
                value.fault(fault);
            }
        });
    }

    /** Runs once all content has been read, but only in a check: the place to look for what to {@link Node#warn} of. */
    public void review(Runnable work) {
        if (content.isBeingChecked()) {
            afterPrefabs(() -> content.review(work));
        }
    }

    /** Offers an object to later plugins and, through {@code Simulation.get}, to the game. */
    public <T> void provide(Class<T> type, T service) {
        checkArgument(
                services.putIfAbsent(type, service) == null,
                "%s is provided twice; is a plugin used twice?",
                type.getName());
    }

    /** What a plugin has provided, or null. */
    public <T> @Nullable T find(Class<T> type) {
        return type.cast(services.get(type));
    }

    /** What a plugin has provided; it must have been installed before this call. */
    public <T> T require(Class<T> type) {
        T service = find(type);
        checkArgument(
                service != null,
                "no plugin provides %s; use its plugin, and before those that need it",
                type.getName());
        return service;
    }

    /** Makes something large and immutable once, for all simulations of the scenario. A key always has one type. */
    @SuppressWarnings("unchecked")
    public <T> T shared(Object key, Supplier<T> maker) {
        Object made = shared.get(key);
        if (made == null) {
            // Not computeIfAbsent, which forbids a maker that itself asks for something shared.
            shared.putIfAbsent(key, maker.get());
            made = requireNonNull(shared.get(key));
        }
        return (T) made;
    }
}
