package dev.tickwork.smartobjects;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.MapSection;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Stat;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Warns of needs that nothing meets, and of offers that nobody would take. */
final class OfferReview {
    private OfferReview() {}

    static void install(Setup setup, Offers offers, Needs needs) {
        // Put off, so that every leaf has by then said what it looks for.
        setup.review(() -> setup.review(() -> {
            needs.catalog().all().forEach(need -> judge(setup, offers, need.stat()));
            offers.all().forEach(offer -> judge(setup, offer));
        }));
    }

    /** Notes the offers that a leaf could choose. One that does not insist takes only what is worth something. */
    static void noteLeaf(Setup setup, Offers offers, Predicate<Interaction> admits, boolean insists) {
        setup.review(() -> offers.all().stream()
                .filter(admits)
                .forEach(offer -> offer.isSought |= insists || isWorthTaking(setup, offer)));
    }

    private static boolean isWorthTaking(Setup setup, Interaction offer) {
        return written(offer).get("score").isPresent()
                || offer.gains.stream().anyMatch(gain -> gain.raisedNeed() != null && isHeld(setup, gain.stat()));
    }

    private static void judge(Setup setup, Offers offers, Stat need) {
        Node name = setup.peek("needs").get(need.name()).name();
        if (!isHeld(setup, need)) {
            name.warnUnlessJavaUses(need.name(), "nobody has this need; put it in the \"stats\" of a prefab");
        } else if (!setup.expressions().assigns(need)
                && offers.all().stream()
                        .flatMap(offer -> Stream.concat(offer.gains.stream(), offer.objectGains.stream()))
                        .noneMatch(gain -> gain.stat() == need && gain.amount() > 0)) {
            name.warnUnlessJavaUses(need.name(), "nothing meets this need; put it in the \"gains\" of an offer");
        }
    }

    private static void judge(Setup setup, Interaction offer) {
        Prefab prefab = offer.kind.prefab();
        // A prefab that others extend may be left unfinished.
        boolean isBase = setup.world().definitions().prefabs().all().stream()
                .map(other -> other.definition().get("extends"))
                .anyMatch(base -> base.isText() && Names.fold(base.text()).equals(Names.fold(prefab.name())));
        if (!offer.isSought && !isBase) {
            written(offer)
                    .name()
                    .warnUnlessJavaUses(
                            offer.verb,
                            isWorthTaking(setup, offer)
                                    ? "no tree looks for this offer; give one a MeetNeeds or Claim that admits it"
                                    : "nobody would take this offer, as it meets no need that anyone has; give it \"gains\" or a"
                                            + " \"score\", or name it in a leaf's \"interaction\"");
        }
    }

    private static boolean isHeld(Setup setup, Stat stat) {
        return setup.expressions().assigns(stat)
                || !setup.require(MapSection.class).objects().stream()
                        .allMatch(object -> object.property(stat.name()) == null)
                || Stream.concat(
                                setup.world().definitions().prefabs().all().stream()
                                        .map(Prefab::definition),
                                setup.peek("entities").items().stream())
                        .anyMatch(holder -> holder.get("stats").get(stat.name()).isPresent());
    }

    private static Node written(Interaction offer) {
        return offer.kind.prefab().definition().get("offers").get(offer.verb);
    }
}
