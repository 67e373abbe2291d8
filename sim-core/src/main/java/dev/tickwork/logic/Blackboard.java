package dev.tickwork.logic;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Expression.Handle;
import dev.tickwork.logic.Expression.Text;
import dev.tickwork.logic.Expression.Truth;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Typed values that minds keep by name, for each entity or for each group. Expressions read and assign them. Asking
 * for a key that is new declares it, which can be done until the simulation starts.
 */
public final class Blackboard {
    private enum Type {
        NUMBER,
        FLAG,
        TEXT,
        ENTITY
    }

    /**
     * A key as one entity sees it.
     *
     * @param isOwn whether a value was written for this very entity
     * @param value a {@code Float}, {@code Boolean} or {@code String}, or an entity's handle as a {@code Long}
     */
    public record Entry(String name, boolean isShared, boolean isOwn, Object value) {}

    private record Declared(Type type, boolean shared, String initial, Object key) {}

    /** Where the name of a key and of a group stand in that of a component. */
    private static final Pattern KEY = Pattern.compile("key:([^:]*):.*");

    private static final Pattern GROUP = Pattern.compile("key:[^@]*@:(.*)");

    private final World world;
    private final Expressions expressions;
    private final Groups groups;
    private final Set<Declared> ofScenario = new LinkedHashSet<>();
    private final Catalog<Declared> keys = new Catalog<>("blackboard key");

    public Blackboard(World world, Expressions expressions, Node groupNames) {
        this.world = world;
        this.expressions = expressions;
        this.groups = new Groups(world, groupNames);
        world.store().upgrades().derive("key", KEY);
        world.store().upgrades().derive("group", GROUP);
    }

    public NumberKey number(String name) {
        return (NumberKey) key(name, Type.NUMBER);
    }

    public FlagKey flag(String name) {
        return (FlagKey) key(name, Type.FLAG);
    }

    public TextKey text(String name) {
        return (TextKey) key(name, Type.TEXT);
    }

    public EntityKey entity(String name) {
        return (EntityKey) key(name, Type.ENTITY);
    }

    /** The entity key that content names; null, with a fault recorded, if there is none. */
    public @Nullable EntityKey entity(Node name) {
        Declared known = keys.find(name.text());
        if (known != null && known.key instanceof EntityKey key) {
            return key;
        }
        name.fault("there is no entity key \"" + name.text()
                + "\"; declare one in \"blackboard\", as in \"foe\": {\"type\": \"entity\"}");
        return null;
    }

    /** Every key with its value for an entity, for tools. */
    public List<Entry> entries(int slot) {
        List<Entry> entries = new ArrayList<>();
        for (String name : keys.names()) {
            Declared declared = keys.get(name);
            boolean isOwn = !declared.shared && shelf(declared.key).isWritten(slot);
            entries.add(new Entry(name, declared.shared, isOwn, value(declared, slot)));
        }
        return entries;
    }

    private Object value(Declared declared, int slot) {
        return switch (declared.type) {
            case NUMBER -> ((NumberKey) declared.key).get(slot);
            case FLAG -> ((FlagKey) declared.key).get(slot);
            case TEXT -> ((TextKey) declared.key).get(slot);
            case ENTITY -> world.store().handle(((EntityKey) declared.key).get(slot));
        };
    }

    /** Moves an entity to a group that the scenario or a prefab names, whose shared values it then sees. */
    public void join(int slot, String group) {
        groups.join(slot, group);
    }

    /** Reads the scenario's own declarations, whose starting values and sharing win over those of any tree. */
    public void declareForScenario(Node declarations) {
        declare(declarations);
        ofScenario.addAll(keys.all());
    }

    /** Reads an object of declarations. A key may be declared again, if in the same way. */
    public void declare(Node declarations) {
        for (Node entry : declarations.members()) {
            Node value = entry.isText() ? entry : entry.get("value");
            Node given = entry.isText() ? value : entry.get("type");
            Type type =
                    given == value || !given.isPresent() ? typeOf(value.or(0).text()) : given.oneOf(Type.values());
            boolean shared = !entry.isText() && entry.get("shared").or(false).flag();
            String initial = initial(type, value);
            Declared known = keys.find(entry.key());
            String objection = known == null ? expressions.objectionToName(entry.key()) : null;
            if (objection != null) {
                entry.name().fault(objection);
            } else if (known == null) {
                add(entry.key(), type, shared, initial);
                expressions.warnIfUnused(entry.name());
                keys.warnIfUnused(entry.name());
            } else if (known.type != type
                    || (!ofScenario.contains(known) && (known.shared != shared || !known.initial.equals(initial)))) {
                entry.fault("the key " + entry.key()
                        + " is declared in another way elsewhere; make them agree, or rename one");
            }
        }
    }

