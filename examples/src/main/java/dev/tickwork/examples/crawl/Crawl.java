package dev.tickwork.examples.crawl;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentSource;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.DungeonWorld;
import dev.tickwork.state.Entity;
import dev.tickwork.world.World;
import java.util.List;

/** The crawl. The dungeon brings the map and what is on it, {@code crawl.json} the monsters, and {@code hero.json} the plan. */
public final class Crawl {
    private static final int SECONDS_PER_ROOM = 60;

    private Crawl() {}

    public static void main(String[] args) {
        Dungeon dungeon = new DungeonGenerator(DungeonSettings.builder().build()).generate(1);
        Simulation sim = builder(dungeon).build().start(1);
        Journal journal = new Journal(sim);
        sim.step(tickLimit(sim));
        journal.tell(System.out::println);
        System.out.println(journal.summary());
    }

    public static Scenario.Builder builder(Dungeon dungeon) {
        return DungeonWorld.scenario(dungeon)
                .use(new BehaviorTrees(), NextKey::install)
                .load(ContentSource.beside(Crawl.class), "crawl.json");
    }

    /** The same game with a hero who cannot be hurt. */
    public static Scenario.Builder withoutDamage(Dungeon dungeon) {
        return builder(dungeon).set("prefabs.hero.tags", List.of("invulnerable"));
    }

    /** When to give up on a hero who neither dies nor leaves. */
    public static long tickLimit(Simulation sim) {
        World world = sim.get(World.class);
        long rooms = (long) world.definitions().stats().get("rooms").get(Entity.WORLD);
        return rooms * SECONDS_PER_ROOM * world.tickRate();
    }
}
