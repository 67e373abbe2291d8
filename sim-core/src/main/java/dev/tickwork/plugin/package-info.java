/** How a game, and each built-in feature, adds to the engine. */
@NullMarked
package dev.tickwork.plugin;

import org.jspecify.annotations.NullMarked;
