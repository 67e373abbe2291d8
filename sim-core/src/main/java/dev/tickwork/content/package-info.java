/** Turns files into trees of values that know their file and line, and collects the faults found in them. */
@NullMarked
package dev.tickwork.content;

import org.jspecify.annotations.NullMarked;
