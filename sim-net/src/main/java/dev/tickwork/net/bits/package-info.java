/** Values packed into as few bits as they need. It works with no simulation. */
@NullMarked
package dev.tickwork.net.bits;

import org.jspecify.annotations.NullMarked;
