/** A mage who eats, drinks, sleeps and learns magic in a village that enemies visit at night. */
@NullMarked
package dev.tickwork.examples.village;

import org.jspecify.annotations.NullMarked;
