/** Ways to look at any simulation: in a browser with {@code Inspector}, and in files with {@code Pictures}. */
@NullMarked
package dev.tickwork.tools.inspector;

import org.jspecify.annotations.NullMarked;
