/** Health, teams, damage, projectiles and death. */
@NullMarked
package dev.tickwork.combat;

import org.jspecify.annotations.NullMarked;
