package dev.tickwork.tools.sweep;

/** Whoever plays the runs. One thread calls all of this. */
interface Crew extends AutoCloseable {
    /** How many runs it plays at once. */
    int threads();

    /** Hands over a job, and returns the way to wait for its run. */
    Pending start(Job job);

    /** Drops the jobs that are left. */
    @Override
    void close();

    interface Pending {
        Run await() throws InterruptedException;
    }
}
