package dev.tickwork.bt.btcpp;

import com.google.common.base.CharMatcher;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The blackboard that one use of a tree sees: its own entries, and those remapped to its parent's. */
final class Scope {
    private final Keys keys;
    private final String owner;
    private final Map<String, Key> entries = new LinkedHashMap<>();
    private final Scope main;

    /** The parent, if all names that are not private lead there. */
    private final @Nullable Scope shared;

    Scope(Keys keys) {
        this.keys = keys;
        this.owner = "";
        this.main = this;
        this.shared = null;
    }

    /** The scope of a subtree. Each port names a key of the parent, or gives a key of its own a starting value. */
    Scope(Scope parent, String owner, Map<String, String> ports, boolean autoremap) {
        this.keys = parent.keys;
        this.owner = owner;
        this.main = parent.main;
        this.shared = autoremap ? parent : null;
        ports.forEach((port, value) -> {
            Key key = parent.pointedAt(port, value);
            if (key == null) {
                key = hidden(port);
                key.start = Term.Literal.untyped(value);
            }
            entries.put(port, key);
        });
    }

    Scope main() {
        return main;
    }

    Key key(String name) {
        if (name.startsWith("@")) {
            return main.key(CharMatcher.is('@').trimLeadingFrom(name));
        }
        if (shared != null && !name.startsWith("_") && !entries.containsKey(name)) {
            return shared.key(name);
        }
        return entries.computeIfAbsent(name, this::hidden);
    }

    /** A new key, which no name leads to. */
    Key hidden(String name) {
        return keys.add(name, owner);
    }

    /** The key that a port's value names, as in <code>{goal}</code>; null if it is a plain value. */
    @Nullable
    Key pointedAt(String port, String value) {
        if (!isPointer(value)) {
            return null;
        }
        String name = CharMatcher.anyOf("{} ").trimFrom(value.trim());
        return key(name.equals("=") ? port : name);
    }

    /** The value of a port of a built-in node. */
    Term term(String port, String value) {
        Key key = pointedAt(port, value);
        return key == null ? Term.Literal.untyped(value) : new Term.Read(key);
    }

    /** The key of a port that takes a name with or without braces. */
    Key named(String port, String value) {
        Key key = pointedAt(port, value);
        return key == null ? key(value.trim()) : key;
    }

    static boolean isPointer(String value) {
        return value.trim().matches("\\{[^{}]+\\}");
    }
}
