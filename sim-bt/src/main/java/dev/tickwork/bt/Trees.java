package dev.tickwork.bt;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.plugin.Setup;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The trees of one simulation, and the composites that they may use. */
public final class Trees {
    /** How many times the loops of one agent may start a child in one tick, all told. */
    static final int STARTS_PER_THOUGHT = 10_000;

    private record Written(Map<String, Tree> trees, Map<String, Map<String, Tree>> prefabLeaves) {}

    final Setup setup;
    final BehaviorTrees.@Nullable StandIns standIns;
    final Catalog<Function<CompositeUse, Composite>> composites = new Catalog<>("composite");

    final Outlines outlines;
    /** Null unless a game traces or an agent is selected, so that otherwise a tree pays for one test alone. */
    @Nullable
    Tracer tracer;

    int startsLeft;

    private final Tracer standby;
    private final Catalog<Tree> expanded = new Catalog<>("tree");

    private Map<String, Tree> definitions = ImmutableMap.of();

    Trees(Setup setup, BehaviorTrees.@Nullable StandIns standIns) {
        this.setup = setup;
        this.standIns = standIns;
        standby = new Tracer(setup);
        outlines = new Outlines(setup, standby);
        setup.insights().onFocus(slot -> {
            standby.focusOn(slot);
            switchTracer();
        });
    }

    /** Offers a composite or decorator. The maker is called for each place where a tree uses it. */
    public void composite(String name, Function<CompositeUse, Composite> maker) {
        checkArgument(Flow.named(name) == null, "%s is built in", name);
        composites.add(name, maker);
    }

    /** Tells a listener how every tree runs; null ends that, and so does a reload. */
    public void trace(@Nullable TreeTrace listener) {
        standby.listener = listener;
        switchTracer();
    }

    private void switchTracer() {
        tracer = standby.isIdle() ? null : standby;
    }

    /**
     * What an agent is in the middle of, to label or animate it: the {@code name}, or else the class, of each running
     * action. There are several only under a {@code Parallel}.
     */
    public List<String> running(int slot) {
        return outlines.running(slot);
    }

    /** The scenario's trees by name, as they were written. */
    public Map<String, Tree> definitions() {
        return definitions;
    }

    /** A tree with its subtrees filled in. These are the very nodes that a trace is told of. */
    public Tree expanded(String name) {
        return expanded.get(name);
    }

    /** Every node that a tree may use, for editors. */
    public List<NodeKind> kinds() {
        return NodeKinds.of(this);
    }

    void read(Node section) {
        Written written = setup.shared(Written.class, () -> readFiles(section));
        definitions = written.trees;
        Expander expander = new Expander(section, definitions, standIns != null);
        definitions.forEach((name, tree) -> expanded.add(name, expander.expand(name, tree)));
        LeafVariants variants = new LeafVariants(setup, section, written.prefabLeaves, expander);
        expander.blackboards().forEach(setup.require(Blackboard.class)::declare);
        for (Node entry : section.members()) {
            setup.minds()
                    .define(
                            entry.name(),
                            fields -> new TreeCompiler(this, entry, fields, variants).compile(expanded(entry.key())));
        }
        variants.checkAllUsed();
        setup.review(() -> new TreeReview(this, section, variants).run(expander.included));
    }

    private Written readFiles(Node section) {
        Map<String, Tree> trees = new LinkedHashMap<>();
        section.members().forEach(entry -> trees.put(entry.key(), TreeFormats.read(entry)));
        return new Written(Collections.unmodifiableMap(trees), LeafVariants.read(setup));
    }
}
