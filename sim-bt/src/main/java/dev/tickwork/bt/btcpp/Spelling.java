package dev.tickwork.bt.btcpp;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.content.Names;

/** How nodes are named in a file where BehaviorTree.CPP's names and ours meet, and some mean different things. */
final class Spelling {
    /** Starts the ID of a node of ours. */
    private static final String OURS = "Tickwork";

    /** A decorator whose ports belong to its child, such as its weight. */
    static final String WITH = OURS + "With";

    static final ImmutableList<String> PORTS_OF_WITH = ImmutableList.of("weight", "score", "blackboard", "parameters");

    /** The type of the ports in our palette. */
    static final String PORT_TYPE = "tickwork";

    static final ImmutableSet<String> CATEGORIES = ImmutableSet.of("action", "condition", "control", "decorator");

    private Spelling() {}

    /** Our class for an ID that is not built into BehaviorTree.CPP. */
    static String type(String id) {
        if (isOurs(id)) {
            return id.substring(OURS.length());
        }
        return Foreign.isOurNode(id) ? "Custom" + id : id;
    }

    /** The ID that reads back as this class. */
    static String id(String type) {
        String folded = Names.fold(type);
        boolean clashes = Foreign.isOurNode(type)
                || CATEGORIES.contains(folded)
                || StandardNodes.spelling(type) != null
                || isOurs(type);
        return clashes ? OURS + type : type;
    }

    /** Names with a leading underscore are BehaviorTree.CPP's own, but for those that our importers put one on. */
    static boolean isPort(String attribute) {
        return !attribute.startsWith("_") || Foreign.isOurKey(attribute.substring(1));
    }

    static boolean isOurs(String id) {
        return id.length() > OURS.length() && Names.fold(id).startsWith(Names.fold(OURS));
    }
}
