package dev.tickwork.world;

/** A system or leaf threw. The simulation refuses to go on until it is restored, as its tick is half run. */
public final class SimulationException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SimulationException(String where, Throwable cause) {
        super(
                where + ": " + (cause instanceof Detail ? cause.getMessage() + ": " + cause.getCause() : cause),
                cause instanceof Detail ? cause.getCause() : cause);
    }

    /** Wraps what a part of a system threw, such as one node of a tree, so that the error names that part too. */
    public static RuntimeException in(String part, RuntimeException cause) {
        return cause instanceof Detail ? cause : new Detail(part, cause);
    }

    private static final class Detail extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Detail(String part, RuntimeException cause) {
            super(part, cause);
        }
    }
}
