package dev.tickwork.smartobjects;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The terms of a score that are the same for all the objects of an offer. After {@link #of}, the fields hold them. */
final class Appraisal {

    /** The summed fall in discomfort. */
    float needs;

    boolean meetsPressingNeed;
    boolean meetsCriticalNeed;

    private final Setup setup;
    private final Offers offers;
    private final Needs allNeeds;
    private final Memories memories;
    private final Trait<Map<Object, Expression.Amount>> personalities;

    Appraisal(Setup setup, Offers offers, Needs needs, Memories memories) {
        this.setup = setup;
        this.offers = offers;
        this.allNeeds = needs;
        this.memories = memories;
        this.personalities = setup.trait("personality", (prefab, factors) -> read(factors));
    }

    /** Keyed by a need, or by each interaction that a name or tag covers. */
    private Map<Object, Expression.Amount> read(Node factors) {
        Map<Object, Expression.Amount> byTopic = new LinkedHashMap<>();
        for (Node entry : factors.members()) {
            Expression.Amount factor = setup.expressions().amount(entry);
            Need need = allNeeds.catalog().find(entry.key());
            Component tag = setup.world().definitions().tags().find(entry.key());
            List<Object> topics = new ArrayList<>();
            if (need != null) {
                topics.add(need.stat());
            } else {
                offers.all().stream()
                        .filter(offer -> offer.foldedVerb.equals(Names.fold(entry.key()))
                                || (tag != null && offer.kind.prefab().is(tag)))
                        .forEach(topics::add);
            }
            if (topics.isEmpty() && tag == null) {
                Set<String> known = new LinkedHashSet<>(allNeeds.catalog().names());
                offers.all().forEach(offer -> known.add(offer.verb));
                known.addAll(setup.world().definitions().tags().names());
                entry.name().fault(Names.unknown("need, interaction or tag", entry.key(), known));
            }
            topics.forEach(topic ->
                    byTopic.merge(topic, factor, (a, b) -> (self, other) -> a.get(self, other) * b.get(self, other)));
        }
        return byTopic;
    }

    boolean anyNeedIsCritical(int slot) {
        return allNeeds.anyIsCritical(slot);
    }

    void of(int slot, Interaction offer) {
        needs = 0;
        meetsPressingNeed = false;
        meetsCriticalNeed = false;
        for (int i = 0; i < offer.gains.size(); i++) {
            Gain gain = offer.gains.get(i);
            Need need = gain.need();
            if (need != null) {
                needs += worth(slot, gain, need);
                meetsPressingNeed |= gain.amount() > 0 && need.presses(slot, memories.urgency(slot, need));
                meetsCriticalNeed |= gain.amount() > 0 && need.isCritical(slot);
            }
        }
    }

    float worth(int slot, Gain gain, Need need) {
        return need.worth(slot, gain.amount()) * memories.urgency(slot, need) * personality(slot, need.stat());
    }

    /** The agent's factor for an interaction, or for a need's stat. */
    float personality(int slot, Object topic) {
        Expression.Amount factor =
                personalities.holders().has(slot) ? personalities.get(slot).get(topic) : null;
        return factor == null ? 1 : Math.max(0, factor.get(slot, -1));
    }

    float liking(int slot, int object, Interaction offer) {
        return memories.liking(slot, object, offer.kind.prefab());
    }

    /** No object of the offer is liked more than this. */
    float highestLiking(int slot, Interaction offer) {
        return memories.highestLiking(slot, offer.kind.prefab());
    }
}
