package dev.tickwork.nav;

import dev.tickwork.grid.Space;
import dev.tickwork.world.Workers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch of path searches, which may run on several threads. Its records are used again from tick to tick. */
final class Searches {
    private static final int SEARCHES_PER_RANGE = 2;

    /** In cells, all trips together. Less is searched sooner than another thread wakes. */
    private static final float WORTH_SHARING = 1000;

    static final class Search {
        int slot;

        @Nullable
        Route route;

        /** Null in a world with no map. */
        private @Nullable Pathfinder paths;

        private Routing how = Routing.PATH;
        private float fromX;
        private float fromY;
        private float toX;
        private float toY;

        private @Nullable Route find() {
            if (paths == null) {
                return new Route(new float[] {fromX, fromY, toX, toY});
            }
            return switch (how) {
                case PATH -> paths.walk(fromX, fromY, toX, toY);
                case FIELD -> paths.flowTo(toX, toY).walk(fromX, fromY);
                case PARTIAL -> paths.walkToward(fromX, fromY, toX, toY);
            };
        }
    }

    private final List<Search> records = new ArrayList<>();
    private final Workers.Split searching;
    private int size;
    private float distance;

    Searches(Workers workers) {
        searching = workers.split(SEARCHES_PER_RANGE, () -> this::run);
    }

    void clear() {
        size = 0;
        distance = 0;
    }

    void add(int slot, @Nullable Pathfinder paths, Routing how, float fromX, float fromY, float toX, float toY) {
        if (size == records.size()) {
            records.add(new Search());
        }
        Search search = records.get(size++);
        search.slot = slot;
        search.paths = paths;
        search.how = how;
        search.fromX = fromX;
        search.fromY = fromY;
        search.toX = toX;
        search.toY = toY;
        distance += Space.length(toX - fromX, toY - fromY);
    }

    void run() {
        if (distance < WORTH_SHARING) {
            run(0, size);
        } else {
            searching.run(size);
        }
    }

    int size() {
        return size;
    }

    Search get(int index) {
        return records.get(index);
    }

    private void run(int from, int to) {
        for (int i = from; i < to; i++) {
            records.get(i).route = records.get(i).find();
        }
    }
}
