/** A top-down shooter for a server and its clients, with bots that play it by behaviour tree. */
@NullMarked
package dev.tickwork.examples.arena;

import org.jspecify.annotations.NullMarked;
