/** Moving agents: walking along routes, orders from outside, and the leaves that use them. */
@NullMarked
package dev.tickwork.motion;

import org.jspecify.annotations.NullMarked;
