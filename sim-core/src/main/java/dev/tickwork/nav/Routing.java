package dev.tickwork.nav;

/** How a route is found. The caller chooses, since equally cheap ways may differ between them. */
public enum Routing {
    /** A search of its own. */
    PATH,
    /** By the flow field of the goal, which pays when many agents share the goal. */
    FIELD,
    /** A search that, if the goal cannot be reached, leads as near to it as can be. */
    PARTIAL
}
