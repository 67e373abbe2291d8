package dev.tickwork.dungeon;

import com.google.common.collect.Lists;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Findings;
import dev.tickwork.content.Node;
import dev.tickwork.content.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Warns of the rules of a grammar file that can fit no room of any size, and of kinds that no rule writes. */
final class GrammarReview {
    /** What a picture can find in a room that no rule has touched. */
    private static final String AT_FIRST = "?_|DS=.";

    private GrammarReview() {}

    static Findings of(TextFile json) {
        try {
            return Content.empty().withJson(json).check(GrammarReview::read, List.of());
        } catch (ContentException unreadable) {
            return new Findings(unreadable.faults(), List.of());
        }
    }

    private static Grammar read(Node root) {
        Grammar grammar = GrammarFile.read(root);
        // A rule that was refused may be the very one that the others wait for.
        if (grammar.rules().size() == root.get("rules").items().size()) {
            judge(root);
        }
        return grammar;
    }

    private static void judge(Node root) {
        List<Node> waiting = new ArrayList<>();
        for (Node rule : root.get("rules").items()) {
            Node limit = rule.get("limit");
            Node roles = rule.get("roles");
            if (limit.isText() && Decimals.parse(limit.text()) == 0) {
                limit.warn("with a limit of 0, this rule is never used; raise it, or remove the rule");
            } else if (roles.isList() && roles.items().isEmpty()) {
                roles.warn("with no roles, this rule is never used; name one, or remove the rule");
            } else {
                waiting.add(rule);
            }
        }
        // For each symbol, the lowest level at which a rule that can fit writes it.
        Map<Character, Integer> written = new TreeMap<>();
        for (boolean more = true; more; ) {
            more = waiting.removeIf(rule -> {
                boolean fits = lacking(rule, written) == null;
                if (fits) {
                    cells(rule.get("after")).forEach(cell -> written.merge(cell, level(rule), Math::min));
                }
                return fits;
            });
        }
        for (Node rule : waiting) {
            rule.get("before")
                    .warn("this rule never fits, as no rule that can fit writes '" + lacking(rule, written)
                            + "' at its level or a lower one; add such a rule, or raise this one's level");
        }
        for (Node kind : root.get("kinds").members()) {
            if (kind.key().length() == 1 && !written.containsKey(kind.key().charAt(0))) {
                kind.name().warn("no rule writes this kind; remove it");
            }
        }
    }

    private static @Nullable Character lacking(Node rule, Map<Character, Integer> written) {
        return cells(rule.get("before")).stream()
                .filter(cell -> AT_FIRST.indexOf(cell) < 0
                        && (!written.containsKey(cell) || written.getOrDefault(cell, 0) > level(rule)))
                .findFirst()
                .orElse(null);
    }

    private static List<Character> cells(Node picture) {
        return Lists.charactersOf(
                picture.items().stream().map(row -> row.text().trim()).collect(Collectors.joining()));
    }

    private static int level(Node rule) {
        return rule.get("level").or(0).integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
