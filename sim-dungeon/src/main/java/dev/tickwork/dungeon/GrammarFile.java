package dev.tickwork.dungeon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.io.ByteStreams;
import dev.tickwork.content.Content;
import dev.tickwork.content.Node;
import dev.tickwork.content.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads a grammar from JSON. */
final class GrammarFile {
    private GrammarFile() {}

    static Grammar shipped(String name) {
        try (InputStream in = requireNonNull(GrammarFile.class.getResourceAsStream(name), name)) {
            return read(new TextFile(name, new String(ByteStreams.toByteArray(in), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Grammar read(TextFile json) {
        return Content.empty().withJson(json).read(GrammarFile::read);
    }

    static Grammar read(Node root) {
        Grammar.Builder builder = Grammar.builder();
        root.get("kinds").members().forEach(kind -> addKind(builder, kind));
        Node rules = root.get("rules");
        if (!rules.isPresent()) {
            rules.fault("a grammar needs \"rules\": a list, each with a name, before and after");
        }
        // The first rule past the limit is refused, and that says all.
        Iterables.limit(rules.items(), Grammar.MAX_RULES + 1).forEach(rule -> addRule(builder, rule));
        return builder.build();
    }

    private static void addKind(Grammar.Builder builder, Node kind) {
        boolean blocks = kind.get("blocks").or(false).flag();
        boolean wanted = kind.get("mustBeReached").or(false).flag();
        if (kind.key().length() == 1) {
            blame(kind, () -> builder.kind(kind.key().charAt(0), blocks, wanted));
        } else {
            kind.fault("name a kind by one character, such as \"~\"");
        }
    }

    /** Every key is read before any is judged, so that one fault does not make the rest look unknown. */
    private static void addRule(Grammar.Builder builder, Node rule) {
        String name = rule.get("name").text();
        List<String> before = rows(rule.get("before"));
        List<String> after = rows(rule.get("after"));
        double weight = decimal(rule.get("weight").or(1).number(1e-6f, 1e6f));
        int limit = rule.get("limit").or(Integer.MAX_VALUE).integer(0, Integer.MAX_VALUE);
        Node oncePer = rule.get("oncePer");
        int cells = oncePer.isPresent() ? oncePer.integer(1, Integer.MAX_VALUE) : 0;
        int level = rule.get("level").or(0).integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
        Node only = rule.get("roles");
        Role[] roles = only.isPresent()
                ? only.items().stream().map(role -> role.oneOf(Role.values())).toArray(Role[]::new)
                : Role.values();
        Node intensity = rule.get("intensity");
        double min = intensity.isPresent() ? decimal(intensity.range().get(0).number(0, 1)) : 0;
        double max = intensity.isPresent() ? decimal(intensity.range().get(1).number(0, 1)) : 1;
        boolean rotated = rule.get("rotated").or(true).flag();
        boolean mirrored = rule.get("mirrored").or(true).flag();
        blame(rule, () -> {
            Rule read = Rule.of(name, before, after)
                    .weight(weight)
                    .limit(limit)
                    .level(level)
                    .roles(roles)
                    .intensity(min, max)
                    .rotated(rotated)
                    .mirrored(mirrored);
            builder.rule(cells == 0 ? read : read.oncePer(cells));
        });
    }

    private static List<String> rows(Node picture) {
        return picture.items().stream().map(row -> row.text().trim()).collect(ImmutableList.toImmutableList());
    }

    /** To six places, so that 0.3 in a file is the 0.3 of Java. */
    private static double decimal(float value) {
        return Math.round(value * 1e6) / 1e6;
    }

    private static void blame(Node node, Runnable step) {
        try {
            step.run();
        } catch (IllegalArgumentException e) {
            node.fault(String.valueOf(e.getMessage()));
        }
    }
}
