package dev.tickwork.smartobjects;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The definition of a memory. {@code cancels} holds names as they are defined. */
record MemoryKind(
        String name,
        @Nullable Need need,
        float urgency,
        float decay,
        About about,
        float liking,
        int ticks,
        int permanentAfter,
        List<String> cancels) {

    private static final float LARGEST_FACTOR = 100;

    enum About {
        NOTHING,
        OBJECT,
        KIND
    }

    static MemoryKind read(Node node, World world, Needs needs, Catalog<Node> all) {
        Node need = node.get("need");
        Node liking = node.get("liking");
        About about =
                node.get("about").or(liking.isPresent() ? "object" : "nothing").oneOf(About.values());
        if (!need.isPresent()
                && (node.get("urgency").isPresent() || node.get("decay").isPresent())) {
            node.fault("\"urgency\" and \"decay\" change a need; say which with \"need\"");
        }
        if (liking.isPresent() && about == About.NOTHING) {
            liking.fault("a liking must be about an \"object\" or a \"kind\"");
        }
        return new MemoryKind(
                node.key(),
                need.isPresent() ? needs.catalog().find(need) : null,
                node.get("urgency").or(1).number(0, LARGEST_FACTOR),
                node.get("decay").or(1).number(0, LARGEST_FACTOR),
                about,
                liking.or(1).number(0, LARGEST_FACTOR),
                world.ticks(node.get("seconds").or(60).positive()),
                node.get("permanentAfter").or(Integer.MAX_VALUE).integer(1, Integer.MAX_VALUE),
                node.get("cancels").items().stream()
                        .map(all::find)
                        .filter(Objects::nonNull)
                        .map(Node::key)
                        .collect(Collectors.toList()));
    }
}
