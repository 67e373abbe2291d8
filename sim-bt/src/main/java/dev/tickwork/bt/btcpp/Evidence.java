package dev.tickwork.bt.btcpp;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import java.util.List;

/** What a script shows about the type of a value, weakest first. The strongest evidence about a key decides its type. */
enum Evidence {
    NONE(Type.NUMBER),
    TESTED(Type.FLAG),
    LOOKS_LIKE_FLAG(Type.FLAG),
    LOOKS_LIKE_NUMBER(Type.NUMBER),
    LOOKS_LIKE_TEXT(Type.TEXT),
    FLAG(Type.FLAG),
    TEXT(Type.TEXT),
    NUMBER(Type.NUMBER);

    enum Type {
        NUMBER,
        FLAG,
        TEXT
    }

    final Type type;

    Evidence(Type type) {
        this.type = type;
    }

    Evidence or(Evidence other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** For the value of a port, which is a string that BehaviorTree.CPP converts to whatever is needed. */
    static Evidence ofLook(String text) {
        if (text.isEmpty()) {
            return NONE;
        }
        if (List.of("true", "false").contains(Names.fold(text))) {
            return LOOKS_LIKE_FLAG;
        }
        return Double.isNaN(Decimals.parse(text)) ? LOOKS_LIKE_TEXT : LOOKS_LIKE_NUMBER;
    }
}
