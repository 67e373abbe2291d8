package dev.tickwork.logic;

import dev.tickwork.content.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words and signs of an expression, with a cursor. */
final class Tokens {
    /** Bounds the depth of both the parser's recursion and the compiled expression's. */
    private static final int MOST = 1000;

    private static final Pattern TOKEN = Pattern.compile(Decimals.UNSIGNED
            + "|[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+|'[^']*+'|\"[^\"]*+\"|&&|\\|\\||[-+*/<>=!]=|[^\\s\\p{Z}]");

    private final List<String> tokens = new ArrayList<>();
    private int at;

    Tokens(String source) {
        for (Matcher matcher = TOKEN.matcher(source); matcher.find(); ) {
            tokens.add(matcher.group());
            if (tokens.size() > MOST) {
                throw new BadExpression("the expression is longer than the limit of " + MOST + " words and signs");
            }
        }
    }

    /** The token this many places on; empty past the end. */
    String peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead) : "";
    }

    String next() {
        String token = peek(0);
        at++;
        return token;
    }

    /** Moves past the next token if it is this one. */
    boolean accept(String token) {
        boolean matches = peek(0).equals(token);
        at += matches ? 1 : 0;
        return matches;
    }

    void expect(String token) {
        if (!accept(token)) {
            throw unexpected(token.isEmpty() ? "the end" : token, peek(0));
        }
    }

    static boolean isName(String token) {
        return !token.isEmpty() && (Character.isLetter(token.codePointAt(0)) || token.charAt(0) == '_');
    }

    static BadExpression unexpected(String wanted, String found) {
        String hint = switch (found) {
            case "=" -> "; to compare, write ==";
            case "'", "\"" -> "; the quote is never closed";
            case "&", "|" -> "; write " + found + found;
            case "and", "or", "not" -> "; write &&, || or !";
            default -> "";
        };
        return new BadExpression("expected " + wanted + " but found " + (found.isEmpty() ? "the end" : found) + hint);
    }
}
