package dev.tickwork.bt.script;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads both forms of a script by one rule: a line of text holds whole instructions of six numbers each. */
final class ScriptReader {
    private static final int MAX_INSTRUCTIONS = 100_000;
    private static final int NUMBERS = 6;
    private static final String FORM = "x1,x2,y1,y2,weapon,loop";

    /** A semicolon between numbers is a mistaken comma, and must not hide the rest of the line. */
    private static final Pattern COMMENT = Pattern.compile("#|//|^\\s*+;|;(?!\\s*+[-+]?\\d++\\s*+[,;])");

    private static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.is(','));
    private static final Splitter COMMAS = Splitter.on(',').trimResults();

    private ScriptReader() {}

    static Script read(TextFile file) {
        List<Script.Line> lines = new ArrayList<>();
        int number = 0;
        for (String text : file.lines()) {
            number++;
            // Folds full-width digits and commas, and the typographer's minus, into plain ones.
            String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('\u2212', '-');
            Matcher comment = COMMENT.matcher(plain);
            String code = PADDING.trimTrailingFrom(comment.find() ? plain.substring(0, comment.start()) : plain);
            if (!code.isEmpty()) {
                readLine(code, file.line(number), lines);
            }
        }
        if (lines.isEmpty()) {
            throw new ContentException(file.line(1), "the script is empty; write at least one line of " + FORM);
        }
        return new Script(lines);
    }

    private static void readLine(String code, Place place, List<Script.Line> into) {
        int[] numbers = new int[NUMBERS];
        int count = 0;
        for (String word : COMMAS.split(code)) {
            numbers[count++ % NUMBERS] = integer(word, place);
            if (count % NUMBERS == 0) {
                into.add(instruction(numbers, place));
            }
            if (into.size() > MAX_INSTRUCTIONS) {
                throw new ContentException(
                        place, "the script is above the limit of " + MAX_INSTRUCTIONS + " instructions");
            }
        }
        if (count % NUMBERS != 0) {
            throw new ContentException(
                    place, "each instruction is six numbers, " + FORM + ", but this line has " + count);
        }
    }

    private static Script.Line instruction(int[] numbers, Place place) {
        try {
            return new Script.Line(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
        } catch (IllegalArgumentException e) {
            throw new ContentException(place, String.valueOf(e.getMessage()));
        }
    }

    private static int integer(String word, Place place) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw new ContentException(
                    place,
                    "expected a whole number within two billion of 0, got \"" + Ascii.truncate(word, 40, "...")
                            + "\"; write " + FORM + " with commas between, and start a comment with #");
        }
    }
}
