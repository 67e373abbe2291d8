package dev.tickwork.bt.script;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Fault;
import dev.tickwork.content.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A movement script: lines that are played in order, over and over. It needs no simulation; see {@link Playhead}. */
public record Script(List<Line> lines) {
    public static final int CYCLES_PER_SECOND = 30;

    /** The weapon of a line that does not fire. */
    public static final int NO_WEAPON = -1;

    /** What systems, editors and packers leave in a folder, and its notes for people. */
    private static final Pattern CLUTTER = Pattern.compile(
            "(?i)(^|/)(\\.|__MACOSX/|(readme|licen[cs]e|copying)(\\.\\w+)?$|thumbs\\.db$|desktop\\.ini$)|(~|\\.md|\\.bak)$");

    /**
     * A step drawn from x1..x2 and y1..y2, both ends included and in either order, and taken for {@code loop} cycles.
     *
     * @param weapon fired on each of those cycles, unless it is {@link #NO_WEAPON}
     * @param loop 0 counts as 1
     */
    public record Line(int x1, int x2, int y1, int y2, int weapon, int loop) {
        public Line {
            checkArgument(weapon >= NO_WEAPON, "the weapon must be -1 for none, or at least 0, got %s", weapon);
            checkArgument(loop >= 0, "the loop must be at least 0, got %s", loop);
        }

        private IntStream numbers() {
            return IntStream.of(x1, x2, y1, y2, weapon, loop);
        }
    }

    public Script {
        checkArgument(!lines.isEmpty(), "a script needs at least one line");
        lines = List.copyOf(lines);
    }

    /** Reads the written or the compiled form, or throws a {@link ContentException} with the line. */
    public static Script parse(TextFile file) {
        return ScriptReader.read(file);
    }

    public static Script read(Path file) {
        return parse(TextFile.read(file));
    }

    /** The scripts in and below a folder or zip, each by its file's name without folders or extension. */
    public static Map<String, Script> readAll(ContentFile folder) {
        Map<String, Script> scripts = new LinkedHashMap<>();
        Catalog<TextFile> taken = new Catalog<>("script");
        List<Fault> faults = new ArrayList<>();
        folder.texts(path -> !CLUTTER.matcher(path).find()).forEach((path, file) -> {
            String name = nameOf(path);
            TextFile rival = taken.find(name);
            if (rival != null) {
                faults.add(
                        new Fault(file.line(1), "this script has the same name as " + rival.name() + "; rename one"));
                return;
            }
            try {
                scripts.put(name, parse(taken.add(name, file)));
            } catch (ContentException e) {
                faults.addAll(e.faults());
            }
        });
        if (!faults.isEmpty()) {
            throw new ContentException(faults);
        }
        return Collections.unmodifiableMap(scripts);
    }

    /** The same integers on one line, each followed by a comma. */
    public String compiled() {
        StringBuilder text = new StringBuilder();
        lines.forEach(
                line -> line.numbers().forEach(number -> text.append(number).append(',')));
        return text.toString();
    }

    static String nameOf(String path) {
        String file = path.substring(path.lastIndexOf('/') + 1);
        return file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
    }
}
