package dev.tickwork.smartobjects;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.Definitions;
import org.jspecify.annotations.Nullable;

/** Which offers a leaf considers. One that names anything also wants what it names, whether or not a need presses. */
final class Filter {
    static final Filter ANY = new Filter(null, null);

    /** The one object to consider, or -1. A leaf sets it just before it chooses. */
    int onlyObject = -1;

    private final @Nullable Component tag;
    private final @Nullable String verb;

    private Filter(@Nullable Component tag, @Nullable String verb) {
        this.tag = tag;
        this.verb = verb;
    }

    static Filter read(Setup setup, Offers offers, Node tag, Node interaction) {
        Definitions definitions = setup.world().definitions();
        Component tagged = tag.isPresent() ? definitions.tag(tag) : null;
        Filter filter = new Filter(tagged, interaction.isPresent() ? Names.fold(interaction.text()) : null);

        if (interaction.isText() && !setup.world().store().isSealed()) {
            setup.check(
                    interaction,
                    () -> offers.all().stream().anyMatch(offer -> offer.foldedVerb.equals(filter.verb))
                            ? null
                            : Names.unknown(
                                    "interaction",
                                    interaction.text(),
                                    offers.all().stream()
                                            .map(offer -> offer.verb)
                                            .collect(ImmutableSet.toImmutableSet())));
        }
        OfferReview.noteLeaf(setup, offers, offer -> filter.mayAdmit(offer, definitions), filter.insists());
        return filter;
    }

    /** A tag that no prefab has is given as the game runs, perhaps to any object. */
    private boolean mayAdmit(Interaction offer, Definitions definitions) {
        return (verb == null || verb.equals(offer.foldedVerb))
                && (tag == null
                        || offer.kind.prefab().is(tag)
                        || definitions.prefabs().all().stream().noneMatch(prefab -> prefab.is(tag)));
    }

    boolean insists() {
        return tag != null || verb != null || onlyObject >= 0;
    }

    boolean admits(Interaction offer) {
        return (verb == null || verb.equals(offer.foldedVerb))
                && (onlyObject < 0 || offer.kind.objects().has(onlyObject))
                && (tag == null || tag.overlaps(offer.kind.objects()));
    }

    /** The entities to search among: those of the tag if they are fewer, as a tag may be given to any object. */
    Component candidates(Interaction offer) {
        return tag != null && tag.size() < offer.kind.objects().size() ? tag : offer.kind.objects();
    }

    /** An object of the offer is admitted if it is in this. */
    Component required(Interaction offer) {
        return tag != null ? tag : offer.kind.objects();
    }

    boolean admits(int object, Interaction offer) {
        return (tag == null || tag.has(object)) && offer.kind.objects().has(object);
    }
}
