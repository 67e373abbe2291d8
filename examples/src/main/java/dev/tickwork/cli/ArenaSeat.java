package dev.tickwork.cli;

import dev.tickwork.Simulation;
import dev.tickwork.combat.Died;
import dev.tickwork.examples.arena.ThrowGrenade;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.net.Client;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Traffic;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Entity;
import dev.tickwork.tools.inspector.Controls;
import dev.tickwork.tools.inspector.Inspector;
import dev.tickwork.world.World;
import java.util.Locale;

/** Lets a person play an arena's client in the inspector, and see what the network does to it. */
final class ArenaSeat {
    private static final int GHOST = 0xB0FFFFFF;
    private static final int USUAL_MOST_DELAY = 500;
    private static final int USUAL_MOST_LOSS = 50;

    private final Client client;
    private final SimulatedLink link;
    private final Simulation view;
    private boolean wasThrowing;

    ArenaSeat(Client client, SimulatedLink link) {
        this.client = client;
        this.link = link;
        view = client.simulation();
    }

    void offer(Inspector inspector) {
        view.get(Insights.class).overlay("Server's position", true, this::drawGhost);
        inspector.play(client::entity, this::press);
        addSliders(inspector);
        addReadouts(inspector);
    }

    private void addSliders(Inspector inspector) {
        Conditions given = link.conditions();
        int delay = Math.round(1000 * given.delay());
        int loss = Math.round(100 * given.loss());
        inspector.slider("Delay, ms", 0, Math.max(USUAL_MOST_DELAY, delay), delay, ms -> {
            float seconds = (float) ms / 1000;
            link.set(link.conditions().withDelay(seconds).withJitter(Math.min(given.jitter(), seconds)));
        });
        inspector.slider(
                "Loss, %",
                0,
                Math.max(USUAL_MOST_LOSS, loss),
                loss,
                percent -> link.set(link.conditions().withLoss((float) percent / 100)));
    }

    private void addReadouts(Inspector inspector) {
        int[] kills = {0};
        view.on(
                Died.class,
                died -> kills[0] += died.killer() == client.entity() && died.entity() != died.killer() ? 1 : 0);
        inspector
                .readout("Health", this::health)
                .readout("Kills", () -> String.valueOf(kills[0]))
                .readout("Round trip", () -> Math.round(1000 * client.traffic().roundTrip()) + " ms")
                .readout("Loss", () -> Math.round(100 * client.traffic().loss()) + "%")
                .readout("Bandwidth", this::bandwidth)
                .readout("Corrections", () -> String.valueOf(client.corrections()));
    }

    private String health() {
        long self = client.entity();
        return self == Entity.NONE ? "joining" : String.valueOf(Math.round(view.stat(self, "health")));
    }

    private String bandwidth() {
        Traffic traffic = client.traffic();
        return String.format(
                Locale.ROOT,
                "%.1f kbit/s down, %.1f up",
                traffic.receivedBitsPerSecond() / 1000,
                traffic.sentBitsPerSecond() / 1000);
    }

    private void press(Controls controls) {
        long self = client.entity();
        if (self == Entity.NONE) {
            return;
        }
        int right = controls.axis("KeyA", "KeyD");
        int down = controls.axis("KeyW", "KeyS");
        float length = Math.max(1, Space.length(right, down));
        double radians = StrictMath.atan2(controls.y() - view.y(self), controls.x() - view.x(self));
        float aim = (float) ((Math.toDegrees(radians) + 360) % 360);
        client.input("moveX", right / length);
        client.input("moveY", down / length);
        client.input("aim", aim);
        client.input("fire", controls.left() ? 1 : 0);
        if (controls.right() && !wasThrowing) {
            client.send(new ThrowGrenade(self, aim));
        }
        wasThrowing = controls.right();
    }

    private void drawGhost(Sketch sketch) {
        Point confirmed = client.confirmedPosition();
        int slot = view.get(World.class).store().find(client.entity());
        if (confirmed != null && slot >= 0) {
            float radius =
                    view.get(Space.class).radius(slot) + 2 / sketch.view().pixelsPerCell();
            sketch.sector(confirmed.x(), confirmed.y(), radius, 0, 360, Sketch.faded(GHOST, 0.2f));
            sketch.ring(confirmed.x(), confirmed.y(), radius, GHOST);
        }
    }
}
