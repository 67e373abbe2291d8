/** Cells, maps and lines of sight; and where entities are, and who is near whom. */
@NullMarked
package dev.tickwork.grid;

import org.jspecify.annotations.NullMarked;
