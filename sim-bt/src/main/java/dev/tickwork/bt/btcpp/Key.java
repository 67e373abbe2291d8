package dev.tickwork.bt.btcpp;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of one of the blackboards. Its name and type in our one blackboard are known once all scripts are read. */
final class Key {
    final String written;

    /** The subtree that it is private to; empty for the main tree. */
    final String owner;

    /** Flags that a script raises when it assigns this key. */
    final List<Key> updateFlags = new ArrayList<>();

    String name = "";
    Term.@Nullable Literal start;
    boolean isScripted;
    boolean isAssigned;

    /** Keys that are compared or assigned to each other have one type, so they form a disjoint set. */
    private Key leader = this;

    private Evidence evidence = Evidence.NONE;

    Key(String written, String owner) {
        this.written = written;
        this.owner = owner;
    }

    /** Whether it is spelt as C++ enumerators are, and nothing in the tree gives it a value. */
    boolean isConstant() {
        return isScripted && !isAssigned && start == null && written.matches("[A-Z][A-Z0-9_]+");
    }

    Evidence evidence() {
        return leader().evidence;
    }

    void learn(Evidence more) {
        leader().evidence = evidence().or(more);
    }

    void shareTypeWith(Key other) {
        other.learn(evidence());
        leader().leader = other.leader();
    }

    private Key leader() {
        Key key = this;
        while (!key.leader.equals(key)) {
            key.leader = key.leader.leader;
            key = key.leader;
        }
        return key;
    }
}
