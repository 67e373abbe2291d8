package dev.tickwork.content;

import dev.tickwork.state.Symbol;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How names in content are compared, and what is suggested for one that matches nothing. */
public final class Names {
    private static final int MOST_LISTED = 12;
    private static final int LONGEST_COMPARED = 64;

    private Names() {}

    /** The form in which names are equal whatever their letter case, outer spaces and Unicode composition. */
    public static String fold(String name) {
        return Symbol.fold(name);
    }

    /** A message such as {@code unknown leaf "Wnader"; did you mean "Wander"?}. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String message = "unknown " + kind + " \"" + name + "\"; ";
        String nearest = nearest(name, known);
        if (nearest != null) {
            return message + "did you mean \"" + nearest + "\"?";
        }
        if (known.isEmpty()) {
            return message + "none is defined here";
        }
        String listed = known.stream().sorted().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return message + "known: " + listed + (known.size() > MOST_LISTED ? ", ..." : "");
    }

    static @Nullable String nearest(String name, Collection<String> known) {
        String wanted = fold(name);
        if (wanted.length() > LONGEST_COMPARED) {
            return null;
        }
        String nearest = null;
        int least = Math.max(2, wanted.length() / 3 + 1);
        for (String candidate : known) {
            if (Math.abs(candidate.length() - wanted.length()) < least) {
                int distance = edits(wanted, fold(candidate));
                if (distance < least) {
                    least = distance;
                    nearest = candidate;
                }
            }
        }
        return nearest;
    }

    /** Damerau-Levenshtein distance: swapping two neighbours, the commonest slip, counts as one edit. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
