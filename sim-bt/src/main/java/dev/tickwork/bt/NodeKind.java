package dev.tickwork.bt;

import java.util.List;

/** What an editor needs to know of a class of node. A leaf has no children, and a decorator at most one. */
public record NodeKind(
        String name, int leastChildren, int mostChildren, boolean isCondition, List<String> parameters) {}
