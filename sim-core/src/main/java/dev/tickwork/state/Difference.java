package dev.tickwork.state;

/**
 * One place where two states disagree.
 *
 * @param column a column's name, or a component's if only one state has it for this entity
 */
public record Difference(long entity, String column, String first, String second) {
    @Override
    public String toString() {
        return "entity " + Entity.describe(entity) + ", " + column + ": " + first + " against " + second;
    }
}
