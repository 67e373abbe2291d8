/** One simulation shared by peers that exchange only their commands. Start at {@link dev.tickwork.net.rollback.Session}. */
@NullMarked
package dev.tickwork.net.rollback;

import org.jspecify.annotations.NullMarked;
