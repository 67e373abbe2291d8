/** Start here: a {@link dev.tickwork.Scenario} defines a game, and a {@link dev.tickwork.Simulation} runs it. */
@NullMarked
package dev.tickwork;

import org.jspecify.annotations.NullMarked;
