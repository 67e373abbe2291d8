package dev.tickwork.bt;

import dev.tickwork.bt.behavior3.Behavior3Reader;
import dev.tickwork.bt.btcpp.BtCppReader;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.bt.gdx.GdxReader;
import dev.tickwork.bt.xml.XmlTreeReader;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a tree that is written in place, or in a file of any format that we know. */
public final class TreeFormats {
    private static final Pattern FILE_NAME = Pattern.compile("(?is)(.*?\\.(json|b3|xml|b?tree))\\s*(?:#(.+))?");
    private static final String UNKNOWN_FORMAT =
            "a tree file's name ends in .json, .xml, .tree, .btree or .b3, perhaps followed by #TreeName";

    private TreeFormats() {}

    /** Faults are recorded in the content; the tree that comes back with them has an empty type where they lie. */
    public static Tree read(Node entry) {
        Tree tree = null;
        try {
            tree = entry.isText() ? file(entry, parts(entry.text(), entry.place())) : json(entry, null);
        } catch (ContentException e) {
            e.faults()
                    .forEach(fault ->
                            entry.foreign(entry.key(), fault.place(), "").fault(fault.message()));
        }
        return tree == null ? Tree.node("").at(entry.place()) : tree;
    }

    /**
     * Reads a file with no scenario. Its leaves and their parameters are not checked.
     *
     * @param source holds the file and all that it includes
     * @param name of the file, perhaps followed by {@code #TreeName}
     * @throws ContentException if the file is missing or malformed
     */
    public static Tree read(ContentSource source, String name) {
        Matcher parts = parts(name, Place.of(name));
        return Content.naming(source, parts.group(1)).read(entry -> {
            Tree tree = file(entry, parts);
            return tree == null ? Tree.node("") : tree;
        });
    }

    private static Matcher parts(String name, Place place) {
        Matcher parts = FILE_NAME.matcher(name.trim());
        if (!parts.matches()) {
            throw new ContentException(place, "\"" + name + "\" is not a tree; " + UNKNOWN_FORMAT);
        }
        return parts;
    }

    /** Null after a fault. */
    private static @Nullable Tree file(Node entry, Matcher parts) {
        String name = parts.group(1);
        String wanted = parts.group(3) == null ? null : parts.group(3).trim();
        return switch (Names.fold(parts.group(2))) {
            case "xml" -> entry.withFile(name, file -> xml(file, wanted));
            case "tree", "btree" -> entry.withFile(name, file -> pick(GdxReader.read(file), wanted));
            default -> {
                Node document = entry.json(name);
                yield document == null ? null : json(document, wanted);
            }
        };
    }

    private static Tree json(Node document, @Nullable String wanted) {
        return Behavior3Reader.recognises(document)
                ? Behavior3Reader.read(document, wanted)
                : pick(Tree.read(document, new NodeCount(), 0), wanted);
    }

    private static Tree xml(ContentFile file, @Nullable String wanted) {
        return file.xml().is("root") ? BtCppReader.read(file, wanted) : pick(XmlTreeReader.read(file.xml()), wanted);
    }

    /** A tree that stands for one of the file's subtrees, and keeps what the root declares for them all. */
    private static Tree pick(Tree root, @Nullable String wanted) {
        if (wanted == null) {
            return root;
        }
        if (root.subtrees().keySet().stream().map(Names::fold).noneMatch(Names.fold(wanted)::equals)) {
            throw new ContentException(
                    root.place(),
                    Names.unknown("subtree", wanted, root.subtrees().keySet()));
        }
        Tree picked = Foreign.withSubtrees(Foreign.subtree(wanted, root.place()), root.subtrees());
        Located blackboard = root.parameter("blackboard");
        return blackboard == null ? picked : picked.with("blackboard", blackboard);
    }
}
