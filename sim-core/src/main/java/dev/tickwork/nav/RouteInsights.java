package dev.tickwork.nav;

import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Explanation;
import dev.tickwork.plugin.Insights;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.plugin.Thinning;
import dev.tickwork.plugin.Wording;

/** Shows an inspector where agents are going. */
final class RouteInsights {
    private static final int BRIGHT = 0xF05CC8FF;
    private static final int FAINT = 0x305CC8FF;

    private final Navigation navigation;
    private final Space space;

    private RouteInsights(Navigation navigation, Space space) {
        this.navigation = navigation;
        this.space = space;
    }

    static void install(Setup setup, Navigation navigation) {
        RouteInsights routes = new RouteInsights(navigation, setup.space());
        setup.insights().explain(Insights.STATUS, routes::explain);
        setup.insights()
                .overlay(
                        "Paths",
                        true,
                        sketch -> Thinning.draw(
                                sketch,
                                navigation.travelling,
                                slot -> routes.isInView(slot, sketch.view()),
                                slot -> routes.draw(slot, sketch)));
    }

    private void explain(int slot, Explanation out) {
        Point goal = navigation.goal(slot);
        if (goal != null) {
            String note = navigation.route(slot) != null
                    ? ""
                    : navigation.isWaiting(slot) ? " (waiting for a route)" : " (no way)";
            out.fact("goal", Wording.number(goal.x()) + ", " + Wording.number(goal.y()) + note);
        }
    }

    private boolean isInView(int slot, Sketch.View view) {
        return anyLeg(slot, (fromX, fromY, toX, toY) -> shows(view, fromX, fromY, toX, toY));
    }

    private void draw(int slot, Sketch sketch) {
        Sketch.View view = sketch.view();
        boolean isSelected = slot == sketch.selected();
        anyLeg(slot, (fromX, fromY, toX, toY) -> {
            if (shows(view, fromX, fromY, toX, toY)) {
                sketch.line(fromX, fromY, toX, toY, isSelected ? BRIGHT : FAINT);
            }
            return false;
        });
        Point goal = navigation.goal(slot);
        if (isSelected && goal != null) {
            sketch.ring(goal.x(), goal.y(), 0.3f, BRIGHT);
        }
    }

    private interface LegTest {
        boolean test(float fromX, float fromY, float toX, float toY);
    }

    /** Goes along what is left of a route, from where the agent stands, until a leg passes the test. */
    private boolean anyLeg(int slot, LegTest test) {
        Route route = navigation.route(slot);
        float x = space.x(slot);
        float y = space.y(slot);
        for (int point = navigation.nextPoint(slot); route != null && point < route.size(); point++) {
            if (test.test(x, y, route.x(point), route.y(point))) {
                return true;
            }
            x = route.x(point);
            y = route.y(point);
        }
        return false;
    }

    private static boolean shows(Sketch.View view, float fromX, float fromY, float toX, float toY) {
        return Math.max(fromX, toX) >= view.left()
                && Math.min(fromX, toX) <= view.right()
                && Math.max(fromY, toY) >= view.top()
                && Math.min(fromY, toY) <= view.bottom();
    }
}