    /** Reads a prefab's starting values. Each is a step of its own, so that a patch can add one to living entities. */
    public void readValues(Prefab prefab) {
        for (Node entry : prefab.definition().get("blackboard").members()) {
            Declared declared = keys.find(entry.name());
            if (declared != null && (declared.shared || declared.type == Type.ENTITY)) {
                entry.fault("a prefab cannot give a value to a shared or entity key");
            } else if (declared != null) {
                IntConsumer setter = setter(declared.key, entry);
                prefab.onSpawnUnlessHeld(
                        shelf(declared.key).column(Entity.WORLD).component(), setter);
            }
        }
    }

    private static Shelf<?> shelf(Object key) {
        return key instanceof NumberKey number
                ? number.shelf
                : key instanceof FlagKey flag
                        ? flag.shelf
                        : key instanceof TextKey text ? text.shelf : ((EntityKey) key).shelf;
    }

    private static IntConsumer setter(Object key, Node value) {
        if (key instanceof NumberKey number) {
            float amount = value.number();
            return slot -> number.set(slot, amount);
        }
        if (key instanceof FlagKey flag) {
            boolean truth = value.flag();
            return slot -> flag.set(slot, truth);
        }
        String text = value.text();
        return slot -> ((TextKey) key).set(slot, text);
    }

    private static Type typeOf(String text) {
        String word = Names.fold(text);
        return word.equals("true") || word.equals("false")
                ? Type.FLAG
                : Double.isNaN(Decimals.parse(text)) ? Type.TEXT : Type.NUMBER;
    }

    private static String initial(Type type, Node value) {
        if (type == Type.ENTITY && value.isPresent()) {
            value.fault("an entity key starts as none; remove its value");
        }
        return switch (type) {
            case NUMBER -> Decimals.format(value.or(0).number());
            case FLAG -> Boolean.toString(value.or(false).flag());
            case TEXT, ENTITY -> value.or("").text();
        };
    }

    private Object key(String name, Type type) {
        Declared known = keys.find(name);
        if (known == null) {
            checkArgument(!world.store().isSealed(), keys.unknown(name));
            String objection = expressions.objectionToName(name);
            checkArgument(objection == null, objection);
            known = add(name, type, false, type == Type.NUMBER ? "0" : type == Type.FLAG ? "false" : "");
        }
        checkArgument(known.type == type, "the key %s is of type %s, not %s", name, known.type, type);
        return known.key;
    }

    private Declared add(String name, Type type, boolean shared, String initial) {
        // The type is in the name, so that a key whose type a reload changes starts afresh.
        String component = "key:" + Names.fold(name) + ":" + Names.fold(type.name());
        Groups sharedBy = shared ? groups : null;
        Store store = world.store();
        Object key = switch (type) {
            case NUMBER ->
                new NumberKey(
                        new Shelf<>(store, component, sharedBy, owner -> owner.floats("value", 0)),
                        Float.parseFloat(initial));
            case FLAG ->
                new FlagKey(
                        new Shelf<>(store, component, sharedBy, owner -> owner.ints("value", 0)),
                        Boolean.parseBoolean(initial));
            case TEXT ->
                new TextKey(
                        new Shelf<>(store, component, sharedBy, owner -> owner.values("value", Codec.STRING)), initial);
            case ENTITY -> new EntityKey(new Shelf<>(store, component, sharedBy, owner -> owner.entities("value")));
        };
        expressions.key(name, variable(key));
        return keys.add(name, new Declared(type, shared, initial, key));
    }

    private static Variable variable(Object key) {
        if (key instanceof NumberKey number) {
            return new Variable(
                    (Amount) (s, o) -> number.get(s),
                    value -> (target, s, o) -> number.set(target, ((Amount) value).get(s, o)));
        }
        if (key instanceof FlagKey flag) {
            return new Variable(
                    (Truth) (s, o) -> flag.get(s),
                    value -> (target, s, o) -> flag.set(target, ((Truth) value).test(s, o)));
        }
        if (key instanceof TextKey text) {
            return new Variable(
                    (Text) (s, o) -> text.get(s),
                    value -> (target, s, o) -> text.set(target, ((Text) value).get(s, o)));
        }
        EntityKey entity = (EntityKey) key;
        return new Variable(
                (Handle) (s, o) -> entity.get(s),
                value -> (target, s, o) -> entity.set(target, ((Handle) value).get(s, o)));
    }
}
