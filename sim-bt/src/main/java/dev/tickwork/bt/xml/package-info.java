/** Reads our own XML. */
@NullMarked
package dev.tickwork.bt.xml;

import org.jspecify.annotations.NullMarked;
