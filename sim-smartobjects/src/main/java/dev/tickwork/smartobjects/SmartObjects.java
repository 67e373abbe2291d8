package dev.tickwork.smartobjects;

import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Phase;

/** The plugin that reads {@code "needs"} and each prefab's {@code "offers"}, and adds the {@code MeetNeeds} leaf. */
public final class SmartObjects implements Plugin {
    @Override
    public void install(Setup setup) {
        Needs needs = new Needs(setup);
        Offers offers = new Offers(setup, needs);
        Claims claims = new Claims(setup, offers);
        Chooser chooser = new Chooser(setup, offers, claims);
        setup.provide(Claims.class, claims);
        setup.system("needs", Phase.INTERACTIONS, () -> needs.decay(claims));
        setup.leaf("MeetNeeds", use -> new MeetNeeds(setup, use, needs, chooser, claims));
    }
}
