/** Two factions of monsters that share one tree, and differ only in how they search. */
@NullMarked
package dev.tickwork.examples.siege;

import org.jspecify.annotations.NullMarked;
