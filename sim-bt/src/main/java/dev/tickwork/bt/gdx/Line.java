package dev.tickwork.bt.gdx;

import com.google.common.base.CharMatcher;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Located;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of a gdx-ai tree: {@code (guard) (guard) task key:value # comment}.
 *
 * @param indent a tab counts as one, as in gdx-ai
 */
record Line(int indent, List<Call> guards, Call task) {
    /** A task, a {@code $subtree} or a statement, with its attributes as text. */
    record Call(String name, Map<String, Located> attributes, Place place) {}

    /** Null if the line is blank or a comment. */
    static @Nullable Line parse(String text, Place line) {
        return new Cursor(text, line).line();
    }

    private static final class Cursor {
        private static final CharMatcher SPACE = CharMatcher.whitespace();
        private static final CharMatcher ENDS_WORD = SPACE.or(CharMatcher.anyOf("()#:\""));

        private final String text;
        private final Place line;
        private int at;

        Cursor(String text, Place line) {
            this.text = text;
            this.line = line;
        }

        @Nullable
        Line line() {
            if (atEnd()) {
                return null;
            }
            int indent = at;
            List<Call> guards = new ArrayList<>();
            while (take('(')) {
                if (!take(')')) {
                    guards.add(call());
                    require(take(')'), "a ) to close the guard");
                }
            }
            Call task = call();
            require(atEnd(), "an attribute such as seconds:2, or the end of the line");
            return new Line(indent, guards, task);
        }

        private Call call() {
            Place place = place();
            String name = word("the name of a task");
            Map<String, Located> attributes = new LinkedHashMap<>();
            while (!atEnd() && !ENDS_WORD.matches(text.charAt(at))) {
                Place keyPlace = place();
                String key = word("an attribute");
                require(take(':'), "a colon and a value after \"" + key + "\"");
                if (attributes.put(key, new Located(value(), keyPlace)) != null) {
                    throw new ContentException(keyPlace, "\"" + key + "\" is given twice; remove one");
                }
            }
            return new Call(name, attributes, place);
        }

        private String value() {
            if (!take('"')) {
                String bare = word("a value");
                require(!bare.equals("null"), "a value other than null; leave the attribute out to give none");
                return bare;
            }
            StringBuilder value = new StringBuilder();
            for (char next = inString(); next != '"'; next = inString()) {
                value.append(next == '\\' ? escaped() : next);
            }
            return value.toString();
        }

        private char inString() {
            require(at < text.length(), "a \" to close the string");
            return text.charAt(at++);
        }

        private char escaped() {
            char letter = inString();
            if (letter == 'u') {
                String digits = text.substring(at, Math.min(at + 4, text.length()));
                require(digits.matches("\\p{XDigit}{4}"), "four hexadecimal digits");
                at += 4;
                return (char) Integer.parseInt(digits, 16);
            }
            int known = "\"\\/bfnrt".indexOf(letter);
            require(known >= 0, "an escape such as \\n; write a backslash as \\\\");
            return "\"\\/\b\f\n\r\t".charAt(known);
        }

        private String word(String wanted) {
            require(!atEnd() && !ENDS_WORD.matches(text.charAt(at)), wanted);
            int start = at;
            while (at < text.length() && !ENDS_WORD.matches(text.charAt(at))) {
                at++;
            }
            String word = text.substring(start, at);
            require(
                    CharMatcher.anyOf("'“”‘’,;=").matchesNoneOf(word),
                    wanted + ", got " + word + "; attributes look like key:2 or key:\"text\"");
            return word;
        }

        private boolean take(char sign) {
            boolean found = !atEnd() && text.charAt(at) == sign;
            at += found ? 1 : 0;
            return found;
        }

        /** Skips spaces first. */
        private boolean atEnd() {
            while (at < text.length() && SPACE.matches(text.charAt(at))) {
                at++;
            }
            return at == text.length() || text.charAt(at) == '#';
        }

        private void require(boolean met, String wanted) {
            if (!met) {
                throw new ContentException(place(), "expected " + wanted);
            }
        }

        private Place place() {
            return new Place(line.file(), line.line(), at + 1);
        }
    }
}
