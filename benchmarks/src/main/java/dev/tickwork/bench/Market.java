package dev.tickwork.bench;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.smartobjects.Choices;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Objects strewn evenly over a plain, one to 25 cells, and hungry agents among them. It can be asked what each agent
 * would choose among, by Tickwork's search or by scoring every object.
 */
final class Market {
    static final int AGENTS = 256;
    static final int BEST = 3;

    private static final float WITHIN = 0.8f;
    private static final float HALF_DISTANCE = 20;
    private static final float FILLING = 0.4f;
    private static final float SNACK = 0.3f;

    /** An object as a game without an index would keep it. */
    private record Advert(int slot, float x, float y, float hunger, float thirst) {}

    private record Shopper(int slot, float x, float y, float hunger, float thirst) {}

    private final Choices choices;
    private final Advert[] adverts;
    private final Shopper[] shoppers = new Shopper[AGENTS];
    private final float[] totals = new float[BEST + 1];

    /** One object in {@code oneIn} is food, of two kinds; the rest are wells, which nobody needs. */
    Market(int objects, int oneIn) {
        Simulation sim = Scenario.builder()
                .use(new SmartObjects())
                .json("""
                {"stats": {"hunger": {"min": 0, "max": 1}, "thirst": {"min": 0, "max": 1}}, "needs": {"hunger": {}, "thirst": {}},
                 "prefabs": {"shopper": {"speed": 1, "stats": {"hunger": 0, "thirst": 1}}}}""")
                .set("prefabs.stew.offers.eat.gains.hunger", FILLING)
                .set("prefabs.bread.offers.eat.gains.hunger", SNACK)
                .set("prefabs.well.offers.drink.gains.thirst", FILLING)
                .build()
                .start(1);
        SplittableRandom random = new SplittableRandom(1);
        float side = (float) Math.sqrt(25.0 * objects);
        adverts = new Advert[objects];
        for (int i = 0; i < objects; i++) {
            float x = random.nextFloat(side);
            float y = random.nextFloat(side);
            float food = i % oneIn != 0 ? 0 : random.nextBoolean() ? FILLING : SNACK;
            long object = sim.spawn(food == 0 ? "well" : food == SNACK ? "bread" : "stew", x, y);
            adverts[i] = new Advert(Entity.slot(object), x, y, food, food == 0 ? FILLING : 0);
        }
        for (int i = 0; i < AGENTS; i++) {
            long agent = sim.spawn("shopper", random.nextFloat(side), random.nextFloat(side));
            shoppers[i] = new Shopper(Entity.slot(agent), sim.x(agent), sim.y(agent), random.nextFloat(0.45f), 1);
            sim.get(World.class).definitions().stats().get("hunger").set(Entity.slot(agent), shoppers[i].hunger);
        }
        choices = sim.get(Choices.class);
    }

    /** Fills a buffer of {@code BEST + 1} with the objects to draw among, and returns how many. */
    int search(int agent, int[] best) {
        return choices.best(shoppers[agent].slot, best);
    }

    /** The same answer from the same formula, with none of the checks of room, reach, memory or personality. */
    int scoreAll(int agent, int[] best) {
        Shopper shopper = shoppers[agent];
        int count = 0;
        for (Advert advert : adverts) {
            float dx = advert.x - shopper.x;
            float dy = advert.y - shopper.y;
            float total = (worth(shopper.hunger, advert.hunger) + worth(shopper.thirst, advert.thirst))
                    * (1 / (1 + Space.length(dx, dy) / HALF_DISTANCE));
            if (total > (count == BEST ? totals[BEST - 1] : 0)) {
                int at = count;
                for (; at > 0 && totals[at - 1] < total; at--) {
                    totals[at] = totals[at - 1];
                    best[at] = best[at - 1];
                }
                totals[at] = total;
                best[at] = advert.slot;
                count = Math.min(BEST, count + 1);
            }
        }
        while (count > 0 && totals[count - 1] < totals[0] * WITHIN) {
            count--;
        }
        return count;
    }

    boolean bothChooseAlike() {
        int[] searched = new int[BEST + 1];
        int[] scored = new int[BEST + 1];
        return IntStream.range(0, AGENTS).allMatch(agent -> {
            int count = search(agent, searched);
            return count > 0 && Arrays.equals(searched, 0, count, scored, 0, scoreAll(agent, scored));
        });
    }

    private static float worth(float level, float gain) {
        float before = 1 - level;
        float after = level + gain > 1 ? 0 : 1 - (level + gain);
        return before * before - after * after;
    }
}
