package dev.tickwork.nav;

/** The scratch memory in which one route at a time takes shape, so that a query allocates only its answer. */
final class Draft {
    /** What the search found. */
    final Trail nodes = new Trail();

    /** The nodes, joined to the exact ends of a walk. */
    final Trail rough = new Trail();

    final Smoother smoother = new Smoother();
}
