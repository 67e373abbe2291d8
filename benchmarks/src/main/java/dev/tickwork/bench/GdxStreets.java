package dev.tickwork.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.PathSmoother;
import com.badlogic.gdx.ai.pfa.SmoothableGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.ai.utils.Collision;
import com.badlogic.gdx.ai.utils.Ray;
import com.badlogic.gdx.ai.utils.RaycastCollisionDetector;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.tickwork.grid.Grid;

/** The peer's map: walls to collide with, and smoothed routes from gdx-ai's indexed A*. */
final class GdxStreets {
    /** Whole numbers, for the reason given in {@link GdxPathfinder}. */
    private static final float STRAIGHT = 70;

    private static final float DIAGONAL = 99;

    private record Node(int index, Vector2 centre, Array<Connection<Node>> exits) {
        float costTo(Node other) {
            float dx = Math.abs(centre.x - other.centre.x);
            float dy = Math.abs(centre.y - other.centre.y);
            return dx > dy ? STRAIGHT * (dx - dy) + DIAGONAL * dy : STRAIGHT * (dy - dx) + DIAGONAL * dx;
        }
    }

    private static final class Exit extends DefaultConnection<Node> {
        private final float cost;

        Exit(Node from, Node to) {
            super(from, to);
            cost = from.costTo(to);
        }

        @Override
        public float getCost() {
            return cost;
        }
    }

    private record Graph(int getNodeCount) implements IndexedGraph<Node> {
        @Override
        public Array<Connection<Node>> getConnections(Node node) {
            return node.exits;
        }

        @Override
        public int getIndex(Node node) {
            return node.index;
        }
    }

    private static final class NodePath extends DefaultGraphPath<Node> implements SmoothableGraphPath<Node, Vector2> {
        @Override
        public Vector2 getNodePosition(int index) {
            return nodes.get(index).centre;
        }

        @Override
        public void swapNodes(int kept, int from) {
            nodes.set(kept, nodes.get(from));
        }

        @Override
        public void truncatePath(int length) {
            nodes.truncate(length);
        }
    }

    /** Slides a body along a ray, in steps shorter than the body. */
    private final class Clearance implements RaycastCollisionDetector<Vector2> {
        @Override
        public boolean collides(Ray<Vector2> ray) {
            float dx = ray.end.x - ray.start.x;
            float dy = ray.end.y - ray.start.y;
            int steps = (int) (2 * Math.max(Math.abs(dx), Math.abs(dy)));
            for (int step = 1; step < steps; step++) {
                float part = (float) step / steps;
                if (!fits(ray.start.x + dx * part, ray.start.y + dy * part)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public boolean findCollision(Collision<Vector2> collision, Ray<Vector2> ray) {
            throw new UnsupportedOperationException("smoothing asks only whether a ray collides");
        }
    }

    private final int side;
    private final boolean[] open;

    /** Row by row; null for a wall. */
    private final Node[] nodes;

    private final IndexedAStarPathFinder<Node> finder;
    private final PathSmoother<Node, Vector2> smoother = new PathSmoother<>(new Clearance());
    private final NodePath path = new NodePath();

    GdxStreets(Grid grid) {
        side = grid.width();
        open = new boolean[side * side];
        nodes = new Node[open.length];
        for (int cell = 0; cell < open.length; cell++) {
            int x = cell % side;
            int y = cell / side;
            open[cell] = grid.isOpen(x, y);
            if (open[cell]) {
                nodes[cell] = new Node(cell, new Vector2(x + 0.5f, y + 0.5f), new Array<>(8));
                join(x, y, x - 1, y);
                join(x, y, x - 1, y - 1);
                join(x, y, x, y - 1);
                join(x - 1, y, x, y - 1);
            }
        }
        finder = new IndexedAStarPathFinder<>(new Graph(nodes.length));
    }

    private void join(int x, int y, int otherX, int otherY) {
        if (isOpen(x, y) && isOpen(otherX, otherY) && isOpen(x, otherY) && isOpen(otherX, y)) {
            Node one = nodes[y * side + x];
            Node other = nodes[otherY * side + otherX];
            one.exits.add(new Exit(one, other));
            other.exits.add(new Exit(other, one));
        }
    }

    /** Fills in the corners of a route, the last first, and says whether there is one. */
    boolean route(Vector2 from, int toX, int toY, Array<Vector2> corners) {
        corners.clear();
        path.clear();
        Node start = nodes[side * (int) from.y + (int) from.x];
        if (!isOpen(toX, toY) || !finder.searchNodePath(start, nodes[toY * side + toX], Node::costTo, path)) {
            return false;
        }
        smoother.smoothPath(path);
        for (int i = path.getCount() - 1; i >= Math.min(1, path.getCount() - 1); i--) {
            corners.add(path.getNodePosition(i));
        }
        return true;
    }

    /** Whether the square round a body is clear of walls. */
    boolean fits(float x, float y) {
        float radius = Town.RADIUS;
        if (x < radius || y < radius || x + radius >= side || y + radius >= side) {
            return false;
        }
        int left = (int) (x - radius);
        int right = (int) (x + radius);
        int top = side * (int) (y - radius);
        int bottom = side * (int) (y + radius);
        return open[top + left] && open[top + right] && open[bottom + left] && open[bottom + right];
    }

    private boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < side && y < side && open[y * side + x];
    }
}
