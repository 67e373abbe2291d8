/** Health, damage and death. */
@NullMarked
package dev.tickwork.combat;

import org.jspecify.annotations.NullMarked;
