/** Days, hours and nights, and the spawners that keep to them. */
@NullMarked
package dev.tickwork.calendar;

import org.jspecify.annotations.NullMarked;
