/** The tick and what takes part in it: systems, commands, events, randomness, prefabs, stats and history. */
@NullMarked
package dev.tickwork.world;

import org.jspecify.annotations.NullMarked;
