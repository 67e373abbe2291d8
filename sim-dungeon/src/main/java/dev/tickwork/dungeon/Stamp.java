package dev.tickwork.dungeon;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Booleans;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A rule turned one way, worked out for one room size. Its offsets count from its anchor: the first cell it changes. */
final class Stamp {
    /** The anchors at which the picture lies inside the room, and its edge marks outside. */
    final long[] anchors;

    /** For each cell that must hold a symbol: where that bit is among all symbols' boards, for an anchor of 0. */
    final int[] tests;

    /** The cells that it changes; then, in step, their new symbols and whether each was matched as any cell. */
    final int[] offsets;

    final int[] symbols;
    final boolean[] blind;

    /** Whether it looks at none of the cells that it changes, and so may fit where it would change nothing. */
    final boolean isBlind;

    private Stamp(Picture picture, int anchor, Bitboards room, String alphabet) {
        String before = String.join("", picture.before);
        String after = String.join("", picture.after);
        int width = picture.before.get(0).length();
        List<Integer> tested = new ArrayList<>();
        int[] changed = new int[before.length()];
        symbols = new int[changed.length];
        blind = new boolean[changed.length];
        anchors = room.all.clone();
        int count = 0;
        for (int i = 0; i < before.length(); i++) {
            int dx = i % width - anchor % width;
            int dy = i / width - anchor / width;
            char from = before.charAt(i);
            keepAnchors(room, dx, dy, from != Rule.OUTSIDE);
            if (from != Rule.ANY && from != Rule.OUTSIDE) {
                tested.add(alphabet.indexOf(from) * room.words * 64 + dy * room.width + dx);
            }
            if (Rule.changes(from, after.charAt(i))) {
                changed[count] = dy * room.width + dx;
                symbols[count] = alphabet.indexOf(after.charAt(i));
                blind[count++] = from == Rule.ANY;
            }
        }
        tests = Ints.toArray(tested);
        offsets = Arrays.copyOf(changed, count);
        isBlind = !Booleans.contains(Arrays.copyOf(blind, count), false);
    }

    /** The distinct ways that a rule can lie in a room. None if it is too large, or changes nothing. */
    static Stamp[] of(Rule rule, Bitboards room, String alphabet) {
        Set<Picture> pictures = new LinkedHashSet<>();
        Picture picture = new Picture(rule.before, rule.after);
        for (int turn = 0; turn < (rule.rotated ? 4 : 1); turn++, picture = picture.turned()) {
            pictures.add(picture);
            pictures.add(rule.mirrored ? picture.mirrored() : picture);
        }
        return pictures.stream()
                .filter(each -> each.firstChange() >= 0)
                .map(each -> new Stamp(each, each.firstChange(), room, alphabet))
                .filter(stamp -> Arrays.stream(stamp.anchors).anyMatch(word -> word != 0))
                .toArray(Stamp[]::new);
    }

    private void keepAnchors(Bitboards room, int dx, int dy, boolean inside) {
        for (int y = 0; y < room.height; y++) {
            for (int x = 0; x < room.width; x++) {
                if (inside != (x + dx >= 0 && x + dx < room.width && y + dy >= 0 && y + dy < room.height)) {
                    Bitboards.put(anchors, y * room.width + x, false);
                }
            }
        }
    }

    private record Picture(List<String> before, List<String> after) {
        Picture mirrored() {
            return new Picture(mirror(before), mirror(after));
        }

        Picture turned() {
            return new Picture(turn(before), turn(after));
        }

        int firstChange() {
            String from = String.join("", before);
            String to = String.join("", after);
            for (int i = 0; i < from.length(); i++) {
                if (Rule.changes(from.charAt(i), to.charAt(i))) {
                    return i;
                }
            }
            return -1;
        }

        private static List<String> mirror(List<String> rows) {
            return rows.stream()
                    .map(row -> new StringBuilder(row).reverse().toString())
                    .collect(ImmutableList.toImmutableList());
        }

        private static List<String> turn(List<String> rows) {
            List<String> turned = new ArrayList<>();
            for (int x = 0; x < rows.get(0).length(); x++) {
                StringBuilder column = new StringBuilder();
                for (String row : Lists.reverse(rows)) {
                    column.append(row.charAt(x));
                }
                turned.add(column.toString());
            }
            return turned;
        }
    }
}
