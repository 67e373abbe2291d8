/** Dungeons that can always be finished: a lock-and-key layout of rooms, each filled by a grammar. */
@NullMarked
package dev.tickwork.dungeon;

import org.jspecify.annotations.NullMarked;
