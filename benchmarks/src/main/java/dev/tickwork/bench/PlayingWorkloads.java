package dev.tickwork.bench;

import com.google.common.collect.ImmutableList;
import dev.tickwork.Remove;
import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.examples.village.Village;
import dev.tickwork.world.History;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The survey's workloads on a running game. Entities stand at the same density at every size. */
final class PlayingWorkloads {
    private static final int CELLS_PER_ENTITY = 16;
    private static final int TICKS_BACK = 8;

    /** Two teams, of which nobody dies, and their further keys. */
    private static final String FIELD = """
            {stats: {gold: {}}, prefabs: {
              red: {team: red, tags: [unit], stats: {health: 1e7, gold: 0}, %s},
              blue: {extends: red, team: blue},
              arrow: {radius: 0.05, projectile: {speed: 20, damage: 1, range: 12}},
              bomb: {projectile: {speed: 8, lifetime: 1, blast: {radius: 3, damage: 1}}}},
             trees: {
              reckon: {class: Set, do: "gold = min(gold + (x > y ? 1 : 2) * 0.5, health) %% 100"},
              look: {class: Check, if: "nearby('blue', 6) > 1 && distance(nearest('red', 10)) < 5"}}}""";

    static final ImmutableList<Workload> ALL = ImmutableList.of(
            onField("spawn-remove", "", PlayingWorkloads::spawnAndRemove),
            onField("commands", "", sim -> {
                long[] units = sim.entities("unit");
                return () -> {
                    Arrays.stream(units).forEach(unit -> sim.send(new SetStat(unit, "gold", sim.tick())));
                    return step(sim);
                };
            }),
            onField("commands-waiting", "", sim -> {
                long[] units = sim.entities("unit");
                Arrays.stream(units).forEach(unit -> sim.send(new Remove(unit), Long.MAX_VALUE, 0));
                return () -> {
                    sim.send(new SetStat(units[0], "gold", sim.tick()));
                    return step(sim);
                };
            }),
            onField(
                    "read",
                    "",
                    sim -> () -> Arrays.stream(sim.entities("unit"))
                            .mapToDouble(unit ->
                                    sim.x(unit, 0.5f) + sim.stat(unit, "health") + (sim.is(unit, "red") ? 1 : 0))
                            .sum()),
            onField("near", "", sim -> {
                long[] found = new long[64];
                return () -> Arrays.stream(sim.entities("unit"))
                        .map(unit -> sim.near(sim.x(unit), sim.y(unit), 6, "blue", found))
                        .sum();
            }),
            ticks("expressions", "mind: reckon"),
            ticks("expressions-nearby", "mind: look"),
            ticks("sight", "sight: {range: 12, angle: 120, seeks: blue}"),
            ticks("contact", "radius: 1, contact: {damage: 1, hurts: unit, every: 0.2}"),
            ticks("projectiles", "weapon: {fires: arrow, targets: unit, range: 12, every: 0.2}"),
            ticks("blasts", "weapon: {fires: bomb, targets: unit, range: 8, every: 0.2}"),
            ticks("long-shots", "weapon: {damage: 1, targets: unit, range: 100, every: 0.03}"),
            inVillage("hash", sim -> sim::hash),
            inVillage("save", sim -> () -> saved(sim)),
            inVillage("resume", sim -> {
                byte[] file = saved(sim);
                return () -> sim.scenario().resume(Save.read(new ByteArrayInputStream(file)));
            }),
            inVillage("state-json", sim -> () -> {
                StringWriter json = new StringWriter();
                sim.writeJson(json);
                return json;
            }),
            inVillage("reload", sim -> () -> {
                sim.reload(sim.scenario());
                return sim;
            }),
            inVillage("rollback", sim -> {
                History history = sim.record(TICKS_BACK, 1);
                sim.step(TICKS_BACK);
                return () -> {
                    history.seek(sim.tick() - TICKS_BACK);
                    sim.step(TICKS_BACK);
                    return sim;
                };
            }));

    private PlayingWorkloads() {}

    private static Workload ticks(String name, String keys) {
        return onField(name, keys, sim -> () -> step(sim));
    }

    private static Workload onField(String name, String keys, Function<Simulation, Supplier<?>> prepare) {
        return new Workload(
                name,
                "entity",
                100,
                20_000,
                size -> prepare.apply(Scenario.builder()
                        .use(new BehaviorTrees())
                        .json(FIELD.formatted(keys))
                        .map(LoadingWorkloads.pillars(CELLS_PER_ENTITY * size))
                        .set(
                                "entities",
                                Stream.of("red", "blue")
                                        .map(team -> Map.of("prefab", team, "count", size / 2))
                                        .toList())
                        .build()
                        .start(1)));
    }

    private static Workload inVillage(String name, Function<Simulation, Supplier<?>> prepare) {
        return new Workload(name, "mage", 10, 2000, mages -> {
            Simulation sim = Village.scattered(mages)
                    .map(LoadingWorkloads.pillars(100 * mages))
                    .build()
                    .start(1);
            sim.step(60);
            return prepare.apply(sim);
        });
    }

    /** Puts a new entity in the place of each. */
    private static Supplier<Simulation> spawnAndRemove(Simulation sim) {
        return () -> {
            for (long unit : sim.entities("unit")) {
                sim.spawn(sim.prefab(unit), sim.x(unit), sim.y(unit));
                sim.send(new Remove(unit));
            }
            return step(sim);
        };
    }

    private static Simulation step(Simulation sim) {
        sim.step();
        return sim;
    }

    private static byte[] saved(Simulation sim) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        sim.save(file);
        return file.toByteArray();
    }
}
