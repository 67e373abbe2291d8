/** What {@code tickwork sweep} measures in each example game, and in a scenario file. */
@NullMarked
package dev.tickwork.examples.experiments;

import org.jspecify.annotations.NullMarked;
