package dev.tickwork.bench;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.tickwork.Scenario;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.grid.Point;
import dev.tickwork.smartobjects.SmartObjects;
import java.util.Arrays;
import java.util.concurrent.Executors;

/** The whole game on Tickwork: all content, with no leaf or system of its own. */
final class OurTownsfolk implements Townsfolk {
    private static final ImmutableList<String> NEEDS = ImmutableList.of("hunger", "thirst", "fun");

    final Simulation simulation;
    private final long[] agents;

    OurTownsfolk(Town town) {
        this(town, 0, 1);
    }

    /** With a sight above 0, each agent also watches the nearest other within that range. */
    OurTownsfolk(Town town, int sight, int threads) {
        simulation = scenario(town, sight).start(1);
        simulation.useThreads(
                Executors.newCachedThreadPool(
                        new ThreadFactoryBuilder().setDaemon(true).build()),
                threads);
        for (Town.Stall stall : town.stalls) {
            simulation.spawn(
                    NEEDS.get(stall.need()) + "Stall",
                    stall.at().x(),
                    stall.at().y());
        }
        agents = town.residents.stream()
                .mapToLong(resident -> simulation.spawn(
                        "resident", resident.at().x(), resident.at().y()))
                .toArray();
        for (int agent = 0; agent < agents.length; agent++) {
            for (int need = 0; need < Town.NEEDS; need++) {
                simulation.send(new SetStat(
                        agents[agent],
                        NEEDS.get(need),
                        town.residents.get(agent).levels().get(need)));
            }
        }
    }

    private static Scenario scenario(Town town, int sight) {
        Scenario.Builder game = Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects())
                .map(town.grid)
                .json("""
                        {"stats": {"errands": {}},
                         "prefabs": {"resident": {"mind": "live", "stats": {"errands": 0}}},
                         "trees": {"live": {"class": "MemorySelector", "children": [
                           {"class": "MeetNeeds"}, {"class": "Wander"}]}}}""")
                .set("tickRate", Town.TICK_RATE)
                // The peer serves every request for a path at once, so ours may put off none either.
                .set("paths.budget", 100 * town.residents.size())
                .set("prefabs.resident.speed", Town.SPEED)
                .set("prefabs.resident.radius", Town.RADIUS)
                .set("trees.live.children.1.radius", town.strollRadius)
                .set("trees.live.children.1.pause", Town.PAUSE_SECONDS);
        if (sight > 0) {
            game.set("prefabs.resident.sight.range", sight).set("prefabs.resident.sight.seeks", "resident");
        }
        for (String need : NEEDS) {
            String offer = "prefabs." + need + "Stall.offers.use.";
            game.set("stats." + need, "{\"min\": 0, \"max\": 1}")
                    .set("needs." + need + ".decay", Town.DECAY)
                    .set("needs." + need + ".seekBelow", Town.SEEK_BELOW)
                    .set("prefabs.resident.stats." + need, 1)
                    .set(offer + "gains." + need, Town.GAIN)
                    .set(offer + "duration", Town.USE_SECONDS)
                    .set(offer + "users", Town.USERS)
                    .set(offer + "onFinish", "errands += 1");
        }
        return game.build();
    }

    @Override
    public void step() {
        simulation.step();
    }

    @Override
    public Point position(int agent) {
        return new Point(simulation.x(agents[agent]), simulation.y(agents[agent]));
    }

    @Override
    public long errands() {
        return Arrays.stream(agents)
                .map(agent -> (long) simulation.stat(agent, "errands"))
                .sum();
    }
}
