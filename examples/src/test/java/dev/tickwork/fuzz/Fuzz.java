package dev.tickwork.fuzz;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs Jazzer on each {@link Target} in turn, in a JVM of its own. docs/fuzzing.md gives the command. */
public final class Fuzz {
    private static final String TARGET = "tickwork.fuzz.target";
    private static final Path WORK = Path.of("target/fuzz");

    private Fuzz() {}

    /** Takes the seconds for each target, and then their names with commas between, or {@code all}. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<Target> targets = args[1].equals("all")
                ? List.of(Target.values())
                : Splitter.on(',').splitToStream(args[1]).map(Target::named).toList();
        int findings = 0;
        for (Target target : targets) {
            findings += fuzz(target, Long.parseLong(args[0]));
        }
        System.exit(findings == 0 ? 0 : 1);
    }

    /** What Jazzer calls. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Target.named(System.getProperty(TARGET)).readOrRefuse(input);
    }

    private static int fuzz(Target target, long seconds) throws IOException, InterruptedException {
        Path folder = WORK.resolve(target.toString());
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        Path findings = Files.createDirectories(folder.resolve("findings"));
        Path log = Files.writeString(folder.resolve("log"), "");
        for (byte[] seed : target.seeds()) {
            Files.write(corpus.resolve(Hashing.sha256().hashBytes(seed).toString()), seed);
        }
        // Jazzer goes on past an exception, but a hang ends it.
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        for (long left = seconds; left > 0; left = TimeUnit.NANOSECONDS.toSeconds(end - System.nanoTime())) {
            new ProcessBuilder(jazzer(target, left, corpus, findings))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start()
                    .waitFor();
        }
        long runs = Pattern.compile("number_of_executed_units: (\\d+)")
                .matcher(Files.readString(log, StandardCharsets.ISO_8859_1))
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .sum();
        checkState(runs > 0, "Jazzer did not run; see %s", log);
        try (Stream<Path> files = Files.list(findings)) {
            int found = (int) files.count();
            System.out.printf(
                    "%s: %d s, %d runs, %d findings in %s%n", target, seconds, runs, found, findings.toAbsolutePath());
            return found;
        }
    }

    private static List<String> jazzer(Target target, long seconds, Path corpus, Path findings) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:-OmitStackTraceInFastThrow",
                "-D" + TARGET + "=" + target,
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Fuzz.class.getName(),
                "--instrumentation_includes=dev.tickwork.**",
                "--custom_hook_includes=dev.tickwork.**",
                "--keep_going=0",
                "--reproducer_path=" + corpus.getParent(),
                "-artifact_prefix=" + findings + "/",
                "-max_total_time=" + seconds,
                "-max_len=16384",
                "-timeout=20",
                "-report_slow_units=20",
                "-print_final_stats=1",
                corpus.toString());
    }
}
