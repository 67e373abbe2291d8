package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.world.Command;

/** What the viewer can do. All that changes the world is a command, as the game itself might have sent. */
final class Actions {
    private Actions() {}

    static Request.Answer perform(Desk desk, Watch watch, Request request) {
        switch (request.name) {
            case "slide" -> desk.extras.slide(request.text("name"), request.number("value"));
            case "move", "spawn", "wall" -> {
                checkState(desk.canEdit(), "this world follows a replay or a server, so it cannot be changed");
                watch.lastClick = command(desk.sim, request);
                desk.sim.send(watch.lastClick);
                desk.tell(desk.pace.isPaused ? "That applies on the next tick." : "");
            }
            default -> {
                checkState(desk.canPlay(), "this world follows a server or its peers, so its time cannot be changed");
                travel(desk, watch, request);
            }
        }
        return () -> new byte[0];
    }

    private static Command command(Simulation sim, Request request) {
        float x = request.number("x");
        float y = request.number("y");
        if (request.name.equals("move")) {
            return new MoveTo(request.entity("entity"), x, y);
        }
        if (request.name.equals("spawn")) {
            return new Spawn(request.text("prefab"), x, y);
        }
        Grid grid = sim.get(Space.class).grid();
        checkState(grid != null, "this world has no map");
        return new SetCell(
                Space.cell(x),
                Space.cell(y),
                grid.get(Space.cell(x), Space.cell(y)).blocksMovement() ? Cell.OPEN : Cell.WALL);
    }

    private static void travel(Desk desk, Watch watch, Request request) {
        Pace pace = desk.pace;
        switch (request.name) {
            case "pause" -> pace.pause(true);
            case "play" -> pace.pause(false);
            case "speed" ->
                pace.setSpeed(request.text("times").equals("max") ? Double.POSITIVE_INFINITY : request.number("times"));
            case "step" -> {
                pace.pause(true);
                desk.stepsAsked++;
            }
            case "back" -> seek(desk, watch, desk.sim.tick() - 1);
            case "seek" -> seek(desk, watch, request.whole("tick"));
            default -> throw new IllegalArgumentException("there is no action \"" + request.name + "\"");
        }
    }

    private static void seek(Desk desk, Watch watch, long wanted) {
        Tape tape = desk.tape(watch);
        long tick = Math.max(tape.oldest(), Math.min(tape.newest(), wanted));
        desk.pace.pause(true);
        if (tick != desk.sim.tick()) {
            desk.tell(tape.seek(tick));
            desk.hasJumped = true;
        }
    }
}
