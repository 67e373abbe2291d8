package dev.tickwork.nav;

import com.google.common.collect.Lists;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Sampling;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The rules of paths, written the slow and obvious way. Squares of cells are named by their centres. */
record PlainModel(Grid grid, Walker walker) {
    private int side() {
        return Math.max(1, (int) Math.ceil(2 * walker.radius()));
    }

    boolean isFree(int x, int y) {
        return walker.canEnter(grid.get(x, y));
    }

    boolean isOpen(Point centre) {
        int left = Math.round(centre.x() - side() / 2f);
        int top = Math.round(centre.y() - side() / 2f);
        return IntStream.range(0, side() * side()).allMatch(i -> isFree(left + i % side(), top + i / side()));
    }

    /** In reading order. */
    List<Point> openSquares() {
        return IntStream.range(0, grid.width() * grid.height())
                .mapToObj(i -> new Point(i % grid.width() + side() / 2f, Math.floorDiv(i, grid.width()) + side() / 2f))
                .filter(this::isOpen)
                .toList();
    }

    /** Dijkstra's costs of all the squares that can be reached. */
    Map<Point, Double> costsFrom(Point start) {
        record Visit(Point at, double cost) {}
        List<Point> open = openSquares();
        List<Point> entries = grid.links().stream()
                .map(link -> over(open, link.fromX(), link.fromY()))
                .toList();
        Map<Point, Double> costs = new LinkedHashMap<>();
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        queue.add(new Visit(start, 0));
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            Point at = visit.at;
            if (at == null || costs.putIfAbsent(at, visit.cost) != null) {
                continue;
            }
            for (int i = 0; i < 9; i++) {
                Point to = new Point(at.x() + i % 3 - 1, at.y() + Math.floorDiv(i, 3) - 1);
                if ((walker.diagonals() || i % 2 == 1)
                        && isOpen(to)
                        && isOpen(new Point(at.x(), to.y()))
                        && isOpen(new Point(to.x(), at.y()))) {
                    queue.add(new Visit(to, visit.cost + distance(at, to) * (cost(at) + cost(to)) / 2));
                }
            }
            for (int i = 0; i < entries.size(); i++) {
                if (at.equals(entries.get(i))) {
                    Link link = grid.links().get(i);
                    queue.add(new Visit(over(open, link.toX(), link.toY()), visit.cost + link.cost()));
                }
            }
        }
        return costs;
    }

    /** The square most nearly centred on a cell that it covers, and the last among equals. */
    private Point over(List<Point> open, int x, int y) {
        Point cell = new Point(x + 0.5f, y + 0.5f);
        return Lists.reverse(open).stream()
                .filter(at -> Math.max(Math.abs(at.x() - cell.x()), Math.abs(at.y() - cell.y())) < side() / 2f)
                .min(Comparator.comparingDouble(at -> distance(at, cell)))
                .orElse(null);
    }

    private double cost(Point centre) {
        return IntStream.range(0, 4)
                .mapToDouble(i -> grid.get(
                                (int) (centre.x() + (i & 1) / 2f - 0.25f), (int) (centre.y() + (i >> 1) / 2f - 0.25f))
                        .cost())
                .max()
                .orElseThrow();
    }

    /** The distance from a line to the nearest wall, less the radius: below 0 if the disc overlaps one. */
    double spareRoom(Point from, Point to) {
        return Sampling.room(this::isFree, from.x(), from.y(), to.x(), to.y(), walker.radius() + 0.5) - walker.radius();
    }

    static double distance(Point a, Point b) {
        return Math.hypot((double) a.x() - b.x(), (double) a.y() - b.y());
    }
}
