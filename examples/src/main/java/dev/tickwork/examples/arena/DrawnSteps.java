package dev.tickwork.examples.arena;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.net.Client;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the furthest that a client draws another player move from one frame to the next, respawns aside. */
final class DrawnSteps {
    private final Client client;
    private final Map<Long, Point> before = new LinkedHashMap<>();
    private float largest;

    DrawnSteps(Client client) {
        this.client = client;
    }

    void afterFrame() {
        Simulation view = client.simulation();
        long self = client.entity();
        for (long other : view.entities("player")) {
            Point at = new Point(view.x(other), view.y(other));
            Point was = other == self || view.is(other, "dead") ? before.remove(other) : before.put(other, at);
            if (was != null && other != self) {
                largest = Math.max(largest, Space.length(at.x() - was.x(), at.y() - was.y()));
            }
        }
    }

    /** In cells. */
    float largest() {
        return largest;
    }
}
