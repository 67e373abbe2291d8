/** What the tools and the command line share. It is not exported. */
@NullMarked
package dev.tickwork.tools;

import org.jspecify.annotations.NullMarked;
