package dev.tickwork.bt.script;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.nav.Access;
import dev.tickwork.nav.Navigation;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Dice;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** What the scripts of one simulation act on: its clock, its dice, its bodies and its weapons. */
final class Stage {
    private static final float MAX_SCALE = 1000;

    /** Enough to stop a body within a thousandth of its step from a wall. */
    private static final int HALVINGS = 10;

    final World world;
    final Dice dice;
    private final Space space;
    private final @Nullable Access access;
    private final WeaponTable weapons;
    private final Grid.CellTest isOpen;
    private final float scale;

    /** Where the last script that an agent finished left off, and in which tick. */
    private final LongColumn nextCycle;

    private final LongColumn finishedAt;

    Stage(Setup setup, Node section) {
        Component finished = setup.component("scriptFinished");
        nextCycle = finished.longs("nextCycle");
        finishedAt = finished.longs("tick");
        world = setup.world();
        dice = world.dice("scripts");
        space = setup.space();
        Navigation navigation = setup.find(Navigation.class);
        access = navigation == null ? null : navigation.access();
        isOpen = (x, y) -> requireNonNull(space.grid()).isOpen(x, y);
        weapons = new WeaponTable(setup, section.get("weapons"));
        scale = section.get("scale").or(1).number(0, MAX_SCALE);
    }

    /** How many cycles have fallen due by the end of a tick. Whole numbers, so that nothing drifts. */
    long cyclesBy(long tick) {
        return tick * Script.CYCLES_PER_SECOND / world.tickRate();
    }

    /** Carries out one cycle. */
    void perform(int slot, Playhead cycle) {
        if (cycle.dx() != 0 || cycle.dy() != 0) {
            move(slot, cycle.dx() * scale, cycle.dy() * scale);
        }
        if (cycle.weapon() != Script.NO_WEAPON) {
            weapons.fire(slot, cycle.weapon());
        }
    }

    private void move(int slot, float dx, float dy) {
        if (space.grid() == null) {
            if (Space.isPoint(space.x(slot) + dx, space.y(slot) + dy)) {
                space.move(slot, space.x(slot) + dx, space.y(slot) + dy);
            }
            return;
        }
        // No step need be longer than the largest map.
        float cut = Math.min(1, 2 * Grid.MAX_SIDE / Math.max(1, Space.length(dx, dy)));
        Grid.CellTest isFree = access == null ? isOpen : access.cellsOpenTo(slot);
        // A body that was put overlapping a wall counts as a point until it is clear, or it could never leave.
        float radius = Discs.fits(isFree, space.x(slot), space.y(slot), space.radius(slot)) ? space.radius(slot) : 0;
        float left = cut * (1 - advance(slot, isFree, radius, dx * cut, dy * cut));
        if (left > 0) {
            advance(slot, isFree, radius, dx * left, 0);
            advance(slot, isFree, radius, 0, dy * left);
        }
    }

    /** Moves a body as far along a step as it can go, and returns that part of the step. */
    private float advance(int slot, Grid.CellTest isFree, float radius, float dx, float dy) {
        float x = space.x(slot);
        float y = space.y(slot);
        float reached = 0;
        float more = 1;
        for (int i = 0; i <= HALVINGS && reached < 1; i++, more /= 2) {
            if (Discs.canSlide(isFree, x, y, x + dx * (reached + more), y + dy * (reached + more), radius)) {
                reached += more;
            }
        }
        space.move(slot, x + dx * reached, y + dy * reached);
        return reached;
    }

    void handOver(int slot, long cycle) {
        nextCycle.component().add(slot);
        nextCycle.set(slot, cycle);
        finishedAt.set(slot, world.tick());
    }

    /** A script that follows straight on another takes up where that left off, so no cycle is lost or played twice. */
    long firstCycle(int slot) {
        boolean follows = nextCycle.component().has(slot) && finishedAt.get(slot) >= world.tick() - 1;
        return follows ? nextCycle.get(slot) : cyclesBy(world.tick() - 1) + 1;
    }
}
