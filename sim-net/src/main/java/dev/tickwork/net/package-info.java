/** A server that owns a simulation, and clients that see it. Start at {@link dev.tickwork.net.Replication}. */
@NullMarked
package dev.tickwork.net;

import org.jspecify.annotations.NullMarked;
