package dev.tickwork.starter;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwork.dungeon.Door;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.DungeonWorld;
import dev.tickwork.dungeon.Role;
import dev.tickwork.dungeon.Room;
import dev.tickwork.dungeon.Tile;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import java.util.ArrayList;
import java.util.List;

/** A generated dungeon, turned into the game's own objects. */
final class Level implements Disposable {
    private static final DungeonGenerator GENERATOR = new DungeonGenerator(DungeonSettings.builder()
            .rooms(12)
            .keys(3)
            .roomSize(8, 8)
            .bounds(5, 3)
            .build());

    /** Heavy enough to shoulder through a pack of monsters, who would otherwise pin him for good. */
    private static final float HERO_DENSITY = 8;

    /** A door that is still shut, and where its key lies. */
    record Lock(int number, Tile door, Body body, Vector2 key) {}

    final int number;
    final char[][] tiles;
    final Pathfinder paths;
    final Body hero;
    final Vector2 exit;
    final List<Monster> monsters = new ArrayList<>();
    final List<Body> crates = new ArrayList<>();
    final List<Lock> locks = new ArrayList<>();

    private final Physics physics = new Physics();
    private final Grid grid;

    Level(int number) {
        this.number = number;
        Dungeon dungeon = GENERATOR.generate(number);
        tiles = dungeon.tiles();
        grid = DungeonWorld.grid(dungeon).copy();
        paths = new Pathfinder(grid);
        hero = physics.walker(centre(dungeon.spotOnMap(dungeon.layout().first(Role.START))), HERO_DENSITY);
        exit = centre(dungeon.spotOnMap(dungeon.layout().first(Role.END)));

        for (int y = 0; y < tiles.length; y++) {
            for (int x = 0; x < tiles[y].length; x++) {
                Vector2 place = centre(new Tile(x, y));
                switch (tiles[y][x]) {
                    case Dungeon.WALL, Dungeon.OBSTACLE -> physics.wall(place);
                    case Dungeon.BONUS -> crates.add(physics.crate(place));
                    case Dungeon.ENEMY -> monsters.add(new Monster(physics.walker(place, 1), paths));
                    default -> {}
                }
            }
        }
        for (Room room : dungeon.layout().rooms()) {
            for (Door door : dungeon.layout().doors()) {
                if (room.role() == Role.KEY && door.key() == room.key()) {
                    Tile tile = dungeon.onMap(door);
                    locks.add(new Lock(room.key(), tile, physics.wall(centre(tile)), centre(dungeon.spotOnMap(room))));
                }
            }
        }
    }

    private static Vector2 centre(Tile tile) {
        return new Vector2(tile.x() + 0.5f, tile.y() + 0.5f);
    }

    void step(float seconds) {
        physics.step(seconds);
        for (int i = locks.size() - 1; i >= 0; i--) {
            if (heroTouches(locks.get(i).key())) {
                open(locks.remove(i));
            }
        }
    }

    /** The pathfinder keeps up with its grid, so the monsters can follow through the door at once. */
    private void open(Lock lock) {
        physics.remove(lock.body());
        grid.set(lock.door().x(), lock.door().y(), Cell.OPEN);
    }

    boolean isWon() {
        return heroTouches(exit);
    }

    private boolean heroTouches(Vector2 point) {
        return hero.getPosition().dst(point) < 2 * Physics.RADIUS;
    }

    @Override
    public void dispose() {
        physics.dispose();
    }
}
