package dev.tickwork.bt.script;

import dev.tickwork.combat.Combat;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.senses.Senses;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The table that turns a script's weapon numbers into projectiles. */
final class WeaponTable {
    private static final String DEFAULT = "default";
    private static final Neighbours.Filter ANY = (slot, other) -> true;

    /** A vector of length 1. */
    private record Direction(float x, float y) {
        static Direction of(Node degrees) {
            double angle = degrees.number(-360, 360) * Math.PI / 180;
            return new Direction((float) StrictMath.cos(angle), (float) StrictMath.sin(angle));
        }
    }

    /** {@code aim} gives the slot to aim at, or -1. */
    private record Weapon(
            @Nullable Prefab projectile,
            IntUnaryOperator aim,
            @Nullable Direction direction,
            List<Direction> spread) {}

    private final World world;
    private final Space space;
    private final @Nullable Combat combat;

    /** Sorted, with the weapon for each at the same index, so that a look-up boxes nothing. */
    private final int[] numbers;

    private final List<Weapon> numbered;
    private final @Nullable Weapon otherwise;

    WeaponTable(Setup setup, Node table) {
        world = setup.world();
        space = setup.space();
        combat = setup.find(Combat.class);
        Map<Integer, Weapon> byNumber = new TreeMap<>();
        for (Node entry : table.members()) {
            if (!Names.fold(entry.key()).equals(DEFAULT)
                    && byNumber.put(entry.name().integer(0, Integer.MAX_VALUE), read(setup, entry)) != null) {
                entry.name().fault("weapon " + entry.key() + " is given twice; remove one");
            }
        }
        numbers = byNumber.keySet().stream().mapToInt(Integer::intValue).toArray();
        numbered = List.copyOf(byNumber.values());
        otherwise = table.get(DEFAULT).isPresent() ? read(setup, table.get(DEFAULT)) : null;
    }

    void fire(int slot, int number) {
        if (world.events().isHeard(WeaponFired.class)) {
            world.events().emit(new WeaponFired(world.store().handle(slot), number));
        }
        int index = Arrays.binarySearch(numbers, number);
        Weapon weapon = index >= 0 ? numbered.get(index) : otherwise;
        if (combat == null || weapon == null || weapon.projectile == null) {
            return;
        }
        float x = weapon.direction == null ? space.headingX(slot) : weapon.direction.x;
        float y = weapon.direction == null ? space.headingY(slot) : weapon.direction.y;
        int target = weapon.aim.applyAsInt(slot);
        float distance = target < 0 ? 0 : space.distance(slot, target);
        if (distance > 0) {
            x = (space.x(target) - space.x(slot)) / distance;
            y = (space.y(target) - space.y(slot)) / distance;
        }
        for (int i = 0; i < weapon.spread.size(); i++) {
            Direction turn = weapon.spread.get(i);
            combat.fire(slot, weapon.projectile, x * turn.x - y * turn.y, x * turn.y + y * turn.x);
        }
    }

    private Weapon read(Setup setup, Node weapon) {
        Node projectile = weapon.get("projectile");
        Node direction = weapon.get("direction");
        if (combat == null) {
            projectile.fault("projectiles need Combat.PLUGIN; keep that plugin, or remove the weapons");
        }
        return new Weapon(
                combat == null ? null : combat.projectile(projectile),
                readAim(setup, weapon.get("aim")),
                direction.isPresent() ? Direction.of(direction) : null,
                weapon.get("spread").or(0).items().stream().map(Direction::of).collect(Collectors.toList()));
    }

    private IntUnaryOperator readAim(Setup setup, Node aim) {
        if (!aim.isPresent()) {
            return slot -> -1;
        }
        Senses senses = setup.find(Senses.class);
        if (senses != null && Names.fold(aim.text()).equals("target")) {
            return senses::target;
        }
        Neighbours tagged = space.neighbours(world.definitions().tag(aim));
        return slot -> tagged.nearest(slot, Float.POSITIVE_INFINITY, ANY);
    }
}
