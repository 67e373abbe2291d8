package dev.tickwork.examples.arena;

import static java.util.Objects.requireNonNull;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentSource;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Condition;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.net.Client;
import dev.tickwork.plugin.Host;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Dice;
import dev.tickwork.world.World;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Plays through a {@link Client}, and knows only what that is sent. Its tree, in {@code bot.json}, runs in a simulation
 * of its own, once before each of the client's ticks.
 */
public final class Bot {
    private static final Scenario MIND = Scenario.builder()
            .use(new BehaviorTrees(), Bot::offerLeaves)
            .load(ContentSource.beside(Bot.class), "bot.json")
            .build();

    private final Client client;
    private final Avatar avatar;
    private final Simulation mind;
    private boolean isPlaying = true;

    /** Takes over the client's inputs and its {@code beforeTick}. Bots on one map may share a pathfinder. */
    public Bot(Client client, Pathfinder paths, long seed) {
        this.client = client;
        avatar = new Avatar(client, paths);
        mind = MIND.start(seed);
        mind.get(Host.class).attach(avatar);
        client.beforeTick(this::think);
    }

    /** With a pathfinder of its own. */
    public Bot(Client client, long seed) {
        this(
                client,
                new Pathfinder(
                        requireNonNull(client.simulation().get(Space.class).grid())),
                seed);
    }

    public Client client() {
        return client;
    }

    /** While it does not play, it stands still and holds its fire. */
    public void play(boolean on) {
        isPlaying = on;
    }

    /** Tells of each grenade command that the client has taken to send. */
    void onThrow(Consumer<ThrowGrenade> listener) {
        avatar.onThrow = listener;
    }

    private void think() {
        avatar.letGo();
        if (isPlaying) {
            mind.step();
        }
    }

    private static void offerLeaves(Setup setup) {
        Host host = setup.require(Host.class);
        Supplier<Avatar> avatar = () -> host.get(Avatar.class);
        World world = setup.world();
        Dice goals = world.dice("goals");
        setup.condition("IsAlive", slot -> avatar.get().isAlive());
        setup.condition("ThrowGrenade", slot -> avatar.get().throwGrenade());
        setup.effect("HoldTrigger", slot -> avatar.get().holdTrigger());
        setup.effect("LookAhead", slot -> avatar.get().lookAhead());
        leaf(setup, "SeeEnemy", "within", cells -> slot -> avatar.get().seeEnemy(cells));
        leaf(setup, "FleeGrenade", "within", cells -> slot -> avatar.get().fleeGrenade(cells));
        leaf(setup, "Prowl", "within", cells -> slot -> avatar.get().roam(cells, goals.bits(slot)));
        // The hand sways from side to side about once a second.
        leaf(
                setup,
                "AimAtEnemy",
                "sway",
                degrees -> slot -> avatar.get().aimAtEnemy(degrees * StrictMath.sin(world.tick() / 10.0)));
    }

    private static void leaf(Setup setup, String name, String parameter, Function<Float, Condition> maker) {
        setup.leaf(name, use -> maker.apply(use.get(parameter).notNegative()));
    }
}
