/** Moving agents: routes, steering and avoidance, orders from outside, and the leaves that use them. */
@NullMarked
package dev.tickwork.motion;

import org.jspecify.annotations.NullMarked;
