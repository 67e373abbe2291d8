package dev.tickwork.bt.behavior3;

/** The nodes of behavior3 that none of ours behaves like. */
public final class Behavior3Nodes {
    static final String PREFIX = "b3.";
    static final String ERROR = PREFIX + "Error";
    static final String LIMITER = PREFIX + "Limiter";
    static final String REPEATER = PREFIX + "Repeater";

    private Behavior3Nodes() {}
}
