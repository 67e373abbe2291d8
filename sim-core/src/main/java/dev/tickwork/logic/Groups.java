package dev.tickwork.logic;

import com.google.common.collect.Lists;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.state.Symbol;
import dev.tickwork.state.SymbolColumn;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.List;

/** Which entities share a blackboard. Group 0 is that of all who have joined none. */
final class Groups {
    private record Group(String name, int index) implements Symbol {}

    private final Catalog<Group> groups = new Catalog<>("group");
    private final SymbolColumn<Group> membership;

    Groups(World world, Node listed) {
        membership = world.store().component("group").symbols("name", groups.all());
        listed.items().forEach(this::declare);
        for (Prefab prefab : world.definitions().prefabs().all()) {
            Node name = prefab.definition().get("group");
            if (name.isPresent()) {
                String group = declare(name);
                prefab.onSpawnUnlessHeld(membership.component(), slot -> join(slot, group));
            }
        }
    }

    private String declare(Node name) {
        if (groups.find(name.text()) == null) {
            groups.add(
                    name.text(), new Group(Names.fold(name.text()), groups.all().size()));
        }
        return name.text();
    }

    /** The names, from group 1 on. */
    List<String> names() {
        return Lists.transform(groups.all(), Group::name);
    }

    int of(int slot) {
        Group group = membership.get(slot);
        return group == null ? 0 : group.index + 1;
    }

    void join(int slot, String name) {
        Group group = groups.get(name);
        membership.component().add(slot);
        membership.set(slot, group);
    }
}
