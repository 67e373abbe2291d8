/** A film lover who works and sleeps to afford the next film: one small tree, and the leaves that it needs. */
@NullMarked
package dev.tickwork.examples.cinema;

import org.jspecify.annotations.NullMarked;
