package dev.tickwork.bt.script;

/** Event: a script fired a weapon, whether or not the content gives that number a projectile. */
public record WeaponFired(long entity, int weapon) {}
