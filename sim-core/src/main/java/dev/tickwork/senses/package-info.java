/** Sight, and the target that an agent has its eye on. */
@NullMarked
package dev.tickwork.senses;

import org.jspecify.annotations.NullMarked;
