/** Random settings, grammars and dungeons for property tests. To use it, add jqwik to your own test dependencies. */
@NullMarked
package dev.tickwork.dungeon.testing;

import org.jspecify.annotations.NullMarked;
