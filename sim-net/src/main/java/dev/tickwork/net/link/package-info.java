/**
 * Connections over datagrams: a handshake, reliable and unreliable channels, and a simulated link. Nothing here starts a
 * thread, reads a clock or is safe to share between threads. Every {@code now} is the caller's time in nanoseconds, from
 * any origin. Traffic is not encrypted.
 */
@NullMarked
package dev.tickwork.net.link;

import org.jspecify.annotations.NullMarked;
