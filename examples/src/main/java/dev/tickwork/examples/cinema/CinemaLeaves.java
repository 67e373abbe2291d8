package dev.tickwork.examples.cinema;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Events;
import dev.tickwork.world.Stat;

/** Three leaves. They keep their state in stats and fields, and tell what they do through events. */
final class CinemaLeaves {
    record Walked(int from, int goal) {}

    record Watched(int part, float money) {}

    record Changed(String stat, float by) {}

    private CinemaLeaves() {}

    static void install(Setup setup) {
        Events events = setup.world().events();
        Stat cell = setup.stat("cell");
        Stat money = setup.stat("money");
        setup.leaf("Walk", use -> new Walk(events, cell, use.get("to").integer(-1000, 1000)));
        setup.leaf("Watch", use -> new Watch(events, money, use.get("ticks").integer(1, 1000), use.intField()));
        setup.leaf("Change", use -> change(setup, use));
    }

    private static Condition change(Setup setup, LeafUse use) {
        Stat stat = setup.world().definitions().stats().find(use.get("stat"));
        float by = use.get("by").number();
        if (stat == null) {
            // The fault is recorded, so this leaf never runs.
            return slot -> false;
        }
        return slot -> {
            stat.add(slot, by);
            setup.world().events().emit(new Changed(stat.name(), by));
            return true;
        };
    }

    /** Takes a tick a cell. The last step uses up its tick too, so what follows starts on the next. */
    private record Walk(Events events, Stat cell, int goal) implements Action {
        @Override
        public boolean isDone(int slot) {
            return (int) cell.get(slot) == goal;
        }

        @Override
        public Status tick(int slot) {
            if (isDone(slot)) {
                return Status.SUCCESS;
            }
            int from = (int) cell.get(slot);
            cell.set(slot, from < goal ? from + 1 : from - 1);
            events.emit(new Walked(from, goal));
            return Status.RUNNING;
        }
    }

    private record Watch(Events events, Stat money, int ticks, IntColumn watched) implements Action {
        @Override
        public void start(int slot) {
            watched.set(slot, 0);
        }

        @Override
        public Status tick(int slot) {
            watched.add(slot, 1);
            events.emit(new Watched(watched.get(slot), money.get(slot)));
            return watched.get(slot) < ticks ? Status.RUNNING : Status.SUCCESS;
        }
    }
}
