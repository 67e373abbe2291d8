package dev.tickwork.cli;

import dev.tickwork.bt.Groot;
import dev.tickwork.bt.NodeKind;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Element;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** The files of Groot2, as {@code tickwork tree} lists and writes them. */
final class GrootFiles {
    private GrootFiles() {}

    /** Whether a file describes nodes, and neither holds nor includes a tree. */
    static boolean isPalette(TreeFile file) {
        if (!Names.fold(file.name()).endsWith(".xml")) {
            return false;
        }
        return isPalette(ContentFile.of(file, file.name()).xml());
    }

    static boolean isPalette(Element root) {
        return !root.children("TreeNodesModel").isEmpty()
                && root.children("BehaviorTree", "include").isEmpty();
    }

    static void listPalette(TreeFile file, Consumer<String> lines) {
        for (NodeKind kind : Groot.palette(file, file.name())) {
            String ports = kind.parameters().isEmpty() ? "" : ": " + String.join(", ", kind.parameters());
            lines.accept(kind.name() + " (" + role(kind) + ")" + ports);
        }
    }

    /** Writes nothing if any of the files is there already, since a designer may have edited it. */
    static void write(Path folder, Map<String, String> files, Consumer<String> lines) {
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name))) {
                throw new ContentException(
                        Place.of(folder.resolve(name).toString()), "this exists; remove it, or give another folder");
            }
        }
        files.forEach((name, text) -> {
            OutputFile.write(folder.resolve(name), text);
            lines.accept("Wrote " + folder.resolve(name));
        });
    }

    private static String role(NodeKind kind) {
        return switch (kind.mostChildren()) {
            case 0 -> kind.isCondition() ? "condition" : "action";
            case 1 -> "decorator";
            default -> "composite";
        };
    }
}
