/** The one store of named columns that holds everything that changes; and its snapshots, hash and upgrades. */
@NullMarked
package dev.tickwork.state;

import org.jspecify.annotations.NullMarked;
