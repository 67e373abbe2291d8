/** Behaviour trees. A tree is compiled once and shared by its agents, whose running state is in columns. */
@NullMarked
package dev.tickwork.bt;

import org.jspecify.annotations.NullMarked;
