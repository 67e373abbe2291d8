package dev.tickwork.bt;

import dev.tickwork.bt.btcpp.GrootWriter;
import dev.tickwork.bt.btcpp.Palette;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import java.util.List;
import java.util.Map;

/** Exchanges trees and palettes with Groot2, the visual editor of BehaviorTree.CPP. */
public final class Groot {
    private Groot() {}

    /**
     * The nodes that the {@code TreeNodesModel} of a file describes, in its order and under its IDs.
     *
     * @throws ContentException if the file is missing or malformed
     */
    public static List<NodeKind> palette(ContentSource source, String name) {
        return Palette.read(ContentFile.of(source, name));
    }

    /**
     * The text of a project's files, by name: {@code project.btproj}, {@code trees.xml} and {@code palette.xml}. Each tree
     * loads back as {@code trees.xml#NAME}.
     *
     * @param trees as {@link Trees#definitions} gives them
     * @param kinds the nodes to offer, as {@link Trees#kinds} gives them
     * @throws ContentException if a parameter has a name that a port cannot have
     */
    public static Map<String, String> export(Map<String, Tree> trees, List<NodeKind> kinds) {
        return GrootWriter.write(trees, kinds);
    }
}
