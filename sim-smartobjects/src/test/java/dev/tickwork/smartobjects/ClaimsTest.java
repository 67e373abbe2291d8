package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Remove;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.SyncTest;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.SetCell;
import dev.tickwork.logic.Minds;
import dev.tickwork.logic.ReplaceMind;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Column;
import dev.tickwork.state.Entity;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimsTest {
    private static final String SMITHY = """
            {'prefabs': {'anvil': {'offers': {'forge': {'duration': 1}}}, 'hammer': {'offers': {'fetch': {}}}},
             'trees': {'guest': {'class': 'MemorySequence', 'children': [
               {'class': 'Claim', 'tag': ['anvil', 'hammer'], 'hold': 3},
               {'class': 'GoToClaim', 'tag': 'hammer'}, {'class': 'UseClaim', 'tag': 'hammer'},
               {'class': 'Wait', 'seconds': 'gold'},
               {'class': 'GoToClaim'}, {'class': 'UseClaim'}, {'class': 'Wait'}]}}}""";

    @Test
    void severalClaimsAreTakenAllOrNone() {
        Tavern tavern = new Tavern(SMITHY);
        long smith = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("anvil", 5, 0);
        tavern.play(2);
        assertThat(tavern.claimsOf(smith)).isEmpty();
        tavern.sim.spawn("hammer", -5, 0);
        tavern.play(1.2);
        assertThat(tavern.claimsOf(smith)).hasSize(2);
        tavern.play(8);
        assertThat(tavern.story()).containsExactly("fetch", "forge");
    }

    @Test
    void aBenchToWaitOnDoesNotCostAnyoneHisTurn() {
        Tavern tavern = new Tavern(
                "{'needs': {'hunger': {'decay': 0.5, 'criticalBelow': 0.9}}, 'prefabs': {'bench': {'offers': {'sit': {'score': 0.01, 'duration': 4, 'users': 9}}}}}");
        IntStream.range(0, 5).forEach(i -> tavern.sim.spawn("guest", i, 0));
        tavern.sim.spawn("pie", 0, 3);
        tavern.sim.spawn("bench", 0, -3);
        tavern.play(120);
        assertThat(tavern.ended.stream()
                        .filter(end -> end.interaction().equals("eat"))
                        .map(InteractionEnded::user)
                        .distinct())
                .hasSize(5);
    }

    @Test
    void theStepsWorkUnderASequenceAndFindASetWhereTagsOverlap() {
        Tavern tavern = new Tavern("""
            {'prefabs': {'pie': {'tags': 'food'}, 'well': {'tags': 'food'}}, 'trees': {'guest': {'class': 'Sequence', 'children': [
              {'class': 'Claim', 'tag': ['food', 'pie']}, {'class': 'GoToClaim', 'tag': 'pie'}, {'class': 'UseClaim', 'tag': 'pie'},
              {'class': 'Set', 'do': 'gold += 1'}]}}}""");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 2, 0);
        tavern.sim.spawn("well", 30, 0);
        tavern.play(3);
        assertThat(tavern.sim.stat(guest, "gold")).isEqualTo(1);
    }

    @Test
    void aCoinThatIsTakenPaysOnce() {
        Tavern tavern =
                new Tavern("{'prefabs': {'pie': {'offers': {'eat': {'users': 3, 'onFinish': 'remove(object)'}}}}}");
        IntStream.range(0, 3).forEach(i -> tavern.sim.spawn("guest", 0, 0));
        tavern.sim.spawn("pie", 0, 0);
        tavern.play(3);
        assertThat(tavern.story()).containsExactly("eat", "~eat", "~eat");
    }

    @Test
    void aClaimThatNoLeafAttendsToLapses() {
        Tavern tavern = new Tavern(SMITHY);
        long smith = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.send(new SetStat(smith, "gold", 100));
        tavern.sim.spawn("anvil", 5, 0);
        tavern.sim.spawn("hammer", 0, 0);
        tavern.play(2.5);
        assertThat(tavern.claimsOf(smith)).hasSize(1);
        tavern.play(1);
        assertThat(tavern.claimsOf(smith)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 2})
    void withOneSeatAndAHundredAgentsEveryoneGetsATurn(double seconds) {
        Tavern tavern =
                new Tavern("{'prefabs': {'pie': {'offers': {'eat': {'score': 1, 'duration': " + seconds + "}}}}}");
        IntStream.range(0, 100).forEach(i -> tavern.sim.spawn("guest", 2 * (i % 10) - 9, 2 * (i - i % 10) / 10f - 9));
        tavern.sim.spawn("pie", 0, 0);
        while (tavern.ended.size() < 210 && tavern.sim.tick() < 200_000) {
            tavern.sim.step();
        }
        assertThat(tavern.ended.stream().map(InteractionEnded::user).distinct()).hasSize(100);
    }

    @Property(seed = "1", tries = 25)
    void underDeathsRemovalsAndDoorsNoObjectIsOverfullAndNoClaimOutlivesItsAgent(@ForAll long seed) {
        Random random = new Random(seed);
        Tavern tavern = new Tavern(seed, """
                {'map': ['.....#.....', '...........', '.....#.....', '.....#.....', '...........'],
                 'needs': {'hunger': {'decay': 0.2}, 'thirst': {'decay': 0.3, 'criticalBelow': 0.1}},
                 'prefabs': {'guest': {'stats': {'health': 1}, 'tags': 'any'}, 'pie': {'tags': 'any'},
                   'well': {'tags': 'any', 'usePoints': [[0, 0], [0, 1], [1, 0]], 'offers': {'drink': {'users': 2, 'grants': 'hidden'}}},
                   'gossip': {'extends': 'guest', 'tags': ['guest', 'any'], 'offers': {'talk': {'score': 0.3, 'duration': 1}}},
                   'thief': {'extends': 'guest', 'tags': ['guest', 'any'], 'mind': 'thief'}},
                 'trees': {'thief': {'class': 'MemorySequence', 'children': [
                   {'class': 'Claim', 'tag': ['pie', 'well']}, {'class': 'GoToClaim'}, {'class': 'UseClaim'},
                   {'class': 'Set', 'do': 'drop(); take(nearest(`any`, 2))'}]}}}""");
        Simulation sim = tavern.sim;
        SyncTest sync = new SyncTest(sim);
        for (int round = 0; round < 150; round++) {
            long[] all = sim.entities("any");
            long someone = all.length == 0 ? 0 : all[random.nextInt(all.length)];
            sim.send(
                    switch (random.nextInt(10)) {
                        case 0 -> new Remove(someone);
                        case 1 -> new SetStat(someone, "health", 0);
                        case 2 ->
                            new SetCell(5, 1 + 3 * random.nextInt(2), random.nextBoolean() ? Cell.WALL : Cell.OPEN);
                        case 3 -> new MoveTo(someone, 1, 1);
                        case 4 -> new ReplaceMind(someone, "guest");
                        default ->
                            new Spawn(
                                    List.of("guest", "gossip", "thief", "pie", "well")
                                            .get(random.nextInt(5)),
                                    random.nextInt(11) + 0.5f,
                                    random.nextInt(4) + 0.5f);
                    });
            assertThat(sync.step(8)).isEmpty();
            Map<Integer, Integer> claimed = new HashMap<>();
            Arrays.stream(sim.entities("any"))
                    .forEach(agent -> Arrays.stream(tavern.claimsOf(agent))
                            .forEach(object -> claimed.merge(object, 1, Integer::sum)));
            World world = sim.get(World.class);
            claimed.forEach((object, users) -> assertThat(users)
                    .isLessThanOrEqualTo(world.prefabOf(object).name().equals("well") ? 2 : 1));
            Column booked = column(world, "offers.claimed0");
            for (long object : sim.entities("any")) {
                assertThat(((IntColumn) booked).get(Entity.slot(object)))
                        .isEqualTo(claimed.getOrDefault(Entity.slot(object), 0));
            }
        }
        Arrays.stream(sim.entities("any"))
                .filter(entity -> sim.get(Minds.class).nameOf(Entity.slot(entity)) != null)
                .forEach(agent -> sim.send(new Remove(agent)));
        sim.step();
        assertThat(sim.entities("inUse")).isEmpty();
        assertThat(Arrays.stream(sim.entities("any")))
                .noneMatch(left -> sim.get(Minds.class).isHeld(Entity.slot(left)));
    }

    private static Column column(World world, String name) {
        return world.store().components().stream()
                .flatMap(component -> component.columns().stream())
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
