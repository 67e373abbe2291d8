package dev.tickwork.tools.sweep;

/**
 * A run that is yet to be played.
 *
 * @param row its place in the sweep, from 0
 */
record Job(int row, Recipe recipe, long seed) {}
