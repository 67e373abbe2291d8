package dev.tickwork.dungeon;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Grows the ground level by level, from places beside the rooms that a level already has. */
final class Growth {
    private static final double SLACK = 2.5;

    /** How many free places are looked at for the one with most elbow room. More makes thinner, longer branches. */
    private static final int LOOKS = 2;

    private static final ImmutableList<Integer> BOSS_THEN_END = ImmutableList.of(1, 1);

    private final Draws draws;
    private final Ground ground;
    private final boolean[] taken;

    /** By place: how many rooms stand beside it. */
    private final byte[] crowding;

    private final int[] frontier;
    private final int[] around = new int[4];
    private int frontierSize;
    private int placed;

    private Growth(DungeonSettings settings, Draws draws) {
        this.draws = draws;
        ground = new Ground(settings, SLACK);
        taken = new boolean[ground.columns * ground.rows];
        crowding = new byte[taken.length];
        frontier = new int[4 * Collections.max(settings.roomsPerLevel())];
    }

    /** Null if a level was walled in. */
    static @Nullable Ground grow(DungeonSettings settings, Draws draws) {
        Growth growth = new Growth(settings, draws);
        growth.frontier[growth.frontierSize++] = draws.below(growth.taken.length);
        for (int rooms : Iterables.concat(settings.roomsPerLevel(), BOSS_THEN_END)) {
            if (!growth.growLevel(rooms)) {
                return null;
            }
            if (growth.placed == settings.roomsPerLevel().get(0)) {
                growth.leaveOutTheStart();
            }
        }
        return growth.ground;
    }

    /** Starts on the edge of the level before, where there is most space to go on. */
    private boolean growLevel(int rooms) {
        int next = takeFromFrontier(4 * LOOKS);
        frontierSize = 0;
        for (int left = rooms; next >= 0; next = takeFromFrontier(LOOKS)) {
            place(next);
            if (--left == 0) {
                return true;
            }
        }
        return false;
    }

    /** Intensity cannot ease behind a lock on the start room, so the second level must touch some other. */
    private void leaveOutTheStart() {
        frontierSize = 0;
        for (int room = 1; room < placed; room++) {
            for (int i = Ground.neighbours(ground.places[room], ground.columns, ground.rows, around) - 1; i >= 0; i--) {
                frontier[frontierSize++] = around[i];
            }
        }
    }

    private void place(int place) {
        taken[place] = true;
        ground.places[placed++] = place;
        for (int i = Ground.neighbours(place, ground.columns, ground.rows, around) - 1; i >= 0; i--) {
            crowding[around[i]]++;
            if (!taken[around[i]]) {
                frontier[frontierSize++] = around[i];
            }
        }
    }

    /** The least hemmed in of some free places on the frontier, or -1 if there is none. */
    private int takeFromFrontier(int looks) {
        int best = -1;
        int mostFreeSides = -1;
        for (int left = looks; left > 0 && frontierSize > 0; ) {
            int at = draws.below(frontierSize);
            int place = frontier[at];
            if (taken[place]) {
                frontier[at] = frontier[--frontierSize];
                continue;
            }
            int freeSides = Ground.neighbours(place, ground.columns, ground.rows, around) - crowding[place];
            if (freeSides > mostFreeSides) {
                mostFreeSides = freeSides;
                best = place;
            }
            left--;
        }
        return best;
    }
}
