package dev.tickwork.bench;

import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * One use of a feature, at two sizes.
 *
 * @param item what its size counts, and one call deals with that many of
 * @param prepare makes the input of a size, and returns the call to time
 */
record Workload(String name, String item, int small, int large, IntFunction<Supplier<?>> prepare) {}
