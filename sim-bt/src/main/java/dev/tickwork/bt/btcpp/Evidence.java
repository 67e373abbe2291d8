package dev.tickwork.bt.btcpp;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import java.util.List;

/** What a script shows about the type of a value, weakest first. The strongest evidence about a key decides its type. */
enum Evidence {
    NONE(KeyType.NUMBER),
    TESTED(KeyType.FLAG),
    LOOKS_LIKE_FLAG(KeyType.FLAG),
    LOOKS_LIKE_NUMBER(KeyType.NUMBER),
    LOOKS_LIKE_TEXT(KeyType.TEXT),
    FLAG(KeyType.FLAG),
    TEXT(KeyType.TEXT),
    NUMBER(KeyType.NUMBER);

    enum KeyType {
        NUMBER,
        FLAG,
        TEXT
    }

    final KeyType type;

    Evidence(KeyType type) {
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
