package dev.tickwork.senses;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.plugin.Thinning;
import dev.tickwork.plugin.Wording;
import dev.tickwork.world.World;

/** Shows an inspector what entities can see, and whom they are after. */
final class SightInsights {
    private static final int CONE = 0xFFD166;
    private static final int TARGET = 0xFF6B6B;

    private final World world;
    private final Space space;
    private final Senses senses;

    private SightInsights(Setup setup, Senses senses) {
        this.world = setup.world();
        this.space = setup.space();
        this.senses = senses;
    }

    static void install(Setup setup, Senses senses) {
        SightInsights insights = new SightInsights(setup, senses);
        setup.insights().explain(Insights.STATUS, insights::explain);
        setup.afterPrefabs(() -> {
            if (setup.world().definitions().prefabs().all().stream()
                    .anyMatch(prefab -> senses.sights.of(prefab) != null)) {
                setup.insights().overlay("Sight", false, insights::draw);
            }
        });
    }

    private void explain(int slot, Explanation out) {
        if (senses.target(slot) >= 0) {
            out.fact(
                    "target",
                    Wording.slot(world, senses.target(slot)) + (senses.seesTarget(slot) ? "" : " (out of sight)"));
        }
    }

    private void draw(Sketch sketch) {
        Sketch.View view = sketch.view();
        Thinning.draw(
                sketch,
                senses.sights.holders(),
                slot -> view.shows(
                        space.x(slot), space.y(slot), senses.sights.get(slot).range()),
                slot -> draw(slot, sketch));
    }

    private void draw(int slot, Sketch sketch) {
        Senses.Sight sight = senses.sights.get(slot);
        boolean isSelected = slot == sketch.selected();
        float x = space.x(slot);
        float y = space.y(slot);
        float direction = (float) (StrictMath.atan2(space.headingY(slot), space.headingX(slot)) * 180 / Math.PI);
        sketch.sector(x, y, sight.range(), direction, sight.angle(), Sketch.faded(CONE, isSelected ? 0.2f : 0.04f));
        if (senses.target(slot) >= 0) {
            sketch.line(
                    x,
                    y,
                    senses.lastKnownX(slot),
                    senses.lastKnownY(slot),
                    Sketch.faded(TARGET, isSelected ? 0.95f : 0.35f));
        }
    }
}
