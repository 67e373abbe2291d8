package dev.tickwork.combat;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;

/**
 * How far a blast reaches, and how much it hurts.
 *
 * @param radius in cells, to the centres of its victims; above 0
 * @param damage at the blast's centre; not negative
 * @param falloff the part of the damage that is lost on the way to the rim, from 0 to 1
 */
public record Blast(float radius, float damage, float falloff) {
    public Blast {
        if (!(radius > 0 && radius <= Space.MAX_COORDINATE)) {
            throw new IllegalArgumentException("radius must be above 0 and at most a billion, got " + radius);
        }
        Combat.checkRange("damage", damage, Float.MAX_VALUE);
        Combat.checkRange("falloff", falloff, 1);
    }

    /** One that hurts as much at the rim as at the centre. */
    public Blast(float radius, float damage) {
        this(radius, damage, 0);
    }

    static Blast read(Node blast) {
        return new Blast(
                blast.get("radius").number(0.001f, Space.MAX_COORDINATE),
                blast.get("damage").notNegative(),
                blast.get("falloff").or(0).number(0, 1));
    }

    float damageAt(float distance) {
        return damage * (1 - falloff * Math.min(1, distance / radius));
    }
}
