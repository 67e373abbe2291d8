package dev.tickwork.cli;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Element;
import dev.tickwork.content.Fault;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The content files at a path, sorted into kinds by their names and outermost keys. It notes which ones are opened. */
final class ContentFolder implements ContentSource {
    enum Kind {
        SCENARIO,
        TREE,
        GRAMMAR,
        TEXT_MAP,
        TILED_MAP,
        SCRIPT,
        /** Makes sense only to a file that names it, as a list of prefabs or a tileset does. */
        PART,
        /** JSON or XML that does not parse. */
        BROKEN
    }

    private static final Pattern HIDDEN = Pattern.compile("(^|/)(\\.|__MACOSX/)");
    private static final ImmutableSet<String> SECTIONS = ImmutableSet.of(
            "tickrate",
            "map",
            "stats",
            "tags",
            "prefabs",
            "entities",
            "world",
            "calendar",
            "spawners",
            "caps",
            "end",
            "upgrades",
            "paths",
            "combat",
            "scripts",
            "trees",
            "blackboard",
            "groups",
            "minds",
            "needs",
            "choice",
            "memories",
            "memory",
            "network",
            "dungeon");

    private final ContentSource files;
    private final boolean isOneFile;
    private final Map<String, Kind> kinds = new TreeMap<>();
    private final Map<String, Set<String>> keys = new TreeMap<>();
    private final Map<String, List<Fault>> broken = new TreeMap<>();
    private final Set<String> opened = new TreeSet<>();
    private final Set<String> everOpened = new TreeSet<>();

    ContentFolder(Path path) {
        isOneFile = !Files.isDirectory(path);
        files = ContentSource.folder(isOneFile ? path.resolveSibling("") : path);
        try {
            for (String name : isOneFile ? List.of(String.valueOf(path.getFileName())) : files.list("")) {
                Kind kind = isOneFile || !HIDDEN.matcher(name).find() ? sort(name) : null;
                if (isOneFile
                        && (kind == null || kind == Kind.PART)
                        && Names.fold(name).endsWith(".json")) {
                    kind = Kind.SCENARIO;
                }
                if (kind != null) {
                    kinds.put(name, kind);
                }
            }
        } catch (IOException e) {
            throw new ContentException(Place.of(path.toString()), "cannot be listed: " + e.getMessage());
        }
    }

    private @Nullable Kind sort(String name) {
        try {
            return switch (Names.fold(name.substring(name.lastIndexOf('.') + 1))) {
                case "json" -> Names.fold(name).endsWith(".schema.json") ? null : sortJson(name);
                case "xml" ->
                    sortXml(ContentFile.of(files, name)
                            .xml((parent, child) -> Names.fold(parent).equals("root") ? null : ""));
                case "tree", "btree", "b3" -> Kind.TREE;
                case "map" -> Kind.TEXT_MAP;
                case "tmx", "tmj" -> Kind.TILED_MAP;
                case "tsx", "tsj", "tx", "tj" -> Kind.PART;
                case "script", "ia" -> Kind.SCRIPT;
                default -> null;
            };
        } catch (ContentException e) {
            broken.put(name, e.faults());
            return Kind.BROKEN;
        }
    }

    private Kind sortJson(String name) {
        Set<String> own = new TreeSet<>();
        // Whether these keys are right is for the file's own reader to say.
        Content.empty()
                .withFile(files, name)
                .check(
                        root -> own.addAll(Lists.transform(root.members(), member -> Names.fold(member.key()))),
                        List.of());
        keys.put(name, own);
        if (own.contains("tilewidth")) {
            return own.contains("layers") ? Kind.TILED_MAP : Kind.PART;
        }
        if (own.contains("class")
                || own.contains("nodes")
                || own.contains("custom_nodes")
                || own.contains("selectedtree")) {
            return Kind.TREE;
        }
        return own.contains("rules") && !hasSections(own) ? Kind.GRAMMAR : hasSections(own) ? Kind.SCENARIO : Kind.PART;
    }

    private static boolean hasSections(Set<String> keys) {
        return !Collections.disjoint(keys, SECTIONS);
    }

    /** Any element can be the root of a tree of ours, so only the usual ones are taken for one. */
    private @Nullable Kind sortXml(Element root) {
        if (GrootFiles.isPalette(root)) {
            return null;
        }
        if (root.is("map")) {
            return Kind.TILED_MAP;
        }
        return isOneFile
                        || Names.fold(root.name())
                                .matches("root|is|do|select|parallel|ifelse|utility|repeat|.*(sequence|selector)")
                ? Kind.TREE
                : null;
    }

    boolean isEmpty() {
        return kinds.values().stream().allMatch(Kind.PART::equals);
    }

    Map<String, Kind> kinds() {
        return kinds;
    }

    /** Whether a JSON file has any of these keys at its top. */
    boolean has(String name, String... anyKey) {
        return !Collections.disjoint(keys.getOrDefault(name, ImmutableSet.of()), List.of(anyKey));
    }

    List<Fault> faultsOfSyntax(String name) {
        return broken.getOrDefault(name, List.of());
    }

    /** The files opened since this was last asked. */
    Set<String> takeOpened() {
        Set<String> taken = ImmutableSet.copyOf(opened);
        opened.clear();
        return taken;
    }

    int countRead() {
        return everOpened.size()
                + (int) broken.keySet().stream()
                        .filter(name -> !everOpened.contains(name))
                        .count();
    }

    @Override
    public InputStream open(String name) throws IOException {
        InputStream in = files.open(name);
        opened.add(name);
        everOpened.add(name);
        return in;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return files.list(folder);
    }

    @Override
    public String describe(String name) {
        return files.describe(name);
    }
}
