package dev.tickwork.smartobjects;

import dev.tickwork.logic.Variable;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Phase;

/** The plugin for needs, the objects that meet them, memory and carrying. It needs navigation and motion. */
public final class SmartObjects implements Plugin {
    @Override
    public void install(Setup setup) {
        setup.expressions().variable("object", Variable.entity((self, other) -> other));
        Needs needs = new Needs(setup);
        Memories memories = new Memories(setup, needs);
        Offers offers = new Offers(setup, needs, memories);
        Places places = new Places(setup, offers);
        Disappointments disappointments = new Disappointments(setup, offers);
        Claims claims = new Claims(setup, offers, places, disappointments);
        Uses uses = new Uses(setup, needs, claims, places, memories);
        setup.world().store().onAdopt(new SavedClaims(setup.world(), claims, places, uses)::mend);
        Carrying carrying = new Carrying(setup, claims);
        Choices choices = new Choices(
                setup,
                new Appraisal(setup, offers, needs, memories),
                new Availability(setup, needs, claims, places, disappointments, carrying),
                offers,
                disappointments,
                new ChoiceLog(setup, needs));
        setup.provide(Memories.class, memories);
        setup.provide(Claims.class, claims);
        setup.provide(Carrying.class, carrying);
        setup.provide(Choices.class, choices);
        setup.system("needs", Phase.INTERACTIONS, new Decay(setup, needs, claims, memories)::run);
        Errands errands = new Errands(setup, choices, claims, places, uses);
        setup.leaf("MeetNeeds", use -> new MeetNeeds(setup, use, errands, needs));
        ClaimLeaves.install(setup, errands);
        OfferReview.install(setup, offers, needs);
        AgentInsights.install(setup, needs, claims, uses, memories);
    }
}
