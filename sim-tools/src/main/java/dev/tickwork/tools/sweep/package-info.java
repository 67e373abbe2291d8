/** Plays a game over many seeds and a grid of content values, on all cores or on a cluster. */
@NullMarked
package dev.tickwork.tools.sweep;

import org.jspecify.annotations.NullMarked;
