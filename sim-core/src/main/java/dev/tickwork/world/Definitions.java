package dev.tickwork.world;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.state.Component;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** The stats, tags and prefabs of a scenario. */
public final class Definitions {
    private static final int LONGEST_ANCESTRY = 64;

    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*");

    private static final Pattern TAG = Pattern.compile("tag:(.*)");

    private final Store store;
    private final Catalog<Stat> stats = new Catalog<>("stat");
    private final Catalog<Component> tags = new Catalog<>("tag");
    private final Catalog<Prefab> prefabs = new Catalog<>("prefab");

    Definitions(Store store, Node content) {
        this.store = store;
        store.upgrades().derive("prefab", TAG);
        content.get("stats").members().forEach(this::readStat);
        content.get("tags").items().forEach(tag -> tag(tag.text()));
        Catalog<Node> written = new Catalog<>("prefab");
        content.get("prefabs").members().forEach(node -> written.add(node.key(), node));
        written.all().forEach(node -> written.warnIfUnused(node.name()));
        for (Node node : written.all()) {
            Prefab prefab = new Prefab(node.key(), prefabs.all().size(), inherit(node, written));
            prefabs.add(prefab.name(), prefab);
            prefab.tag(tag(prefab.name()));
            for (Node name : prefab.definition().get("tags").items()) {
                prefab.tag(tag(name.text()));
            }
        }
        if (content.isBeingChecked()) {
            content.get("stats").members().forEach(stat -> stats.warnIfUnused(stat.name()));
            content.get("tags").items().forEach(tags::warnIfUnused);
            for (Node prefab : written.all()) {
                tags.warnIfUnused(prefab.name());
                prefabs.warnIfUnused(prefab.name());
            }
        }
    }

    /** Whether expressions could use this as a name. */
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    public Catalog<Stat> stats() {
        return stats;
    }

    /** The prefabs' names, the tags that the content lists or gives to a prefab, and those that plugins declare. */
    public Catalog<Component> tags() {
        return tags;
    }

    public Catalog<Prefab> prefabs() {
        return prefabs;
    }

    /** The stat of this name, declared with these bounds unless the content or an earlier plugin has declared it. */
    public Stat stat(String name, float min, float max) {
        Stat known = stats.find(name);
        return known != null ? known : stats.add(name, new Stat(store, name, min, max));
    }

    /** The tag of this name, declared if it is new. */
    public Component tag(String name) {
        Component known = tags.find(name);
        return known != null ? known : tags.add(name, store.component("tag:" + Names.fold(name)));
    }

    /** The tag that content names. After a fault, one that nothing has. */
    public Component tag(Node name) {
        Component known = tags.find(name);
        return known != null ? known : tag("");
    }

    /** Reads an object of stats and values, and returns what gives them to an entity. */
    public IntConsumer readStats(Node values) {
        List<IntConsumer> steps = new ArrayList<>();
        forStats(values, (holders, give) -> steps.add(give));
        return slot -> steps.forEach(step -> step.accept(slot));
    }

    /** Reads an object of stats and values, and hands over each stat's holders and what gives it to an entity. */
    public void forStats(Node values, BiConsumer<Component, IntConsumer> each) {
        for (Node entry : values.members()) {
            Stat stat = stats.find(entry.name());
            if (stat != null) {
                float value = entry.number(stat.min(), stat.max());
                each.accept(stat.holders(), slot -> {
                    stat.holders().add(slot);
                    stat.set(slot, value);
                });
            }
        }
    }

    private void readStat(Node node) {
        if (!isName(node.key())) {
            node.name()
                    .fault("a stat's name is letters, digits and _, so that expressions can use it; rename \""
                            + node.key() + "\"");
            node.members();
            return;
        }
        float min = node.get("min").isPresent() ? node.get("min").number() : -Float.MAX_VALUE;
        float max = node.get("max").isPresent() ? node.get("max").number(min, Float.MAX_VALUE) : Float.MAX_VALUE;
        stat(node.key(), min, max);
    }

    private static Node inherit(Node prefab, Catalog<Node> written) {
        List<String> ancestry = new ArrayList<>(List.of(prefab.key()));
        Node merged = prefab;
        for (Node name = prefab.get("extends"); name.isPresent(); ) {
            Node base = written.find(name);
            if (base == null) {
                break;
            }
            boolean isCycle = ancestry.contains(base.key());
            ancestry.add(base.key());
            if (isCycle || ancestry.size() > LONGEST_ANCESTRY) {
                name.fault(
                        isCycle
                                ? "prefabs extend each other in a cycle: " + String.join(" -> ", ancestry)
                                : "prefabs extend each other deeper than the limit of " + LONGEST_ANCESTRY);
                break;
            }
            merged = merged.over(base);
            name = base.get("extends");
        }
        return merged;
    }
}
