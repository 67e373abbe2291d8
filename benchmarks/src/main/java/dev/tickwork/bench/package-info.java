/**
 * Benchmarks against the peers. Each is a subcommand of {@link dev.tickwork.bench.Bench}, which lists its cases, and a
 * JMH class with the methods {@code ours} and {@code peer}.
 */
@NullMarked
package dev.tickwork.bench;

import org.jspecify.annotations.NullMarked;
