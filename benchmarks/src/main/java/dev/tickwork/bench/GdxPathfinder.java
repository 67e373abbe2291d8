package dev.tickwork.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.tickwork.cli.PathQuery;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import java.util.ArrayList;
import java.util.List;

/**
 * The peer: gdx-ai's indexed A*, with an octile heuristic, connections built ahead, and one path object reused. The
 * heuristic is for maps whose cheapest cell costs 1.
 */
final class GdxPathfinder {
    /** Whole numbers, which floats add exactly. With 1 and the root of 2, rounding makes A* reopen closed nodes. */
    private static final float STRAIGHT = 408;

    private static final float DIAGONAL = 577;
    private static final Heuristic<Tile> OCTILE = (from, to) -> {
        int across = Math.abs(from.x - to.x);
        int down = Math.abs(from.y - to.y);
        return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
    };

    private static final class Tile {
        final int x;
        final int y;
        final int index;
        final Array<Connection<Tile>> steps = new Array<>(8);

        Tile(int x, int y, int index) {
            this.x = x;
            this.y = y;
            this.index = index;
        }
    }

    private record Step(Tile getFromNode, Tile getToNode, float getCost) implements Connection<Tile> {}

    private record Tiles(int getNodeCount) implements IndexedGraph<Tile> {
        @Override
        public int getIndex(Tile tile) {
            return tile.index;
        }

        @Override
        public Array<Connection<Tile>> getConnections(Tile tile) {
            return tile.steps;
        }
    }

    /** By row and column; null for a wall. */
    private final Tile[][] tiles;

    private final IndexedAStarPathFinder<Tile> finder;
    private final GraphPath<Connection<Tile>> path = new DefaultGraphPath<>();

    GdxPathfinder(Grid grid) {
        tiles = new Tile[grid.height()][grid.width()];
        List<Tile> open = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.isOpen(x, y)) {
                    tiles[y][x] = new Tile(x, y, open.size());
                    open.add(tiles[y][x]);
                }
            }
        }
        open.forEach(tile -> connect(tile, grid));
        finder = new IndexedAStarPathFinder<>(new Tiles(open.size()));
    }

    /** The peer for a workload, having checked that the two sides do the same job. */
    static GdxPathfinder checkedAgainst(Pathfinder pathfinder, PathWorkload workload) {
        GdxPathfinder gdx = new GdxPathfinder(workload.grid());
        for (PathQuery query : workload.queries()) {
            double ours = requireNonNull(query.ask(pathfinder)).cost();
            double peer = gdx.search(query) ? gdx.cost() : Double.POSITIVE_INFINITY;
            checkState(Math.abs(ours - peer) < 0.01, "%s: our cost is %s, the peer's %s", query, ours, peer);
        }
        return gdx;
    }

    private void connect(Tile from, Grid grid) {
        for (int y = from.y - 1; y <= from.y + 1; y++) {
            for (int x = from.x - 1; x <= from.x + 1; x++) {
                if (grid.isOpen(x, y) && grid.isOpen(x, from.y) && grid.isOpen(from.x, y) && tiles[y][x] != from) {
                    float length = x == from.x || y == from.y ? STRAIGHT : DIAGONAL;
                    float ground =
                            (grid.get(from.x, from.y).cost() + grid.get(x, y).cost()) / 2;
                    from.steps.add(new Step(from, tiles[y][x], length * ground));
                }
            }
        }
    }

    /** Finds a path between two open cells, and says whether there is one. */
    boolean search(PathQuery query) {
        path.clear();
        return finder.searchConnectionPath(
                tiles[query.fromY()][query.fromX()], tiles[query.toY()][query.toX()], OCTILE, path);
    }

    /** The cost of the last path found, in cells of open ground. */
    double cost() {
        double cost = 0;
        for (Connection<Tile> step : path) {
            boolean isStraight =
                    step.getFromNode().x == step.getToNode().x || step.getFromNode().y == step.getToNode().y;
            cost += step.getCost() * (isStraight ? 1.0 / STRAIGHT : Math.sqrt(2) / DIAGONAL);
        }
        return cost;
    }
}
