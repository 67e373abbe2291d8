package dev.tickwork.smartobjects;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;

/** Which interactions each prefab offers. */
final class Offers {
    /** The most interactions on one prefab, and the most tags that one grants. */
    static final int MOST = 32;

    private final World world;
    private final Space space;
    private final Needs needs;
    private final List<Interaction> all = new ArrayList<>();
    private final Trait<List<Interaction>> offered;

    Offers(Setup setup, Needs needs) {
        this.world = setup.world();
        this.space = setup.space();
        this.needs = needs;
        this.offered = setup.trait("offers", this::read);
    }

    List<Interaction> all() {
        return all;
    }

    Component objects() {
        return offered.holders();
    }

    private List<Interaction> read(Prefab prefab, Node offers) {
        Component objects = world.store().component("offers:" + Names.fold(prefab.name()));
        prefab.onSpawn(objects::add);
        space.keepOutOfWalls(prefab);
        List<Interaction> interactions = new ArrayList<>();
        for (Node node : offers.members()) {
            List<Component> grants = Lists.transform(node.get("grants").items(), world.definitions()::tag);
            if (interactions.size() == MOST || grants.size() >= MOST) {
                node.fault("a prefab offers at most " + MOST + " interactions, each granting fewer than " + MOST
                        + " tags");
            }
            Interaction interaction = new Interaction(
                    prefab.name() + "." + node.key(),
                    all.size(),
                    node.key(),
                    objects,
                    interactions.size(),
                    Math.max(1, world.ticks(node.get("duration").or(0).notNegative())),
                    node.get("users").or(1).integer(1, Integer.MAX_VALUE),
                    readGains(node.get("gains")),
                    // A user stands firm, so that passers-by do not push him off the object.
                    ImmutableList.<Component>builder()
                            .add(world.definitions().tag("solid"))
                            .addAll(grants)
                            .build());
            interactions.add(interaction);
            all.add(interaction);
        }
        return interactions;
    }

    private List<Interaction.Gain> readGains(Node node) {
        List<Interaction.Gain> gains = new ArrayList<>();
        for (Node gain : node.members()) {
            Stat stat = world.definitions().stats().find(gain.name());
            if (stat != null) {
                gains.add(new Interaction.Gain(stat, needs.of(stat), gain.number()));
            }
        }
        return gains;
    }
}
