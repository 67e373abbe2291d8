/** The one store of named columns that holds everything that changes; and its snapshots and hash. */
@NullMarked
package dev.tickwork.state;

import org.jspecify.annotations.NullMarked;
