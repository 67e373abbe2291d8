package dev.tickwork.combat;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Store;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Flies the entities that have {@code "projectile"} the way they face, until they strike something or are spent. */
final class Projectiles {
    private static final float MIN_SPEED = 0.001f;
    private static final float MAX_SPEED = 1_000_000;

    /** A stride is a tick's flight. A life need not be whole ticks, so that a range is the same at any tick rate. */
    private record Kind(
            float stride,
            double lifeTicks,
            float damage,
            Component victims,
            @Nullable Blast blast) {}

    private final World world;
    private final Space space;
    private final Combat combat;
    private final Teams teams;
    private final Component mortals;
    private final Trait<Kind> kinds;
    private final EntityColumn owner;
    private final IntColumn age;
    private final Flight flight;
    private final Blasts blasts;
    private final Cover cover;
    private final Queue<Launch> spareLaunches = new ArrayDeque<>();

    Projectiles(Setup setup, Combat combat, Teams teams, Blasts blasts) {
        this.blasts = blasts;
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.teams = teams;
        cover = new Cover(space);
        mortals = setup.stat("health").holders();
        kinds = setup.trait("projectile", (prefab, projectile) -> read(projectile));
        owner = kinds.holders().entities("owner");
        age = kinds.holders().ints("age", 0);
        flight = Flight.ofDiscs(space, mortals, this::canHit);
        setup.system("projectiles", Phase.COMBAT, kinds.holders(), this::flyAll);
    }

    private Kind read(Node projectile) {
        double stride = (double) projectile.get("speed").number(MIN_SPEED, MAX_SPEED) / world.tickRate();
        Node range = projectile.get("range");
        Node lifetime = projectile.get("lifetime");
        Node hurts = projectile.get("hurts");
        Node blast = projectile.get("blast");
        Node damage = projectile.get("damage");
        if (!range.isPresent() && !lifetime.isPresent()) {
            projectile.fault("a projectile must end; give a \"range\" in cells or a \"lifetime\" in seconds");
        }
        return new Kind(
                (float) stride,
                Math.min(
                        range.or(Float.MAX_VALUE).positive() / stride,
                        world.ticks(lifetime.or(Float.MAX_VALUE).positive())),
                (blast.isPresent() ? damage.or(0) : damage).notNegative(),
                hurts.isPresent() ? world.definitions().tag(hurts) : mortals,
                blast.isPresent() ? Blast.read(blast) : null);
    }

    /** How far a projectile flies in a tick. */
    float stride(Prefab prefab) {
        return requireNonNull(kinds.of(prefab)).stride;
    }

    void fire(int shooter, Prefab prefab, float dirX, float dirY) {
        checkArgument(kinds.of(prefab) != null, "the prefab %s has no \"projectile\"", prefab);
        Launch launch = spareLaunches.isEmpty() ? new Launch() : spareLaunches.remove();
        // A fragment belongs to whoever fired the shell.
        launch.firedBy = kinds.holders().has(shooter)
                ? owner.get(shooter)
                : world.store().handle(shooter);
        launch.team = teams.of(shooter);
        launch.x = space.x(shooter);
        launch.y = space.y(shooter);
        launch.aheadX = space.headingX(shooter);
        launch.aheadY = space.headingY(shooter);
        launch.dirX = dirX;
        launch.dirY = dirY;
        world.spawn(prefab, launch.place, launch.aim);
    }

    /** What a shot takes from its shooter, who may be gone when it appears. Used again, so that firing makes no garbage. */
    private final class Launch {
        final IntConsumer place = this::place;
        final IntConsumer aim = this::aim;
        long firedBy;
        Teams.@Nullable Team team;
        float x;
        float y;
        float aheadX;
        float aheadY;
        float dirX;
        float dirY;

        private void place(int slot) {
            space.giveBody(slot, x, y);
        }

        private void aim(int slot) {
            owner.set(slot, firedBy);
            space.face(slot, aheadX, aheadY);
            space.face(slot, dirX, dirY);
            if (team != null) {
                teams.join(slot, team);
            }
            spareLaunches.add(this);
        }
    }

    private boolean canHit(int slot, int other) {
        return other != owner.slot(slot) && kinds.get(slot).victims.has(other) && combat.canHurt(slot, other);
    }

    private void flyAll(Slots slots) {
        if (slots.first() >= 0) {
            flight.prepare();
        }
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (!world.isLeaving(slot)) {
                fly(slot, kinds.get(slot));
            }
        }
    }

    private void fly(int slot, Kind kind) {
        float dx = space.headingX(slot) * kind.stride;
        float dy = space.headingY(slot) * kind.stride;
        double ticksLeft = kind.lifeTicks - age.get(slot);
        boolean struck = flight.cast(slot, dx, dy, (float) Math.min(1, ticksLeft));
        float fromX = space.x(slot);
        float fromY = space.y(slot);
        float x = fromX + dx * flight.flown;
        float y = fromY + dy * flight.flown;
        boolean isInWorld = Space.isPoint(x, y);
        if (isInWorld) {
            space.move(slot, x, y);
        }
        age.add(slot, 1);
        if (struck) {
            strike(slot, flight.victim, kind.damage);
        }
        if (struck || ticksLeft <= 1 || !isInWorld) {
            world.remove(slot);
            if (kind.blast != null) {
                explode(slot, kind.blast, fromX, fromY);
            }
        }
    }

    /** On the very face of a wall, a blast would be smothered by it, so it is drawn back along the last flight. */
    private void explode(int slot, Blast blast, float fromX, float fromY) {
        float x = space.x(slot);
        float y = space.y(slot);
        float flown = space.distance(slot, fromX, fromY);
        for (float back = Discs.TOLERANCE;
                cover.toWall(fromX, fromY, x, y) <= 1 && (x != fromX || y != fromY);
                back *= 2) {
            float part = Math.max(0, 1 - back / flown);
            x = fromX + (space.x(slot) - fromX) * part;
            y = fromY + (space.y(slot) - fromY) * part;
        }
        blasts.setOff(blast, x, y, kinds.get(slot).victims, slot, owner.get(slot));
    }

    private void strike(int slot, int victim, float damage) {
        if (world.events().isHeard(Impact.class)) {
            Store store = world.store();
            String prefab = String.valueOf(world.prefabOf(slot));
            world.events()
                    .emit(new Impact(store.handle(slot), prefab, store.handle(victim), space.x(slot), space.y(slot)));
        }
        if (victim >= 0 && (damage > 0 || kinds.get(slot).blast == null)) {
            combat.strike(victim, damage, owner.get(slot));
        }
    }
}
