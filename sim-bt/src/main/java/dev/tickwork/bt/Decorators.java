package dev.tickwork.bt;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.World;
import java.util.function.IntUnaryOperator;

/** The built-in nodes with at most one child that remember something. */
final class Decorators {
    private record Pool(Component holders, IntColumn depth, int count) {}

    private final Setup setup;
    private final World world;
    private final Catalog<Pool> pools = new Catalog<>("pool");

    private Decorators(Setup setup) {
        this.setup = setup;
        this.world = setup.world();
    }

    static void install(Setup setup, Trees trees) {
        Decorators make = new Decorators(setup);
        trees.composite(
                "Repeat",
                use -> new Loop(
                        trees,
                        use,
                        use.get("times"),
                        use.get("ignoreFailure").or(false).flag() ? null : Status.FAILURE,
                        Status.FAILURE));
        trees.composite("Retry", use -> new Loop(trees, use, use.get("times"), Status.SUCCESS, Status.SUCCESS));
        trees.composite(
                "Until",
                use -> new Loop(
                        trees,
                        use,
                        null,
                        use.get("status").or("success").oneOf(new Status[] {Status.SUCCESS, Status.FAILURE}),
                        Status.SUCCESS));
        trees.composite(
                "Wait",
                use -> make.timed(
                        use, use.get("seconds").or(Float.MAX_VALUE), slot -> Status.RUNNING, slot -> Status.SUCCESS));
        trees.composite(
                "Timeout", use -> make.timed(use, use.get("seconds"), use.child()::tick, slot -> Status.FAILURE));
        trees.composite("Delay", use -> make.timed(use, use.get("seconds"), slot -> Status.RUNNING, use.child()::tick));
        trees.composite("Cooldown", make::cooldown);
        trees.composite("Limit", make::limit);

        trees.composite("RunOnce", Decorators::runOnce);
        trees.composite("Skip", make::skip);
    }

    /** A node that does one thing until some time after its run began, and another from then on. */
    private Composite timed(CompositeUse use, Node seconds, Composite before, Composite after) {
        IntUnaryOperator ticks = Spans.ticks(setup, seconds);
        LongColumn turnsAt = use.longField();
        boolean isEndless = seconds.isText() && Decimals.parse(seconds.text()) >= Integer.MAX_VALUE;
        return new Composite() {
            @Override
            public void start(int slot) {
                turnsAt.set(slot, isEndless ? Long.MAX_VALUE : world.tick() + ticks.applyAsInt(slot));
            }

            @Override
            public Status tick(int slot) {
                return (world.tick() < turnsAt.get(slot) ? before : after).tick(slot);
            }
        };
    }

    private Composite cooldown(CompositeUse use) {
        Branch child = use.child();
        IntUnaryOperator ticks = Spans.ticks(setup, use.get("seconds"));
        LongColumn readyAt = use.longField();
        return slot -> {
            Status status = world.tick() < readyAt.get(slot) ? Status.FAILURE : child.tick(slot);
            if (status == Status.SUCCESS) {
                readyAt.set(slot, world.tick() + ticks.applyAsInt(slot));
            }
            return status;
        };
    }

    private static Composite runOnce(CompositeUse use) {
        Branch child = use.child();
        boolean skips = use.get("skip").or(false).flag();
        // 0 until the child has ended, then 1 for success and -1 for failure.
        IntColumn result = use.intField();
        return slot -> {
            if (result.get(slot) != 0) {
                return skips ? Status.SKIPPED : result.get(slot) > 0 ? Status.SUCCESS : Status.FAILURE;
            }
            Status status = child.tick(slot);
            result.set(slot, status == Status.SUCCESS ? 1 : status == Status.FAILURE ? -1 : 0);
            return status;
        };
    }

    private Composite skip(CompositeUse use) {
        Branch child = use.child();
        Expression.Truth condition = setup.expressions().truth(use.get("if"));
        boolean rechecks = use.get("recheck").or(false).flag();
        return slot ->
                (rechecks || !child.isRunning(slot)) && condition.test(slot, -1) ? Status.SKIPPED : child.tick(slot);
    }

    private Composite limit(CompositeUse use) {
        Branch child = use.child();
        Pool pool = pool(use.get("pool"), use.get("count"));
        use.dependOn(pool.holders.name());
        IntColumn holds = use.intField();
        return new Composite() {
            @Override
            public void start(int slot) {
                if (pool.holders.has(slot) || pool.holders.size() < pool.count) {
                    pool.holders.add(slot);
                    pool.depth.add(slot, 1);
                    holds.set(slot, 1);
                }
            }

            @Override
            public Status tick(int slot) {
                Status status = holds.get(slot) == 0 ? Status.FAILURE : child.tick(slot);
                if (status != Status.RUNNING) {
                    halt(slot);
                }
                return status;
            }

            @Override
            public void halt(int slot) {
                if (holds.get(slot) != 0) {
                    holds.set(slot, 0);
                    pool.depth.add(slot, -1);
                    if (pool.depth.get(slot) == 0) {
                        pool.holders.remove(slot);
                    }
                }
            }
        };
    }

    /** An agent takes one place in a pool, however many of its nodes hold it. */
    private Pool pool(Node name, Node count) {
        int places = count.or(1).integer(0, Integer.MAX_VALUE);
        Pool known = pools.find(name.text());
        if (known == null) {
            Component holders =
                    setup.component("limit:" + Names.fold(name.text())).disposable();
            setup.minds().onRestart(holders::remove);
            return pools.add(name.text(), new Pool(holders, holders.ints("depth", 0), places));
        }
        if (known.count != places) {
            count.fault("the pool " + name.text() + " has a count of " + known.count
                    + " elsewhere; give it the same everywhere");
        }
        return known;
    }
}
