package dev.tickwork.bt;

import dev.tickwork.content.Located;
import dev.tickwork.logic.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The table in docs/trees.md, read as plainly as can be: an object for each node, and recursion. Leaves take their
 * results from a {@link Script}, and all that happens to them is logged.
 */
final class PlainInterpreter {
    /** What the leaves do, as a function of their name and the tick. */
    record Script(long seed) {
        int roll(String what, long tick, int sides) {
            return new SplittableRandom(seed * 31 + what.hashCode() * 1_000_003L + tick).nextInt(sides);
        }

        boolean holds(String condition, long tick) {
            return roll(condition, tick / 2, 3) > 0;
        }

        boolean canStart(String action, long tick) {
            return roll("start " + action, tick, 5) > 0;
        }

        Status result(String action, long tick) {
            return List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING, Status.RUNNING, Status.RUNNING)
                    .get(roll(action, tick, 5));
        }
    }

    final List<String> log = new ArrayList<>();
    private final Script script;
    private final Live root;
    private long now;

    PlainInterpreter(Tree tree, Script script) {
        this.script = script;
        this.root = new Live(tree, null);
    }

    Status tick(long tick) {
        now = tick;
        return root.tick();
    }

    private final class Live {
        final Tree node;
        final Live parent;
        final List<Live> children;
        boolean running;
        int count;
        long since;
        long readyAt;
        Status remembered;
        Status[] results;

        Live(Tree node, Live parent) {
            this.node = node;
            this.parent = parent;
            this.children =
                    node.children().stream().map(child -> new Live(child, this)).toList();
        }

        Status tick() {
            if (!running) {
                count = 0;
                since = now;
                results = new Status[children.size()];
            }
            Status status = decide();
            if (status == Status.RUNNING) {
                displaceSiblings(this);
            } else {
                children.forEach(Live::halt);
            }
            running = status == Status.RUNNING;
            return status;
        }

        void halt() {
            children.forEach(Live::halt);
            if (running && node.type().startsWith("Act")) {
                log.add("~" + node.type());
            }
            running = false;
        }

        void displaceSiblings(Live of) {
            if (of.parent != null && !of.parent.node.is("Parallel")) {
                of.parent.children.stream().filter(sibling -> sibling != of).forEach(Live::halt);
            }
        }

        Status decide() {
            return switch (node.type()) {
                case "Sequence" -> chain(0, Status.SUCCESS);
                case "Selector" -> chain(0, Status.FAILURE);
                case "MemorySequence" -> chain(count, Status.SUCCESS);
                case "MemorySelector" -> chain(count, Status.FAILURE);
                case "IfElse" -> ifElse();
                case "Parallel" -> parallel();
                case "Invert" -> map(Status.FAILURE, Status.SUCCESS);
                case "Succeed" -> map(Status.SUCCESS, Status.SUCCESS);
                case "Fail" -> map(Status.FAILURE, Status.FAILURE);
                case "Repeat" -> loop(Status.FAILURE, Status.FAILURE, Status.SUCCESS);
                case "Retry" -> loop(Status.SUCCESS, Status.SUCCESS, Status.FAILURE);
                case "Until" -> loop(Status.FAILURE, Status.SUCCESS, null);
                case "Timeout" -> now - since >= number("seconds") ? Status.FAILURE : child(0);
                case "Delay" -> now - since >= number("seconds") ? child(0) : Status.RUNNING;
                case "Wait" -> now - since >= number("seconds") ? Status.SUCCESS : Status.RUNNING;
                case "Cooldown" -> cooldown();
                case "RunOnce" -> runOnce();
                case "Guard" -> now % number("period") != 0 ? child(0) : Status.FAILURE;
                case "Skip" -> !running && now % number("period") != 0 ? Status.SKIPPED : child(0);
                case "Limit" -> child(0);
                default -> node.type().startsWith("Act") ? action() : condition();
            };
        }

        Status child(int index) {
            return children.get(index).tick();
        }

        int number(String parameter) {
            Located given = node.parameter(parameter.equals("period") ? "if" : parameter);
            return given == null
                    ? -1
                    : Integer.parseInt(given.value().toString().replaceAll("time % | != 0", ""));
        }

        Status chain(int from, Status onward) {
            boolean allSkipped = !(running && node.type().startsWith("Memory"));
            for (count = from; count < children.size(); count++) {
                Status status = child(count);
                if (status != onward && status != Status.SKIPPED) {
                    return status;
                }
                allSkipped &= status == Status.SKIPPED;
            }
            return allSkipped ? Status.SKIPPED : onward;
        }

        Status ifElse() {
            Status test = child(0);
            if (test == Status.FAILURE) {
                children.get(1).halt();
                return children.size() == 3 ? child(2) : test;
            }
            return test == Status.SUCCESS ? child(1) : test;
        }

        Status parallel() {
            if (node.parameter("restart") != null) {
                Arrays.fill(results, null);
            }
            List<Status> all = Arrays.asList(results);
            for (int i = 0; i < results.length; i++) {
                if (results[i] == null || results[i] == Status.RUNNING) {
                    results[i] = child(i);
                    int present = results.length - Collections.frequency(all, Status.SKIPPED);
                    if (present == 0) {
                        return Status.SKIPPED;
                    }
                    if (Collections.frequency(all, Status.SUCCESS) >= Math.min(present, number("success"))) {
                        return Status.SUCCESS;
                    }
                    if (Collections.frequency(all, Status.FAILURE) >= Math.min(present, number("failure"))) {
                        return Status.FAILURE;
                    }
                }
            }
            return all.contains(Status.RUNNING) ? Status.RUNNING : Status.FAILURE;
        }

        Status map(Status onSuccess, Status onFailure) {
            Status status = child(0);
            return status == Status.SUCCESS ? onSuccess : status == Status.FAILURE ? onFailure : status;
        }

        Status loop(Status stopsOn, Status stopped, Status exhausted) {
            boolean mayStart = true;
            for (; count != number("times"); count++) {
                if (!children.get(0).running) {
                    if (!mayStart) {
                        return Status.RUNNING;
                    }
                    mayStart = number("times") > 0;
                }
                Status status = child(0);
                if (status == stopsOn || status == Status.RUNNING || status == Status.SKIPPED) {
                    return status == stopsOn ? stopped : status;
                }
            }
            return exhausted;
        }

        Status cooldown() {
            Status status = now < readyAt ? Status.FAILURE : child(0);
            readyAt = status == Status.SUCCESS ? now + number("seconds") : readyAt;
            return status;
        }

        Status runOnce() {
            if (remembered != null) {
                return node.parameter("skip") != null ? Status.SKIPPED : remembered;
            }
            Status status = child(0);
            remembered = status == Status.SUCCESS || status == Status.FAILURE ? status : null;
            return status;
        }

        Status condition() {
            log.add(node.type());
            return script.holds(node.type(), now) ? Status.SUCCESS : Status.FAILURE;
        }

        Status action() {
            if (!running) {
                if (!script.canStart(node.type(), now)) {
                    return Status.FAILURE;
                }
                for (Live on = this; on != null; on = on.parent) {
                    displaceSiblings(on);
                }
                log.add("+" + node.type());
            }
            log.add(node.type());
            return script.result(node.type(), now);
        }
    }
}
