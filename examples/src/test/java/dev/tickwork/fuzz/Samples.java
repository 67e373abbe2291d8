package dev.tickwork.fuzz;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeds from the project's own files. */
final class Samples {
    private static final Pattern BLOCK = Pattern.compile("(?s)(?:\"\"\"|```\\w*)\n(.*?)(?:\"\"\"|```)");
    private static final Path WRITTEN = Path.of("src/test/resources/fuzz");

    private Samples() {}

    /** Whole files that use much of a format, where the other samples are fragments. A line of dashes parts them. */
    static List<byte[]> writtenFor(Target target) throws IOException {
        Path file = WRITTEN.resolve(target + ".txt");
        String all = Files.exists(file) ? Files.readString(file).replace("\n++++\n", "\n\f") : "";
        return bytes(Splitter.on("\n----\n").splitToStream(all));
    }

    /** The resources, the tests' text blocks and the docs' code blocks in which a pattern is found. */
    static List<byte[]> matching(String regex) throws IOException {
        return bytes(all().stream().filter(Pattern.compile(regex).asPredicate()));
    }

    /** The strings that any sample gives to a key. */
    static List<byte[]> values(String keyRegex) throws IOException {
        Matcher values = Pattern.compile("\"" + keyRegex + "\": \"([^\"]*)").matcher(String.join("\n", all()));
        return bytes(values.results().map(value -> value.group(1)));
    }

    private static List<String> all() throws IOException {
        List<String> samples = new ArrayList<>();
        for (Path file : files(".*/src/\\w+/resources/.*\\.(json|map|script|tree)")) {
            samples.add(Files.readString(file));
        }
        for (Path file : files(".*/src/test/java/.*\\.java|\\.\\./docs/.*\\.md")) {
            BLOCK.matcher(Files.readString(file))
                    .results()
                    .forEach(block -> samples.add(block.group(1).stripIndent()));
        }
        return samples;
    }

    private static List<byte[]> bytes(Stream<String> texts) {
        return texts.map(text -> text.getBytes(StandardCharsets.UTF_8))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<Path> files(String regex) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(".."))) {
            return all.filter(file -> file.toString().replace('\\', '/').matches(regex))
                    .toList();
        }
    }
}
