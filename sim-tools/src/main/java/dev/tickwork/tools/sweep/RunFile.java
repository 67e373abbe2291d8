package dev.tickwork.tools.sweep;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Place;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The CSV file of a sweep: UTF-8, with a line for each run.
 *
 * <pre>sweep, each varied key, seed, each measure, hash, error</pre>
 *
 * An old file is continued only if each line is, byte for byte, what this sweep would write for the values in it.
 */
final class RunFile implements Closeable {
    static final ImmutableList<String> OWN_COLUMNS = ImmutableList.of("sweep", "seed", "hash", "error");

    private static final int LONGEST_LINE = 1 << 20;
    private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@]");
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{16}");
    private static final String OTHER_SWEEP =
            "this is not a file of this sweep, as the game, arguments, content, grid or first seed differ, or a row was added";

    private final Path path;
    private final Plan plan;
    private final String fingerprint;
    private final List<String> columns;
    private final FileChannel channel;

    RunFile(Path path, Plan plan) throws IOException {
        this.path = path;
        this.plan = plan;
        this.fingerprint = plan.fingerprint();
        this.columns = ImmutableList.<String>builder()
                .add("sweep")
                .addAll(plan.keys())
                .add("seed")
                .addAll(plan.measures())
                .add("hash", "error")
                .build();
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new ContentException(Place.of(path.toString()), "this is not an ordinary file; give a file's name");
        }
        this.channel =
                FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Returns the runs that the file holds, and readies it for the next. A file that is refused is not changed. */
    List<Run> resume() throws IOException {
        lock();
        InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
        byte[] header = encode(columns);
        byte[] line = nextLine(in);
        if (!startAlike(line, header)) {
            throw refusal(
                    1,
                    line,
                    "this is not a file of this sweep, or its header was edited: expected "
                            + String.join(",", columns));
        }
        if (line.length < header.length) {
            write(0, header);
            return List.of();
        }
        List<Run> runs = new ArrayList<>();
        long whole = header.length;
        for (line = nextLine(in); line.length > 0; line = nextLine(in)) {
            checkStart(runs.size(), line);
            if (line[line.length - 1] != '\n' && line.length < LONGEST_LINE) {
                break;
            }
            runs.add(decode(plan.job(runs.size()), line));
            whole += line.length;
        }
        checkCode(runs);
        channel.truncate(whole);
        return runs;
    }

    void append(Run run) throws IOException {
        write(channel.size(), encode(run));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void lock() throws IOException {
        boolean locked;
        try {
            locked = channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            locked = false;
        }
        if (!locked) {
            throw new ContentException(Place.of(path.toString()), "another sweep is writing this file; let it end");
        }
    }

    private void write(long position, byte[] line) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(line);
        while (bytes.hasRemaining()) {
            channel.write(bytes, position + bytes.position());
        }
    }

    /** With its line feed, unless the file ends first. */
    private static byte[] nextLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = 0; next != '\n' && line.size() < LONGEST_LINE && (next = in.read()) >= 0; ) {
            line.write(next);
        }
        return line.toByteArray();
    }

    /** Checks the cells up to the seed, or as much of them as a torn line has. */
    private void checkStart(int row, byte[] line) throws IOException {
        if (!startAlike(line, encodeStart(List.of(fingerprint)))) {
            throw refusal(row + 2, line, OTHER_SWEEP);
        }
        if (row >= plan.rows()) {
            throw refusal(row + 2, line, "the file has more seeds than this sweep");
        }
        Job job = plan.job(row);
        if (!startAlike(line, encodeStart(start(job.recipe().setting(), job.seed())))) {
            throw refusal(
                    row + 2,
                    line,
                    "seed " + job.seed() + " belongs here, so rows were edited, sorted, added or deleted");
        }
    }

    private Run decode(Job job, byte[] line) throws IOException {
        List<String> cells;
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(new String(line, StandardCharsets.UTF_8))) {
            cells = reader.iterator().next().getFields();
        } catch (CsvParseException malformed) {
            cells = List.of();
        }
        if (cells.size() == columns.size()) {
            Run run = Run.of(job, cells.subList(plan.keys().size() + 2, cells.size()));
            if (Arrays.equals(encode(run), line)
                    && HASH.matcher(run.hash()).matches() == run.error().isEmpty()) {
                return run;
            }
        }
        throw refusal(job.row() + 2, line, "this row was changed after the sweep wrote it");
    }

    /** No fingerprint covers the game's Java code, so the last good run and the last that threw are played again. */
    private void checkCode(List<Run> runs) throws IOException {
        Set<Boolean> tried = new LinkedHashSet<>();
        for (int row = runs.size() - 1; row >= 0; row--) {
            if (tried.add(runs.get(row).error().isEmpty())) {
                byte[] kept = encode(runs.get(row));
                if (!Arrays.equals(kept, encode(plan.play(plan.job(row))))) {
                    throw refusal(
                            row + 2, kept, "this run now ends differently, so the game's code or the row changed");
                }
            }
        }
    }

    private ContentException refusal(int lineNumber, byte[] line, String otherwise) {
        String cause = traceOfAnotherProgram(new String(line, StandardCharsets.UTF_8))
                .map(trace -> "the file has " + trace + ", so another program saved it and may have rounded its values")
                .orElse(otherwise);
        return new ContentException(
                new Place(path.toString(), lineNumber, 0), cause + "; give another file name, or delete this file");
    }

    private static Optional<String> traceOfAnotherProgram(String line) {
        return ImmutableMap.of(
                        "^\uFEFF", "a byte-order mark",
                        "\0", "UTF-16 text",
                        "\r", "CR or CRLF line ends",
                        "^\"?sweep\"?[;\t|]", "another separator than the comma",
                        "^\"sweep\"", "quotes around every cell",
                        "^[\\s,]*$", "an empty row")
                .entrySet()
                .stream()
                .filter(trace -> Pattern.compile(trace.getKey()).matcher(line).find())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static boolean startAlike(byte[] a, byte[] b) {
        int length = Math.min(a.length, b.length);
        return Arrays.equals(a, 0, length, b, 0, length);
    }

    private List<String> start(Map<String, String> setting, long seed) {
        return ImmutableList.<String>builder()
                .add(fingerprint)
                .addAll(setting.values())
                .add(Long.toString(seed))
                .build();
    }

    private byte[] encode(Run run) throws IOException {
        return encode(Iterables.concat(start(run.setting(), run.seed()), run.cells()));
    }

    /** Cells that more will follow. */
    private static byte[] encodeStart(List<String> cells) throws IOException {
        byte[] line = encode(cells);
        line[line.length - 1] = ',';
        return line;
    }

    private static byte[] encode(Iterable<String> cells) throws IOException {
        StringWriter line = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(line)) {
            csv.writeRecord(Iterables.transform(cells, RunFile::inert));
        }
        return line.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** On one line, and after an apostrophe if a spreadsheet would take it for a formula. */
    private static String inert(String cell) {
        String text = cell.replace('\n', ' ').replace('\r', ' ');
        return FORMULA.matcher(text).lookingAt() && Double.isNaN(Decimals.parse(text)) ? "'" + text : text;
    }
}
