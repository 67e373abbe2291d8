/** Shortest paths over a grid, and the regions that say at once when there is none. */
@NullMarked
package dev.tickwork.nav;

import org.jspecify.annotations.NullMarked;
