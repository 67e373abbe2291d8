package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.smartobjects.SmartObjects;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs what the manual shows. The rules are in docs/contributing.md. */
class DocsTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*) ?(\\S*)\\n(.*?)^```$");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of(ROOT.resolve("README.md")),
                    docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyExampleOnThePageWorks(Path page, @TempDir Path folder) throws Exception {
        StringBuilder java = new StringBuilder();
        String printed = "";
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            if (!block.group(2).isEmpty()) {
                Path file = folder.resolve(block.group(2));
                Files.createDirectories(file.getParent());
                Files.writeString(file, block.group(3));
                if (block.group(3).contains("static void main")) {
                    printed = launch(file, folder);
                }
            } else if (block.group(1).equals("output")) {
                assertThat(printed).containsIgnoringNewLines(block.group(3));
            } else if (block.group(1).equals("java")) {
                java.append(block.group(3));
            } else if (block.group(1).equals("json")) {
                play(Files.writeString(folder.resolve("example.json"), block.group(3)));
            }
        }
        if (!java.isEmpty()) {
            run(java.toString(), folder, page.getParent().equals(ROOT) ? ROOT : folder);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        for (Matcher link = Pattern.compile("]\\(([^)#:]+)(#[^)]*)?\\)").matcher(Files.readString(page));
                link.find(); ) {
            assertThat(page.resolveSibling(link.group(1))).exists();
        }
    }

    private static void play(Path scenario) {
        Simulation sim = Scenario.builder()
                .use(new BehaviorTrees(), new MovementScripts(), new SmartObjects())
                .load(scenario)
                .build()
                .start(1);
        assertThat(new SyncTest(sim).step(2000)).isEmpty();
    }

    private static void run(String body, Path folder, Path workingFolder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Page.java"),
                imports() + "class Page { public static void main(String[] args) throws Exception {\n" + body + "}}");
        launch(source, workingFolder);
    }

    /** Runs a source file as Maven would a project's, and returns what it printed. */
    private static String launch(Path source, Path workingFolder) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-ea",
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-cp",
                        System.getProperty("java.class.path") + File.pathSeparator + "src/main/resources",
                        source.toString())
                .directory(workingFolder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static String imports() throws IOException {
        StringBuilder imports = new StringBuilder(
                "import java.nio.file.*; import java.util.List; import java.util.Map; import java.util.Optional;");
        try (Stream<Path> modules = Files.list(ROOT)) {
            for (Path info : modules.map(module -> module.resolve("src/main/java/module-info.java"))
                    .filter(Files::exists)
                    .toList()) {
                EXPORT.matcher(Files.readString(info))
                        .results()
                        .forEach(export -> imports.append("import ")
                                .append(export.group(1))
                                .append(".*;"));
            }
        }
        return imports.toString();
    }
}
