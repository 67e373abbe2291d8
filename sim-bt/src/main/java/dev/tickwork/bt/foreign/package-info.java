/** What the readers of other libraries' trees have in common. */
@NullMarked
package dev.tickwork.bt.foreign;

import org.jspecify.annotations.NullMarked;
