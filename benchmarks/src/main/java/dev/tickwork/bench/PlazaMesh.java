package dev.tickwork.bench;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;

/** The floor of a {@link Plaza} for Detour: a rectangle wherever two bands cross, kept one radius from all walls. */
final class PlazaMesh {
    /** Detour's vertices are whole numbers of this length, in cells. */
    private static final float UNIT = 0.1f;

    private static final int LINES = Plaza.CUTS.length();
    private static final int CORNERS = 4;
    private static final int NO_NEIGHBOUR = 0xffff;

    private PlazaMesh() {}

    static NavMesh build() {
        NavMeshDataCreateParams mesh = new NavMeshDataCreateParams();
        mesh.vertCount = LINES * LINES;
        mesh.verts = IntStream.range(0, mesh.vertCount)
                .flatMap(vertex -> IntStream.of(line(vertex % LINES), 0, line(vertex / LINES)))
                .toArray();
        int[] rectangles = IntStream.range(0, mesh.vertCount)
                .filter(PlazaMesh::startsRectangle)
                .toArray();
        mesh.nvp = CORNERS;
        mesh.polyCount = rectangles.length;
        mesh.polys = Arrays.stream(rectangles)
                .flatMap(first -> polygon(first, rectangles))
                .toArray();
        mesh.polyAreas = new int[rectangles.length];
        mesh.polyFlags = new int[rectangles.length];
        Arrays.fill(mesh.polyFlags, 1);
        mesh.bmin = new float[] {0, 0, 0};
        mesh.bmax = new float[] {Plaza.SIDE, 1, Plaza.SIDE};
        mesh.cs = UNIT;
        mesh.ch = UNIT;
        mesh.buildBvTree = true;
        return new NavMesh(NavMeshBuilder.createNavMeshData(mesh), CORNERS, 0);
    }

    /** Even cuts have a wall before them, and odd ones after. */
    private static int line(int cut) {
        return Math.round((Plaza.CUTS.get(cut) + (cut % 2 == 0 ? Plaza.RADIUS : -Plaza.RADIUS)) / UNIT);
    }

    /** A rectangle goes by the vertex at its least x and y. */
    private static boolean startsRectangle(int vertex) {
        int x = Plaza.CUTS.get(vertex % LINES);
        int y = Plaza.CUTS.get(vertex / LINES);
        return x < Plaza.SIDE && y < Plaza.SIDE && Plaza.isOpen(x, y);
    }

    /** The corners in Detour's winding, then the polygon across the edge that leaves each. */
    private static IntStream polygon(int first, int[] rectangles) {
        return IntStream.concat(
                IntStream.of(first, first + LINES, first + LINES + 1, first + 1),
                IntStream.of(first - 1, first + LINES, first + 1, first - LINES)
                        .map(neighbour -> Ints.indexOf(rectangles, neighbour))
                        .map(index -> index < 0 ? NO_NEIGHBOUR : index));
    }
}
