package dev.tickwork;

import com.google.common.hash.Hashing;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.combat.Combat;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Definition;
import dev.tickwork.content.Findings;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.MapSection;
import dev.tickwork.motion.Motion;
import dev.tickwork.nav.Navigation;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.senses.Senses;
import dev.tickwork.state.Mix;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A game's plugins and content, loaded and checked. Immutable: start any number of simulations from it, on any
 * threads, and they share its map and tables.
 */
public final class Scenario {
    private final Content content;
    private final List<Plugin> plugins;
    private final Map<Object, Object> shared = new ConcurrentHashMap<>();
    private final long contentHash;
    private final List<UnaryOperator<Content>> layers;
    private final @Nullable Grid savedMap;

    /** The map, if not null, stands in for that of the content. */
    private Scenario(List<UnaryOperator<Content>> layers, Content content, List<Plugin> plugins, @Nullable Grid map) {
        this.layers = layers;
        this.savedMap = map;
        this.content = content;
        this.plugins = plugins;
        if (map != null) {
            shared.put(MapSection.class, MapSection.fromSave(map));
        }
        // A first installation checks the content and reads every file that it names.
        content.read(installer(0));
        this.contentHash = map == null
                ? content.hash()
                : Mix.of(
                        content.hash(),
                        Hashing.murmur3_128().hashBytes(Grid.CODEC.toBytes(map)).asLong());
    }

    /** A builder with the built-in plugins and no content, which is enough to run. */
    public static Builder builder() {
        return new Builder();
    }

    /** A new simulation at tick 0, with its starting entities. The same seed and commands give the same run. */
    public Simulation start(long seed) {
        Simulation simulation = startEmpty(seed);
        simulation.get(StartingEntities.class).place();
        return simulation;
    }

    /**
     * A new simulation that goes on from a save.
     *
     * @throws ContentException as {@link Simulation#load(Save)} does
     */
    public Simulation resume(Save save) {
        Simulation simulation = startEmpty(save.seed());
        simulation.load(save);
        return simulation;
    }

    /** Equal for scenarios that were loaded from the same values, however their files were laid out on the page. */
    public long contentHash() {
        return contentHash;
    }

    Scenario on(Grid map) {
        return new Scenario(layers, content, plugins, map.freeze());
    }

    /** Reads its files again, and returns a hash of them. It changes when one is edited, and needs no valid content. */
    public long filesHash() {
        return content.hashOfFilesNow();
    }

    /**
     * The same game, from its files as they now are, for {@link Simulation#reload}.
     *
     * @throws ContentException listing every fault, with file and line
     */
    public Scenario reread() {
        return read(layers, plugins, savedMap);
    }

    private static Scenario read(List<UnaryOperator<Content>> layers, List<Plugin> plugins, @Nullable Grid map) {
        return new Scenario(layers, stack(layers), plugins, map);
    }

    private static Content stack(List<UnaryOperator<Content>> layers) {
        Content content = Content.empty();
        for (UnaryOperator<Content> layer : layers) {
            content = layer.apply(content);
        }
        return content;
    }

    /** A simulation with no starting entities, to restore a snapshot into or to follow another. */
    public Simulation startEmpty(long seed) {
        return new Simulation(this, installSealed(seed));
    }

    Setup installSealed(long seed) {
        Setup setup = content.readAgain(installer(seed));
        setup.world().store().seal(contentHash);
        return setup;
    }

    private Function<Node, Setup> installer(long seed) {
        return root -> new Setup(root, seed, plugins, shared);
    }

    /** Collects plugins and content. Content given later is laid over content given earlier, key by key. */
    public static final class Builder {
        private final List<Plugin> plugins = new ArrayList<>(List.of(
                BasicCommands::install,
                UpgradeSection::install,
                Calendar.PLUGIN,
                Senses.PLUGIN,
                Navigation.PLUGIN,
                Motion.PLUGIN,
                Combat.PLUGIN,
                StartingEntities::install,
                EndCondition::install));
        private final List<UnaryOperator<Content>> layers = new ArrayList<>();

        private Builder() {}

        /** Adds plugins, after the built-in ones. */
        public Builder use(Plugin... more) {
            plugins.addAll(List.of(more));
            return this;
        }

        /** Leaves out built-in plugins, such as {@code Combat.PLUGIN}. */
        public Builder without(Plugin... unwanted) {
            plugins.removeAll(List.of(unwanted));
            return this;
        }

        /** Adds a scenario file. It may name other files in and below its own folder. */
        public Builder load(Path file) {
            if (Files.isDirectory(file)) {
                throw new ContentException(Place.of(file.toString()), "this is a folder; give the scenario file in it");
            }
            Path folder = file.getParent();
            return load(
                    ContentSource.folder(folder == null ? file.resolveSibling("") : folder),
                    String.valueOf(file.getFileName()));
        }

        /** Adds a scenario file from a source. It may name any other file of that source. */
        public Builder load(ContentSource source, String name) {
            layers.add(content -> content.withFile(source, name));
            return this;
        }

        /** Adds what a scenario file would hold. */
        public Builder json(String scenario) {
            layers.add(content -> content.withJson(new TextFile("json", scenario)));
            return this;
        }

        /**
         * Sets one value of the content, as in {@code set("prefabs.mage.speed", 4)}.
         *
         * @param path keys, or list positions from 0, with dots between
         * @param value a map, list, string, number or boolean; null removes; a string in brackets or braces is JSON
         */
        public Builder set(String path, @Nullable Object value) {
            // A definition is whole, so nothing of what it replaces may show through it.
            layers.add(content -> (value instanceof Definition ? content.with(path, null) : content).with(path, value));
            return this;
        }

        /** Sets the map to a copy of a grid, with its costs, doors and links. */
        public Builder map(Grid grid) {
            Grid copy = grid.copy().freeze();
            layers.add(content -> MapSection.write(content, copy));
            return this;
        }

        /**
         * Reads and checks everything.
         *
         * @throws ContentException listing every fault, with file and line
         */
        public Scenario build() {
            return read(List.copyOf(layers), List.copyOf(plugins), null);
        }

        /**
         * Finds what {@link #build} would refuse, and warns of what is unused or can never work.
         *
         * @param usedByJava names that only the running game uses, such as a prefab that it spawns
         */
        public Findings check(String... usedByJava) {
            try {
                return stack(layers)
                        .check(root -> new Setup(root, 0, plugins, new ConcurrentHashMap<>()), List.of(usedByJava));
            } catch (ContentException unreadable) {
                return new Findings(unreadable.faults(), List.of());
            }
        }
    }
}
