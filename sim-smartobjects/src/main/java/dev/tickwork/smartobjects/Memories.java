package dev.tickwork.smartobjects;

import com.google.common.collect.ImmutableList;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Adoption;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.ValueColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What each agent remembers, and the factors that follow from it. */
public final class Memories {
    private static final int MOST = 64;

    /** The product of a full memory's factors is cut off here, to stay finite. */
    private static final float LARGEST_PRODUCT = 1e6f;

    private final World world;
    private final Catalog<MemoryKind> kinds = new Catalog<>("memory");

    /** In the order in which they were last got. */
    private final ValueColumn<List<Fragment>> fragments;

    private final LongColumn nextFading;
    /** The needs, by index, whose urgency some kind of memory changes, and those whose decay one does. */
    private final BitSet urged = new BitSet();

    private final BitSet hastened = new BitSet();

    private int shortTermRoom;
    private int permanentRoom;

    Memories(Setup setup, Needs needs) {
        world = setup.world();
        fragments = setup.component("memory").values("fragments", Fragment.CODEC.list());
        nextFading = fragments.component().longs("nextFading");
        setup.section("memories", section -> {
            Catalog<Node> written = new Catalog<>("memory");
            section.members().forEach(node -> written.add(node.key(), node));
            written.all().forEach(node -> kinds.add(node.key(), MemoryKind.read(node, world, needs, written)));
            written.all().forEach(node -> kinds.warnIfUnused(node.name()));
            for (MemoryKind kind : kinds.all()) {
                if (kind.need() != null) {
                    urged.set(kind.need().index(), urged.get(kind.need().index()) || kind.urgency() != 1);
                    hastened.set(kind.need().index(), hastened.get(kind.need().index()) || kind.decay() != 1);
                }
            }
        });
        setup.section("memory", room -> {
            shortTermRoom = room.get("shortTerm").or(8).integer(0, MOST);
            permanentRoom = room.get("permanent").or(8).integer(0, MOST);
        });
        world.store().onAdopt(this::followNames);
        setup.system("memory", Phase.INTERACTIONS, fragments.component(), this::fade);
        // Trees may be compiled before the section is read, so these know the names alone until they run.
        Catalog<String> names = new Catalog<>("memory");
        setup.peek("memories").members().forEach(node -> {
            names.add(node.key(), node.key());
            names.warnIfUnused(node.name());
        });
        setup.expressions().function("remember", call -> {
            String name = call.named(0, names);
            Expression.Handle subject = call.count() > 1 ? call.entity(1) : (self, other) -> other;
            return (Expression.Truth)
                    (self, other) -> self >= 0 && remember(self, kinds.get(name), subject.get(self, other));
        });
        setup.expressions().function("remembers", call -> {
            String name = call.named(0, names);
            return (Expression.Truth) (self, other) -> remembers(self, name);
        });
    }

    /** An agent's fragments, the latest last. */
    public List<Fragment> of(int slot) {
        List<Fragment> held = fragments.get(slot);
        return held == null ? List.of() : held;
    }

    /** Gives an agent a memory about an entity, or -1. False if the memory needs a subject and there is none. */
    public boolean remember(int slot, String memory, int about) {
        return remember(slot, kinds.get(memory), about);
    }

    Catalog<MemoryKind> kinds() {
        return kinds;
    }

    boolean remember(int slot, MemoryKind kind, int about) {
        Prefab prefab = world.prefabOf(about);
        if (prefab == null && kind.about() != MemoryKind.About.NOTHING) {
            return false;
        }
        long object = kind.about() == MemoryKind.About.OBJECT ? world.store().handle(about) : Entity.NONE;
        String ofKind = kind.about() == MemoryKind.About.KIND ? String.valueOf(prefab) : "";
        List<Fragment> held = new ArrayList<>();
        int times = 1;
        boolean wasPermanent = false;
        for (Fragment old : of(slot)) {
            if (old.memory().equals(kind.name())
                    && old.object() == object
                    && old.kind().equals(ofKind)) {
                times += Math.min(old.times(), Integer.MAX_VALUE - 1);
                wasPermanent = old.isPermanent();
            } else if (!isAboutTheGone(old)
                    && (!kind.cancels().contains(old.memory())
                            || (kind.about() != MemoryKind.About.NOTHING && !isAbout(old, about, prefab, true)))) {
                held.add(old);
            }
        }
        boolean lasts = permanentRoom > 0 && (wasPermanent || times >= kind.permanentAfter());
        makeRoom(held, lasts);
        if (lasts || shortTermRoom > 0) {
            held.add(new Fragment(
                    kind.name(), object, ofKind, times, lasts ? Fragment.NEVER : world.tick() + kind.ticks()));
        }
        store(slot, held);
        return true;
    }

