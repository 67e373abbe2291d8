package dev.tickwork.bench;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.motion.MoveTo;

/** A plaza as a game would play it: a scenario with default settings, and a {@link MoveTo} for each agent. */
final class OurWalkers implements Walkers {
    private final Simulation simulation;
    private final long[] agents;

    OurWalkers(Plaza plaza) {
        simulation = Scenario.builder()
                .map(new Grid(Plaza.SIDE, Plaza.SIDE, Plaza::isOpen))
                .set("tickRate", Plaza.TICK_RATE)
                .set("prefabs.walker.speed", Plaza.SPEED)
                .set("prefabs.walker.radius", Plaza.RADIUS)
                .build()
                .start(1);
        agents = plaza.starts().stream()
                .mapToLong(start -> simulation.spawn("walker", start.x(), start.y()))
                .toArray();
        for (int agent = 0; agent < agents.length; agent++) {
            Point goal = plaza.goals().get(agent);
            simulation.send(new MoveTo(agents[agent], goal.x(), goal.y()));
        }
    }

    @Override
    public void step() {
        simulation.step();
    }

    @Override
    public Point position(int agent) {
        return new Point(simulation.x(agents[agent]), simulation.y(agents[agent]));
    }
}
