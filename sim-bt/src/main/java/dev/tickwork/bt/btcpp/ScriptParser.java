package dev.tickwork.bt.btcpp;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the scripting language of BehaviorTree.CPP, by precedence climbing. */
final class ScriptParser {
    private static final int MOST_TOKENS = 1000;
    private static final int MOST_NESTED = 64;
    private static final String NAME = "@?[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+";
    private static final String HEX = "0[xX]\\p{XDigit}{1,15}";
    private static final Pattern TOKEN = Pattern.compile(HEX + "|" + Decimals.UNSIGNED + "|" + NAME
            + "|'[^']*+'|\"[^\"]*+\"|&&|\\|\\||\\.\\.|[-+*/<>=!:]=|[^\\s\\p{Z}]");

    private static final ImmutableSet<String> COMPARING = ImmutableSet.of("==", "!=", "<", "<=", ">", ">=");
    private static final ImmutableSet<String> ASSIGNING = ImmutableSet.of(":=", "=", "+=", "-=", "*=", "/=");

    /** Loosest first. */
    private static final ImmutableList<ImmutableSet<String>> LEVELS = ImmutableList.of(
            ImmutableSet.of("||"),
            ImmutableSet.of("&&"),
            COMPARING,
            ImmutableSet.of("+", "-"),
            ImmutableSet.of("*", "/"));

    private final String source;
    private final Scope scope;
    private final Place place;
    private final List<String> tokens = new ArrayList<>();
    private int at;
    private int nesting;

    ScriptParser(String source, Scope scope, Place place) {
        this.source = source;
        this.scope = scope;
        this.place = place;
        for (Matcher matcher = TOKEN.matcher(source); matcher.find(); ) {
            tokens.add(matcher.group());
            if (tokens.size() > MOST_TOKENS) {
                throw fault("it is longer than the limit of " + MOST_TOKENS + " words and signs");
            }
        }
    }

    Term condition() {
        Term value = conditional();
        accept(";");
        expect("");
        return value;
    }

    List<Term> assignments() {
        List<Term> steps = new ArrayList<>();
        do {
            String name = next();
            String operator = next();
            if (!name.matches(NAME) || !ASSIGNING.contains(operator)) {
                throw fault("expected an assignment such as count := 1");
            }
            steps.add(new Term.Assignment(scope.key(name), operator.replace(":", ""), conditional()));
        } while (accept(";") && !peek().isEmpty());
        expect("");
        return steps;
    }

    private Term conditional() {
        return nested(() -> {
            Term value = binary(0);
            if (!accept("?")) {
                return value;
            }
            Term yes = conditional();
            expect(":");
            return Term.of("?", value, yes, conditional());
        });
    }

    private Term binary(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        Term whole = binary(level + 1);
        Term compared = null;
        while (LEVELS.get(level).contains(peek())) {
            String operator = next();
            Term right = binary(level + 1);
            // Comparisons chain: a < b < c is a < b && b < c. The middle is written twice, so it must be small.
            if (compared instanceof Term.Operation middle && !isSimple(middle)) {
                throw fault("write this chain of comparisons with &&");
            }
            whole = compared == null
                    ? Term.of(operator, whole, right)
                    : Term.of("&&", whole, Term.of(operator, compared, right));
            compared = COMPARING.contains(operator) ? right : null;
        }
        return whole;
    }

    private static boolean isSimple(Term.Operation operation) {
        return operation.operands().stream().noneMatch(Term.Operation.class::isInstance);
    }

    private Term unary() {
        String token = next();
        if (token.equals("!") || token.equals("-")) {
            return Term.of(token, nested(this::unary));
        }
        if (token.equals("(")) {
            Term inner = conditional();
            expect(")");
            return inner;
        }
        if (token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false")) {
            return Term.flag(token.equalsIgnoreCase("true"));
        }
        if (token.matches(NAME)) {
            return new Term.Read(scope.key(token));
        }
        if (token.length() > 1 && (token.startsWith("'") || token.startsWith("\""))) {
            return new Term.Literal(token.substring(1, token.length() - 1), Evidence.TEXT);
        }
        if (token.matches(HEX)) {
            return new Term.Literal(String.valueOf(Long.parseLong(token.substring(2), 16)), Evidence.NUMBER);
        }
        if (Double.isNaN(Decimals.parse(token))) {
            throw unexpected("a number, name or string", token);
        }
        return new Term.Literal(token, Evidence.NUMBER);
    }

    private Term nested(Supplier<Term> part) {
        if (++nesting > MOST_NESTED) {
            throw fault("it nests deeper than the limit of " + MOST_NESTED);
        }
        Term term = part.get();
        nesting--;
        return term;
    }

    private String peek() {
        return at < tokens.size() ? tokens.get(at) : "";
    }

    private String next() {
        String token = peek();
        at++;
        return token;
    }

    private boolean accept(String token) {
        return peek().equals(token) && !next().isEmpty();
    }

    private void expect(String wanted) {
        String found = next();
        if (!found.equals(wanted)) {
            throw unexpected(wanted.isEmpty() ? "the end" : wanted, found);
        }
    }

    private ContentException unexpected(String wanted, String found) {
        return fault(
                switch (found) {
                    case "&", "|", "^", "~" -> "there are no bitwise operators here; use &&, || and !, or a leaf";
                    case ".." -> "strings cannot be joined here; do that in a leaf";
                    case "=", ":=" -> "a value cannot hold an assignment; compare with ==, or assign in a <Script>";
                    default -> "expected " + wanted + " but found " + (found.isEmpty() ? "the end" : found);
                });
    }

    private ContentException fault(String message) {
        return new ContentException(place, "in \"" + Ascii.truncate(source, 60, "...") + "\": " + message);
    }
}
