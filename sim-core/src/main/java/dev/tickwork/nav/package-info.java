/** Cheapest paths, regions and flow fields over a grid, and the plugin that finds routes for agents. */
@NullMarked
package dev.tickwork.nav;

import org.jspecify.annotations.NullMarked;
