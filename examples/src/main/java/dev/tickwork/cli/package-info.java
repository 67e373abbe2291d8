/** The {@code tickwork} command line. */
@NullMarked
package dev.tickwork.cli;

import org.jspecify.annotations.NullMarked;
