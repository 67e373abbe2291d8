/** Health, teams, damage, weapons, projectiles, blasts, death and respawning. */
@NullMarked
package dev.tickwork.combat;

import org.jspecify.annotations.NullMarked;
