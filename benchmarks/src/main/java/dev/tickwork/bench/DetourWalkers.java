package dev.tickwork.bench;

import dev.tickwork.grid.Point;
import java.util.ArrayList;
import java.util.List;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.crowd.Crowd;
import org.recast4j.detour.crowd.CrowdAgent;
import org.recast4j.detour.crowd.CrowdAgentParams;
import org.recast4j.detour.crowd.CrowdConfig;

/** A plaza played by Detour's crowd, with its default obstacle avoidance. Our y is its z. */
final class DetourWalkers implements Walkers {
    private final Crowd crowd;
    private final List<CrowdAgent> agents = new ArrayList<>();

    DetourWalkers(Plaza plaza) {
        NavMesh mesh = PlazaMesh.build();
        NavMeshQuery query = new NavMeshQuery(mesh);
        crowd = new Crowd(new CrowdConfig(Plaza.RADIUS), mesh);
        CrowdAgentParams settings = demoSettings();
        for (int i = 0; i < plaza.starts().size(); i++) {
            CrowdAgent agent = crowd.addAgent(onFloor(plaza.starts().get(i)), settings);
            FindNearestPolyResult goal = query.findNearestPoly(
                            onFloor(plaza.goals().get(i)), crowd.getQueryExtents(), crowd.getFilter(0))
                    .result;
            crowd.requestMoveTarget(agent, goal.getNearestRef(), goal.getNearestPos());
            agents.add(agent);
        }
    }

    @Override
    public void step() {
        crowd.update(1f / Plaza.TICK_RATE, null);
    }

    @Override
    public Point position(int agent) {
        float[] position = agents.get(agent).npos;
        return new Point(position[0], position[2]);
    }

    /** Apart from radius and speed, what Detour's demo gives an agent. */
    private static CrowdAgentParams demoSettings() {
        CrowdAgentParams settings = new CrowdAgentParams();
        settings.radius = Plaza.RADIUS;
        settings.maxSpeed = Plaza.SPEED;
        settings.height = 2;
        settings.maxAcceleration = 8;
        settings.collisionQueryRange = 12 * Plaza.RADIUS;
        settings.pathOptimizationRange = 30 * Plaza.RADIUS;
        settings.updateFlags = CrowdAgentParams.DT_CROWD_OBSTACLE_AVOIDANCE
                | CrowdAgentParams.DT_CROWD_ANTICIPATE_TURNS
                | CrowdAgentParams.DT_CROWD_OPTIMIZE_VIS
                | CrowdAgentParams.DT_CROWD_OPTIMIZE_TOPO;
        return settings;
    }

    private static float[] onFloor(Point point) {
        return new float[] {point.x(), 0, point.y()};
    }
}
