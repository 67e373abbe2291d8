package dev.tickwork.content;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;

/**
 * Puts in the quotes and commas that people leave out of JSON, as libGDX lets them: around bare keys and words, and
 * between items on separate lines. It judges nothing, so what is still wrong is left for the parser to report. Text that
 * lacks nothing is not copied.
 */
final class LooseJson {
    /** A bit for each digit, the comma and the space. */
    private static final long IN_CELLS = 0x3FFL << '0' | 1L << ',' | 1L << ' ';

    /** What a word processor leaves behind would otherwise become part of a word, unseen. */
    private static final CharMatcher NEVER_BARE = CharMatcher.whitespace().or(CharMatcher.anyOf("“”„‘’\u200B\uFEFF"));

    private final String source;
    private final StringBuilder mended = new StringBuilder();
    private final LongStream.Builder additions = LongStream.builder();
    private int copied;
    private int line = 1;
    private int lineStart;

    /** The line and column of each added character, in order. */
    private final long[] added;

    private final String text;

    LooseJson(TextFile file) {
        this.source = file.text();
        scan(new HeapShare(file.name()));
        this.added = additions.build().toArray();
        this.text = added.length == 0 ? source : mended + source.substring(copied);
        mended.setLength(0);
        mended.trimToSize();
    }

    /** The text for the parser. Its lines are those of the source. */
    String text() {
        return text;
    }

    /** Where a column of {@link #text} lies in the source. */
    int sourceColumn(int line, int column) {
        return column - (addedBefore(line, column) - addedBefore(line, 0));
    }

    private int addedBefore(int line, int column) {
        int found = Arrays.binarySearch(added, position(line, column));
        return found < 0 ? ~found : found;
    }

    private static long position(int line, int column) {
        return (long) line << Integer.SIZE | column;
    }

    /** It stops where the parser will, at too deep a nesting, and refuses too many values before any is made. */
    private void scan(HeapShare share) {
        BitSet isObject = new BitSet();
        int depth = 0;
        char previous = ',';
        boolean onNewLine = false;
        for (int at = 0; at < source.length() && depth <= Value.MAX_DEPTH + 1; ) {
            char next = source.charAt(at);
            if (next <= ' ') {
                onNewLine |= next == '\n';
                at++;
                continue;
            }
            if (isComment(at)) {
                at = afterComment(at);
                continue;
            }
            if (onNewLine && depth > 0 && lacksComma(previous, next)) {
                add(at, ',');
            }
            share.take(startsValue(next) ? 1 : 0);
            switch (next) {
                case '{', '[' -> {
                    isObject.set(++depth, next == '{');
                    at++;
                }
                case '}', ']' -> {
                    depth = Math.max(0, depth - 1);
                    at++;
                }
                case ':' -> at++;
                case ',' -> at = isObject.get(depth) ? at + 1 : afterCells(at);
                case '"', '\'' -> at = afterString(at, next);
                default -> at = depth == 0 ? at + 1 : quoteWord(at, previous != ':' && isObject.get(depth));
            }
            previous = next;
            onNewLine = false;
        }
    }

    /** Numbers are left for the parser to count, which packs long lists of them. */
    private static boolean startsValue(char next) {
        return ",:]}0123456789".indexOf(next) < 0;
    }

    private static boolean lacksComma(char previous, char next) {
        return previous != ',' && previous != ':' && previous != '[' && previous != '{' && ",:]}".indexOf(next) < 0;
    }

    /** Most of a big file is rows of a map's cells, which are passed in one tight loop, up to their last comma. */
    private int afterCells(int comma) {
        int at = comma;
        while (at < source.length() && source.charAt(at) < Long.SIZE && (IN_CELLS >>> source.charAt(at) & 1) != 0) {
            at++;
        }
        return source.lastIndexOf(',', at - 1) + 1;
    }

    private boolean isComment(int at) {
        return source.charAt(at) == '/' && (source.startsWith("//", at) || source.startsWith("/*", at));
    }

    private int afterComment(int start) {
        boolean isBlock = source.charAt(start + 1) == '*';
        int end = source.indexOf(isBlock ? "*/" : "\n", start + 2);
        return end < 0 ? source.length() : end + (isBlock ? 2 : 0);
    }

    private int afterString(int start, char quote) {
        int at = start + 1;
        while (at < source.length() && source.charAt(at) != quote) {
            at += source.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    /** Quotes the bare word here, unless JSON knows it as it is, and returns where it ends. */
    private int quoteWord(int start, boolean isKey) {
        int literal = isKey ? start : afterLiteral(start);
        if (literal > start && literal < source.length() && endsWord(literal, false)) {
            return literal;
        }
        int end = start;
        if (NEVER_BARE.matches(source.charAt(start))) {
            return start + 1;
        }
        while (end < source.length() && !endsWord(end, isKey)) {
            end++;
        }
        while (CharMatcher.whitespace().matches(source.charAt(end - 1))) {
            end--;
        }
        if (end != literal) {
            add(start, '"');
            add(end, '"');
        }
        return end;
    }

    /** The end of the number, true, false or null that starts here; the start if none does. */
    private int afterLiteral(int start) {
        int digits = isAt(start, '-') ? start + 1 : start;
        int at = isAt(digits, '0') ? digits + 1 : afterDigits(digits, digits);
        if (at == digits) {
            String word = isAt(start, 't') ? "true" : isAt(start, 'f') ? "false" : "null";
            return source.startsWith(word, start) ? start + word.length() : start;
        }
        at = isAt(at, '.') ? afterDigits(at + 1, at) : at;
        if (isAt(at, 'e') || isAt(at, 'E')) {
            return afterDigits(isAt(at + 1, '-') || isAt(at + 1, '+') ? at + 2 : at + 1, at);
        }
        return at;
    }

    private int afterDigits(int start, int ifNone) {
        int at = start;
        while (at < source.length() && source.charAt(at) >= '0' && source.charAt(at) <= '9') {
            at++;
        }
        return at == start ? ifNone : at;
    }

    private boolean isAt(int at, char wanted) {
        return at < source.length() && source.charAt(at) == wanted;
    }

    private boolean endsWord(int at, boolean isKey) {
        return switch (source.charAt(at)) {
            case '\n', ',', '{', '}', '[', ']', '"' -> true;
            case ':' -> isKey;
            default -> isComment(at);
        };
    }

    private void add(int before, char sign) {
        for (; copied < before; copied++) {
            mended.append(source.charAt(copied));
            if (source.charAt(copied) == '\n') {
                line++;
                lineStart = mended.length();
            }
        }
        mended.append(sign);
        additions.add(position(line, mended.length() - lineStart));
    }
}
