package dev.tickwork.examples.arena;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Route;
import dev.tickwork.net.Client;
import dev.tickwork.state.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A bot's eyes and hands: what its leaves can see in the client's simulation, and do with the client's inputs. */
final class Avatar {
    private static final float DEGREES_PER_TICK = 12;
    private static final float ON_TARGET_DEGREES = 15;
    private static final float AT_CORNER = 0.2f;
    /** A route is found again this often, in case a correction or a late view has taken the bot off it. */
    private static final int TICKS_PER_ROUTE = Arena.TICK_RATE;

    Consumer<ThrowGrenade> onThrow = command -> {};

    private final Client client;
    private final Simulation view;
    private final Pathfinder paths;
    private final long[] found = new long[512];
    private long enemy = Entity.NONE;
    private @Nullable Point goal;
    private @Nullable Route route;
    private int corner;
    private int routeAge;
    private float x;
    private float y;
    private double aim;
    private double course;

    Avatar(Client client, Pathfinder paths) {
        this.client = client;
        this.view = client.simulation();
        this.paths = paths;
    }

    void letGo() {
        client.input("moveX", 0);
        client.input("moveY", 0);
        client.input("fire", 0);
    }

    /** Also notes where it stands, so this comes first in the tree. */
    boolean isAlive() {
        long self = client.entity();
        if (self == Entity.NONE || view.is(self, "dead")) {
            goal = null;
            return false;
        }
        x = view.x(self);
        y = view.y(self);
        return true;
    }

    boolean seeEnemy(float within) {
        enemy = nearestInSight("player", within);
        return enemy != Entity.NONE;
    }

    boolean fleeGrenade(float within) {
        long grenade = nearestInSight("grenade", within);
        if (grenade == Entity.NONE) {
            return false;
        }
        walk(bearing(view.x(grenade), view.y(grenade)) + 180);
        route = null;
        return true;
    }

    /** Walks to one random place after another. */
    boolean roam(float within, long randomBits) {
        if (goal == null) {
            goal = paths.randomReachable(x, y, within, randomBits);
            route = null;
        }
        if (goal != null && (route == null || ++routeAge > TICKS_PER_ROUTE)) {
            route = paths.walk(x, y, goal.x(), goal.y());
            corner = 1;
            routeAge = 0;
        }
        if (route != null && hasPassedCorner(route)) {
            corner++;
        }
        if (route == null || corner == route.size()) {
            goal = null;
        } else {
            walk(bearing(route.x(corner), route.y(corner)));
        }
        return true;
    }

    void lookAhead() {
        turnTowards(course);
    }

    /** Returns whether it is nearly on target. */
    boolean aimAtEnemy(double offDegrees) {
        return view.isAlive(enemy)
                && turnTowards(bearing(view.x(enemy), view.y(enemy)) + offDegrees) < ON_TARGET_DEGREES;
    }

    void holdTrigger() {
        client.input("fire", 1);
    }

    boolean throwGrenade() {
        ThrowGrenade command = new ThrowGrenade(client.entity(), (float) aim);
        boolean isSent = client.send(command);
        if (isSent) {
            onThrow.accept(command);
        }
        return isSent;
    }

    private long nearestInSight(String tag, float within) {
        long self = client.entity();
        long nearest = Entity.NONE;
        float least = within;
        for (int i = Math.min(found.length, view.entities(tag, found)) - 1; i >= 0; i--) {
            long other = found[i];
            float distance = Space.length(view.x(other) - x, view.y(other) - y);
            if (distance < least
                    && other != self
                    && !view.is(other, "dead")
                    && paths.canSee(x, y, view.x(other), view.y(other))) {
                nearest = other;
                least = distance;
            }
        }
        return nearest;
    }

    private boolean hasPassedCorner(Route way) {
        float aheadX = way.x(corner) - x;
        float aheadY = way.y(corner) - y;
        return Space.length(aheadX, aheadY) < AT_CORNER
                || aheadX * (way.x(corner) - way.x(corner - 1)) + aheadY * (way.y(corner) - way.y(corner - 1)) < 0;
    }

    private void walk(double degrees) {
        course = degrees;
        client.input("moveX", (float) StrictMath.cos(Math.toRadians(degrees)));
        client.input("moveY", (float) StrictMath.sin(Math.toRadians(degrees)));
    }

    /** Returns how many degrees are left to turn. */
    private double turnTowards(double degrees) {
        double off = Math.IEEEremainder(degrees - aim, 360);
        double turn = Math.max(-DEGREES_PER_TICK, Math.min(DEGREES_PER_TICK, off));
        aim = (aim + turn + 360) % 360;
        client.input("aim", (float) aim);
        return Math.abs(off - turn);
    }

    private double bearing(float toX, float toY) {
        return Math.toDegrees(StrictMath.atan2(toY - y, toX - x));
    }
}
