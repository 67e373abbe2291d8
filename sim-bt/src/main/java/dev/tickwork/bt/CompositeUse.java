package dev.tickwork.bt;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.content.Node;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.MindFields;
import java.util.List;

/** One place where a composite is used. Its maker asks for the children once, in one of three ways, or has none. */
public final class CompositeUse extends LeafUse {
    /** The most children of a node that keeps a bit for each. */
    static final int MOST_TRACKED = Long.SIZE;

    /** Where the children come from. */
    interface Children {
        List<Branch> compile(int least, int most, boolean sideBySide);

        Node parameters(int child);
    }

    int leastChildren;
    int mostChildren;
    private final Children children;

    CompositeUse(Node parameters, MindFields fields, Children children) {
        super(parameters, fields);
        this.children = children;
    }

    /** The one child of a decorator. */
    public Branch child() {
        return children(1, 1).get(0);
    }

    /** Children that run one at a time: an action that starts in one displaces an action running in another. */
    public List<Branch> children(int least, int most) {
        return compile(least, most, false);
    }

    /** Children that may all be running at once. */
    public List<Branch> parallelChildren(int least, int most) {
        return compile(least, most, true);
    }

    /** A parameter that is written on a child but meant for this node, such as its weight. */
    public Node ofChild(int child, String parameter) {
        return children.parameters(child).get(parameter);
    }

    private List<Branch> compile(int least, int most, boolean sideBySide) {
        checkState(mostChildren == 0, "a composite asks for its children once");
        leastChildren = least;
        mostChildren = most;
        return children.compile(least, most, sideBySide);
    }
}
