package dev.tickwork.dungeon;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Dice;
import dev.tickwork.world.Prefab;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the scenario's {@code "dungeon"}, and puts an entity on each spot and each cell that calls for one. */
final class Inhabitants {
    /** The world's stat that holds the number of rooms. */
    static final String ROOMS = "rooms";

    private static final String NOT_FOR_PREFABS =
            "" + Dungeon.ENEMY + Dungeon.WALL + Dungeon.DOOR + Dungeon.LOCKED_DOOR;

    private record Monster(Prefab prefab, float least, float most, float weight) {}

    private final Setup setup;
    private final Dungeon dungeon;
    private final Catalog<Prefab> prefabs;
    private final Dice dice;
    private final List<Monster> monsters = new ArrayList<>();
    private final Map<Character, Prefab> byCell = new LinkedHashMap<>();

    private Inhabitants(Setup setup, Dungeon dungeon) {
        this.setup = setup;
        this.dungeon = dungeon;
        this.prefabs = setup.world().definitions().prefabs();
        this.dice = setup.world().dice("dungeon");
    }

    static void install(Setup setup, Dungeon dungeon) {
        Inhabitants inhabitants = new Inhabitants(setup, dungeon);
        setup.tag("escaped");
        setup.stat("level");
        setup.section("dungeon", inhabitants::read);
        setup.stat(ROOMS);
        DungeonOverlays.install(setup, dungeon);
        setup.atStart(() -> dungeon.layout().rooms().forEach(inhabitants::populate));
    }

    private void read(Node section) {
        section.get("digest").text();
        section.get("monsters")
                .or(ImmutableMap.of("monster", ImmutableMap.of()))
                .members()
                .forEach(this::readMonster);
        section.get("cells").members().forEach(this::readCells);
        byCell.putIfAbsent(Dungeon.BONUS, prefabs.find("bonus"));
        // These are used by name, once the game starts.
        setup.review(() -> List.of("hero", "monster", "key", "boss", "exit").forEach(prefabs::find));
    }

    private void readMonster(Node entry) {
        Prefab prefab = prefabs.find(entry.name());
        List<Node> range = entry.get("intensity").or(List.of(0, 1)).range();
        float least = range.get(0).number(0, 1);
        float most = range.get(1).number(least, 1);
        float weight = entry.get("weight").or(1).notNegative();
        if (prefab != null) {
            monsters.add(new Monster(prefab, least, most, weight));
        }
    }

    /** Kinds of cell are values and not keys, since keys match in any letter case. */
    private void readCells(Node entry) {
        Prefab prefab = prefabs.find(entry.name());
        for (Node kind : entry.items()) {
            String sign = kind.text();
            if (sign.length() != 1) {
                kind.fault("a kind of cell is one character, as in {\"trap\": \"t\"}; got \"" + sign + "\"");
            } else if (NOT_FOR_PREFABS.contains(sign)) {
                kind.fault("walls and doors take no prefab, and \"e\" takes those of \"monsters\"; remove \"" + sign
                        + "\"");
            } else if (prefab != null && byCell.putIfAbsent(sign.charAt(0), prefab) != null) {
                kind.fault("\"" + sign + "\" is already a " + byCell.get(sign.charAt(0)) + "; give it to one prefab");
            }
        }
    }

    private void populate(Room room) {
        Tile spot = dungeon.spot(room);
        if (spot != null) {
            spawn(onSpot(room), room, spot.x(), spot.y());
        }
        for (int y = 0; y < dungeon.roomHeight(); y++) {
            for (int x = 0; x < dungeon.roomWidth(); x++) {
                char kind = dungeon.cell(room, x, y);
                spawn(kind == Dungeon.ENEMY ? pickMonster((float) room.intensity()) : byCell.get(kind), room, x, y);
            }
        }
    }

    private @Nullable Prefab onSpot(Room room) {
        return switch (room.role()) {
            case START -> prefabs.find("hero");
            case KEY -> prefabs.find(DungeonWorld.keyName(room.key()));
            case BOSS -> prefabs.find("boss");
            case END -> prefabs.find("exit");
            case NORMAL, BONUS -> null;
        };
    }

    private @Nullable Prefab pickMonster(float intensity) {
        float[] weights = new float[monsters.size()];
        for (int i = 0; i < weights.length; i++) {
            Monster monster = monsters.get(i);
            weights[i] = monster.least() <= intensity && intensity <= monster.most() ? monster.weight() : 0;
        }
        int picked = dice.pick(Entity.WORLD, weights, weights.length);
        return picked < 0 ? null : monsters.get(picked).prefab();
    }

    private void spawn(@Nullable Prefab prefab, Room room, int x, int y) {
        if (prefab != null) {
            Tile at = dungeon.onMap(room, x, y);
            setup.space().spawn(prefab, at.x() + 0.5f, at.y() + 0.5f, slot -> {});
        }
    }
}
