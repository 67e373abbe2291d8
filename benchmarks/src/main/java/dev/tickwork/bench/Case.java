package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/**
 * One piece of work to time on both sides.
 *
 * @param name its kind and size, as in {@code avoidance/1000}
 * @param benchmark a JMH class with the methods {@code ours} and {@code peer}, unless the command measures otherwise
 * @param parameters values for the class's {@code @Param} fields
 * @param items what the work is counted in, as in {@code paths}
 * @param itemsPerCall how many of them one call of either method deals with
 */
record Case(String name, Class<?> benchmark, Map<String, ?> parameters, String items, int itemsPerCall) {
    /** The name without the size. */
    String kind() {
        return name.substring(0, name.indexOf('/'));
    }

    int number(String parameter) {
        return (Integer) requireNonNull(parameters.get(parameter));
    }
}
