package dev.tickwork.net;

/** What one client knows of one entity's rows. Snapshots go by their numbers, which wrap, so are compared by difference. */
final class Known {

    final int slot;
    Row wanted;
    Row sent;
    Row acknowledged;
    int acknowledgedIn;

    /** Grows while it waits for room in a snapshot. */
    float debt;

    /** The first snapshot that carried {@code sent}, while no such snapshot is acknowledged. */
    private int sentIn;

    private boolean isPending;

    Known(int slot, Row gone) {
        this.slot = slot;
        wanted = gone;
        sent = gone;
        acknowledged = gone;
    }

    boolean hasNews() {
        return isPending || wanted != sent;
    }

    /** Notes that the wanted row goes in a snapshot, and returns it. */
    Row send(int number) {
        if (sent != wanted) {
            expect(wanted, number);
        }
        debt = 0;
        return sent;
    }

    /** Keeps sending a row until this snapshot or a later one is acknowledged with it. */
    void expect(Row row, int number) {
        sent = row;
        sentIn = number;
        isPending = true;
    }

    void acknowledge(Row row, int number) {
        if (number - acknowledgedIn > 0) {
            acknowledged = row;
            acknowledgedIn = number;
            isPending &= number - sentIn < 0;
        }
    }
}
