/** A mage who eats, drinks and sleeps in a village that enemies visit at night. */
@NullMarked
package dev.tickwork.examples.village;

import org.jspecify.annotations.NullMarked;
