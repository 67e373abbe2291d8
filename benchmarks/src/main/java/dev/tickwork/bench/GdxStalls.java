package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The peer's objects and their claims. It chooses by Tickwork's default rule, searching rings of lots outward until
 * nothing further off could count.
 */
final class GdxStalls {
    private static final int BEST = 3;
    private static final float WITHIN = 0.8f;
    private static final float HALF_DISTANCE = 20;

    private final int across;
    private final Town.@Nullable Stall[] byLot;
    private final int[] claims;
    private final SplittableRandom random;
    private final float[] worth = new float[Town.NEEDS];
    private final float[] totals = new float[BEST];
    private final int[] best = new int[BEST];
    private long completed;

    GdxStalls(Town town, SplittableRandom random) {
        this.random = random;
        across = town.lotsAcross;
        byLot = new Town.Stall[across * across];
        town.stalls.forEach(stall -> byLot[town.lotOf(stall.at())] = stall);
        claims = new int[byLot.length];
    }

    Town.Stall get(int stall) {
        return requireNonNull(byLot[stall]);
    }

    /** Claims a place at an object that meets a pressing need, and returns the object or -1. */
    int claimBest(Vector2 from, float[] levels) {
        float most = 0;
        for (int need = 0; need < Town.NEEDS; need++) {
            float lack = 1 - levels[need];
            float left = Math.max(0, lack - Town.GAIN);
            worth[need] = levels[need] < Town.SEEK_BELOW ? lack * lack - left * left : 0;
            most = Math.max(most, worth[need]);
        }
        Arrays.fill(totals, 0);
        for (int ring = 0; ring < across && discounted(most, Math.max(0, ring - 1) * Town.LOT) > bar(); ring++) {
            searchRing(from, ring);
        }
        if (totals[0] == 0) {
            return -1;
        }
        int chosen = draw();
        claims[chosen]++;
        return chosen;
    }

    void release(int stall) {
        claims[stall]--;
    }

    void complete(int stall) {
        release(stall);
        completed++;
    }

    long completed() {
        return completed;
    }

    private void searchRing(Vector2 from, int ring) {
        int column = (int) from.x / Town.LOT;
        int row = (int) from.y / Town.LOT;
        for (int y = Math.max(0, row - ring); y <= Math.min(across - 1, row + ring); y++) {
            int stride = Math.abs(y - row) == ring ? 1 : 2 * ring;
            for (int x = column - ring; x <= column + ring; x += stride) {
                if (x >= 0 && x < across) {
                    consider(from, y * across + x);
                }
            }
        }
    }

    private void consider(Vector2 from, int lot) {
        Town.Stall stall = byLot[lot];
        if (stall == null || worth[stall.need()] == 0 || claims[lot] == Town.USERS) {
            return;
        }
        float total = discounted(
                worth[stall.need()], from.dst(stall.at().x(), stall.at().y()));
        if (total > bar()) {
            int rank = BEST - 1;
            for (; rank > 0 && totals[rank - 1] < total; rank--) {
                totals[rank] = totals[rank - 1];
                best[rank] = best[rank - 1];
            }
            totals[rank] = total;
            best[rank] = lot;
        }
    }

    /** What a total must beat to be drawn among. */
    private float bar() {
        return Math.max(totals[BEST - 1], WITHIN * totals[0]);
    }

    private int draw() {
        int chosen = best[0];
        float sum = 0;
        for (int rank = 0; rank < BEST && totals[rank] >= WITHIN * totals[0]; rank++) {
            float weight = totals[rank] * totals[rank];
            sum += weight;
            if (random.nextFloat() * sum < weight) {
                chosen = best[rank];
            }
        }
        return chosen;
    }

    private static float discounted(float worth, float distance) {
        return worth / (1 + distance / HALF_DISTANCE);
    }
}
