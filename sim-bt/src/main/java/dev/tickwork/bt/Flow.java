package dev.tickwork.bt;

import com.google.common.collect.ImmutableList;
import dev.tickwork.logic.Status;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The built-in nodes that need no state of their own, and so compile into jumps between steps. */
enum Flow {
    SEQUENCE(1, Integer.MAX_VALUE, "", "Sequence"),
    SELECTOR(1, Integer.MAX_VALUE, "", "Selector"),
    MEMORY_SEQUENCE(1, Integer.MAX_VALUE, "", "MemorySequence"),
    MEMORY_SELECTOR(1, Integer.MAX_VALUE, "", "MemorySelector"),
    IF_ELSE(2, 3, "", "IfElse", "AOtherwiseB"),
    INVERT(1, 1, "", "Invert"),
    SUCCEED(0, 1, "", "Succeed"),
    FAIL(0, 1, "", "Fail"),
    GUARD(1, 1, "if", "Guard"),
    CHECK(0, 0, "if", "Check"),
    SET(0, 0, "do", "Set");

    final int leastChildren;
    final int mostChildren;
    final ImmutableList<String> parameters;
    final ImmutableList<String> spellings;

    Flow(int leastChildren, int mostChildren, String parameter, String... spellings) {
        this.leastChildren = leastChildren;
        this.mostChildren = mostChildren;
        this.parameters = parameter.isEmpty() ? ImmutableList.of() : ImmutableList.of(parameter);
        this.spellings = ImmutableList.copyOf(spellings);
    }

    static @Nullable Flow named(String type) {
        return Arrays.stream(values())
                .filter(flow -> flow.spellings.stream().anyMatch(type::equalsIgnoreCase))
                .findFirst()
                .orElse(null);
    }

    /** For a sequence or selector, the status on which it goes on to its next child; otherwise null. */
    @Nullable
    Status onward() {
        return this == SEQUENCE || this == MEMORY_SEQUENCE
                ? Status.SUCCESS
                : this == SELECTOR || this == MEMORY_SELECTOR ? Status.FAILURE : null;
    }

    boolean resumes() {
        return this == MEMORY_SEQUENCE || this == MEMORY_SELECTOR;
    }

    /** How it ends when the last thing to run in it ends with this status. */
    Status outcome(Status last) {
        Status onward = onward();
        if (last == Status.RUNNING || last == Status.SKIPPED) {
            return last == Status.SKIPPED && onward != null ? onward : last;
        }
        return switch (this) {
            case INVERT -> last == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
            case SUCCEED -> Status.SUCCESS;
            case FAIL -> Status.FAILURE;
            default -> last;
        };
    }
}
