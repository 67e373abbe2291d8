/** Waves of scripted enemies, against a ship that plays by itself. */
@NullMarked
package dev.tickwork.examples.shooter;

import org.jspecify.annotations.NullMarked;