    float urgency(int slot, Need need) {
        return urged.get(need.index()) ? product(slot, need, true) : 1;
    }

    /** The agents that remember anything. */
    Component holders() {
        return fragments.component();
    }

    boolean canChangeDecay(Need need) {
        return hastened.get(need.index());
    }

    float decay(int slot, Need need) {
        return product(slot, need, false);
    }

    float liking(int slot, int object, Prefab prefab) {
        List<Fragment> held = of(slot);
        float product = 1;
        for (int i = 0; i < held.size(); i++) {
            product = isAbout(held.get(i), object, prefab, false)
                    ? Math.min(LARGEST_PRODUCT, product * likingOf(held.get(i)))
                    : product;
        }
        return product;
    }

    /** No object of a prefab is liked more than this. */
    float highestLiking(int slot, Prefab prefab) {
        List<Fragment> held = of(slot);
        float product = 1;
        for (int i = 0; i < held.size(); i++) {
            Fragment fragment = held.get(i);
            int object = world.store().find(fragment.object());
            boolean mayApply = object >= 0
                    ? world.prefabOf(object) == prefab
                    : fragment.kind().equals(prefab.name());
            product *= mayApply ? Math.max(1, likingOf(fragment)) : 1;
        }
        return product;
    }

    private boolean isAbout(Fragment fragment, int object, @Nullable Prefab prefab, boolean orAboutNothing) {
        if (fragment.object() != Entity.NONE) {
            return fragment.object() == world.store().handle(object);
        }
        return fragment.kind().isEmpty()
                ? orAboutNothing
                : prefab != null && fragment.kind().equals(prefab.name());
    }

    private boolean isAboutTheGone(Fragment fragment) {
        return fragment.object() != Entity.NONE && world.store().find(fragment.object()) < 0;
    }

    private float likingOf(Fragment fragment) {
        return kinds.get(fragment.memory()).liking();
    }

    private float product(int slot, Need need, boolean ofUrgency) {
        List<Fragment> held = of(slot);
        float product = 1;
        for (int i = 0; i < held.size(); i++) {
            MemoryKind kind = kinds.get(held.get(i).memory());
            if (kind.need() != null && kind.need().stat() == need.stat()) {
                product = Math.min(LARGEST_PRODUCT, product * (ofUrgency ? kind.urgency() : kind.decay()));
            }
        }
        return product;
    }

    private boolean remembers(int slot, String name) {
        List<Fragment> held = of(slot);
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).memory().equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** The first of those that fade soonest goes: for permanent ones, that is the oldest. */
    private void makeRoom(List<Fragment> held, boolean permanent) {
        List<Fragment> rivals = held.stream()
                .filter(fragment -> fragment.isPermanent() == permanent)
                .collect(Collectors.toList());
        if (!rivals.isEmpty() && rivals.size() >= (permanent ? permanentRoom : shortTermRoom)) {
            held.remove(Collections.min(rivals, Comparator.comparingLong(Fragment::fadesAt)));
        }
    }

    private void fade(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (nextFading.get(slot) <= world.tick()) {
                store(
                        slot,
                        of(slot).stream()
                                .filter(fragment -> fragment.fadesAt() > world.tick())
                                .collect(Collectors.toList()));
            }
        }
    }

    private void followNames(Adoption adoption) {
        Component holders = fragments.component();
        for (int slot = holders.first(); slot >= 0; slot = holders.after(slot)) {
            List<Fragment> kept = new ArrayList<>();
            for (Fragment old : of(slot)) {
                MemoryKind kind = adoption.find("memory", old.memory(), kinds::find);
                Object about = old.kind().isEmpty()
                        ? ""
                        : adoption.find(
                                "prefab", old.kind(), world.definitions().prefabs()::find);
                if (kind != null && about != null) {
                    kept.add(new Fragment(kind.name(), old.object(), about.toString(), old.times(), old.fadesAt()));
                }
            }
            store(slot, kept);
        }
    }

    private void store(int slot, List<Fragment> held) {
        if (held.isEmpty()) {
            fragments.component().remove(slot);
            return;
        }
        fragments.component().add(slot);
        fragments.set(slot, ImmutableList.copyOf(held));
        nextFading.set(slot, held.stream().mapToLong(Fragment::fadesAt).min().orElse(Fragment.NEVER));
    }
}
