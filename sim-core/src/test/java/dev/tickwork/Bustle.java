package dev.tickwork;

import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.SetLink;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.nav.Routing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A crowded map on which everything that motion, sight and paths must cope with keeps happening. */
final class Bustle {
    private static final int SIDE = 80;
    private static final List<String> KINDS = List.of(
            "agent", "agent", "agent", "ogre", "mouse", "runner", "porter", "rook", "ghost", "puppet", "statue",
            "guard");

    final Simulation sim;
    private final Random random;
    private final List<Long> all = new ArrayList<>();

    Bustle(long seed) {
        random = new Random(seed);
        Grid map = Grid.of(SIDE, SIDE, (x, y) -> switch (random.nextInt(40)) {
            case 0, 1, 2 -> Cell.WALL;
            case 3 -> Cell.door("gold");
            default -> Cell.OPEN;
        });
        sim = Scenes.builder("""
                {'tags': ['gold'], 'paths': {'budget': 3000}, 'prefabs': {
                  'agent': {'speed': 2, 'tags': 'all', 'sight': {'range': 9, 'angle': 200, 'seeks': 'all', 'forget': 1}},
                  'ogre': {'extends': 'agent', 'radius': 0.9}, 'mouse': {'extends': 'agent', 'radius': 0.1},
                  'runner': {'extends': 'agent', 'speed': 25}, 'rook': {'extends': 'agent', 'diagonals': false},
                  'porter': {'extends': 'agent', 'tags': ['all', 'gold']}, 'ghost': {'speed': 3, 'tags': 'intangible'},
                  'puppet': {'speed': 2, 'tags': 'external'}, 'statue': {'tags': 'solid'},
                  'guard': {'speed': 2, 'tags': 'solid', 'sight': {'range': 30, 'seeks': 'ogre'}}}}""").map(map).build().start(seed);
        while (all.size() < 700) {
            spawn();
        }
    }

    void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            for (int order = 0; order < 6; order++) {
                boolean isRally = random.nextInt(4) == 0;
                Routing how = isRally ? Routing.FIELD : random.nextBoolean() ? Routing.PATH : Routing.PARTIAL;
                sim.send(new MoveTo(anyone(), isRally ? 40.5f : anywhere(), isRally ? 40.5f : anywhere(), how));
            }
            switch (random.nextInt(20)) {
                case 0 -> sim.send(new SetCell(cell(), cell(), random.nextBoolean() ? Cell.WALL : Cell.OPEN));
                case 1 -> sim.send(new SetLink(new Link(cell(), cell(), cell(), cell(), 1), true));
                case 2 -> sim.send(new SetPosition(anyone(), anywhere(), anywhere()));
                case 3 -> sim.send(new SetTag(anyone(), "gold", random.nextBoolean()));
                case 4 -> sim.send(new Remove(anyone()));
                case 5 -> spawn();
                default -> {}
            }
            sim.step();
        }
    }

    private void spawn() {
        int x = cell();
        int y = cell();
        if (sim.get(Space.class).grid().isOpen(x, y)) {
            all.add(sim.spawn(KINDS.get(random.nextInt(KINDS.size())), x + 0.5f, y + 0.5f));
        }
    }

    private long anyone() {
        return all.get(random.nextInt(all.size()));
    }

    private int cell() {
        return random.nextInt(SIDE);
    }

    private float anywhere() {
        return random.nextFloat() * SIDE;
    }
}
