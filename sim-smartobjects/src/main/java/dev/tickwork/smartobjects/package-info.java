/** Needs that decay, and objects that advertise what they do for them. */
@NullMarked
package dev.tickwork.smartobjects;

import org.jspecify.annotations.NullMarked;
