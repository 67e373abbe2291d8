package dev.tickwork.bt;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The meanings that prefabs give to leaf names with {@code "leaves"}. */
final class LeafVariants {
    /** One meaning, and the prefabs that have it. */
    record Variant(Tree tree, BitSet prefabs, World world) {
        boolean applies(int slot) {
            Prefab prefab = world.prefabOf(slot);
            return prefab != null && prefabs.get(prefab.index());
        }

        /** Then it takes the parameters that the tree gives the leaf. */
        boolean isOnlyAName() {
            return tree.children().isEmpty() && tree.parameters().isEmpty();
        }
    }

    private final Setup setup;
    private final Node section;
    private final Map<String, List<Variant>> byLeaf = new LinkedHashMap<>();
    private final Set<String> used = new LinkedHashSet<>();

    /** By prefab, and then by leaf name. */
    static Map<String, Map<String, Tree>> read(Setup setup) {
        Map<String, Map<String, Tree>> all = new LinkedHashMap<>();
        for (Prefab prefab : setup.world().definitions().prefabs().all()) {
            Map<String, Tree> leaves = new LinkedHashMap<>();
            for (Node leaf : prefab.definition().get("leaves").members()) {
                boolean isName = leaf.isText() && !leaf.text().contains(".");
                leaves.put(
                        leaf.key(), isName ? Tree.leaf(leaf.text().trim()).at(leaf.place()) : TreeFormats.read(leaf));
            }
            all.put(prefab.name(), leaves);
        }
        return all;
    }

    LeafVariants(Setup setup, Node section, Map<String, Map<String, Tree>> written, Expander expander) {
        this.setup = setup;
        this.section = section;
        for (Prefab prefab : setup.world().definitions().prefabs().all()) {
            // Only the first reading looks inside, but each must show that it knows the key.
            prefab.definition().get("leaves");
            requireNonNull(written.get(prefab.name()))
                    .forEach((leaf, tree) -> add(leaf, expander.expand(leaf, tree), prefab));
        }
    }

    private void add(String leaf, Tree tree, Prefab prefab) {
        List<Variant> variants = byLeaf.computeIfAbsent(Names.fold(leaf), first -> new ArrayList<>());
        Variant same = variants.stream()
                .filter(variant -> variant.tree.equals(tree))
                .findFirst()
                .orElse(null);
        if (same == null) {
            same = new Variant(tree, new BitSet(), setup.world());
            variants.add(same);
        }
        same.prefabs.set(prefab.index());
    }

    void noteUse(String leaf) {
        used.add(Names.fold(leaf));
    }

    List<Variant> of(String leaf) {
        return byLeaf.getOrDefault(Names.fold(leaf), List.of());
    }

    /** For a leaf with no meaning of its own: each prefab that starts with this mind must give it one. */
    void checkCovered(Tree leaf, String mind) {
        for (Prefab prefab : setup.world().definitions().prefabs().all()) {
            Node named = prefab.definition().get("mind");
            if (named.isText()
                    && Names.fold(named.text()).equals(Names.fold(mind))
                    && of(leaf.type()).stream().noneMatch(variant -> variant.prefabs.get(prefab.index()))) {
                named.fault("the tree " + mind + " uses " + leaf.type() + ", which " + prefab
                        + " gives no meaning; add it to its \"leaves\"");
            }
        }
    }

    void checkAllUsed() {
        byLeaf.forEach((leaf, variants) -> {
            if (!used.contains(leaf)) {
                Expander.fault(section, variants.get(0).tree.place(), Names.unknown("leaf in \"leaves\":", leaf, used));
            }
        });
    }
}
