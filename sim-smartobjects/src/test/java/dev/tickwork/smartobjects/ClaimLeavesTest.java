package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.state.Entity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClaimLeavesTest {
    private static Tavern whoseGuestsDo(String steps, String prefabs) {
        return new Tavern("""
                {'blackboard': {'choice': {'type': 'entity'}}, 'prefabs': {%s},
                 'trees': {'guest': {'class': 'MemorySequence', 'children': [%s, {'class': 'Wait'}]}}}""".formatted(prefabs, steps));
    }

    @Test
    void chooseNamesTheObjectWithoutClaimingItAndFailsWhileThereIsNone() {
        Tavern tavern =
                whoseGuestsDo("{'class': 'Choose', 'into': 'choice'}, {'class': 'Set', 'do': 'gold = choice.x'}", "");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.play(2);
        assertThat(tavern.sim.stat(guest, "gold")).isZero();

        tavern.sim.spawn("pie", 7, 0);
        tavern.play(2);

        assertThat(tavern.sim.stat(guest, "gold")).isEqualTo(7);
        assertThat(tavern.claimsOf(guest)).isEmpty();
    }

    @Test
    void aClaimFromAKeyFollowsTheKeyThoughAnotherObjectIsNearer() {
        Tavern tavern = new Tavern(
                "{'blackboard': {'choice': {'type': 'entity'}}, 'trees': {'guest': {'class': 'Claim', 'object': 'choice'}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        int near = Entity.slot(tavern.sim.spawn("pie", 1, 0));
        int far = Entity.slot(tavern.sim.spawn("pie", 30, 0));
        tavern.play(1);
        assertThat(tavern.claimsOf(guest)).as("while the key is empty").isEmpty();

        for (int pie : new int[] {far, near}) {
            tavern.sim.get(Blackboard.class).entity("choice").set(Entity.slot(guest), pie);
            tavern.play(1);
            assertThat(tavern.claimsOf(guest)).containsExactly(pie);
        }
    }

    @Test
    void aNewClaimTakesThePlaceOfAllEarlierOnes() {
        Tavern tavern = whoseGuestsDo(
                "{'class': 'Claim', 'tag': ['pie', 'well']}, {'class': 'Claim', 'tag': 'bed'}",
                "'bed': {'offers': {'sleep': {}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 5, 0);
        tavern.sim.spawn("well", 6, 0);
        long bed = tavern.sim.spawn("bed", 7, 0);

        tavern.play(1);

        assertThat(tavern.claimsOf(guest)).containsExactly(Entity.slot(bed));
    }

    @Test
    void anAgentsOwnClaimOnTheLastSeatAndTheLastSliceDoesNotKeepHimFromClaimingAgain() {
        Tavern tavern = whoseGuestsDo(
                "{'class': 'Claim'}, {'class': 'Claim'}, {'class': 'Set', 'do': 'gold = time'}",
                "'pie': {'usePoints': [[1, 0]], 'stats': {'gold': 1}, 'offers': {'eat': {'stock': 'gold'}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 5, 0);

        tavern.play(0.5);

        assertThat(tavern.sim.stat(guest, "gold")).isPositive();
    }

    @Test
    void releasingOrStoppingTheMindFreesThePlaceForTheNextAgent() {
        Tavern tavern =
                whoseGuestsDo("{'class': 'Claim'}, {'class': 'Wait', 'seconds': 3}, {'class': 'ReleaseClaims'}", "");
        tavern.sim.spawn("pie", 5, 0);
        long first = tavern.sim.spawn("guest", 0, 0);
        long second = tavern.sim.spawn("guest", 0, 2);
        tavern.play(2);
        assertThat(tavern.claimsOf(second)).isEmpty();

        tavern.play(2.5);
        assertThat(tavern.claimsOf(first)).isEmpty();
        assertThat(tavern.claimsOf(second)).hasSize(1);

        tavern.sim.send(new SuspendMind(second));
        tavern.sim.step();
        assertThat(tavern.claimsOf(second)).isEmpty();
    }

    @Test
    void aBranchThatTakesOverKeepsItsNewClaimWhenTheOldErrandIsHalted() {
        Tavern tavern = new Tavern("""
                {'trees': {'guest': {'class': 'Selector', 'children': [
                  {'class': 'Guard', 'if': 'time > 1', 'children': [{'class': 'MemorySequence', 'children': [
                    {'class': 'Claim', 'tag': 'well'}, {'class': 'GoToClaim'}, {'class': 'UseClaim'}, {'class': 'Wait'}]}]},
                  {'class': 'MeetNeeds'}]}}}""");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 30, 0);
        long well = tavern.sim.spawn("well", -3, 0);

        tavern.play(1.1);
        assertThat(tavern.claimsOf(guest)).containsExactly(Entity.slot(well));
        assertThat(tavern.sim.x(guest)).as("he has turned round at once").isLessThan(2.9f);
    }

    @Test
    void anAgentHoldsFourClaimsAndNoMore() {
        String four = "'pie', 'pie', 'pie', 'pie'";
        Tavern tavern = whoseGuestsDo("{'class': 'Claim', 'tag': [" + four + "]}", "");
        long guest = tavern.sim.spawn("guest", 0, 0);
        IntStream.range(0, 4).forEach(i -> tavern.sim.spawn("pie", 5, i));
        tavern.play(1);

        assertThat(tavern.claimsOf(guest)).hasSize(4).doesNotHaveDuplicates();
        assertThatThrownBy(() -> whoseGuestsDo("{'class': 'Claim', 'tag': [" + four + ", 'pie']}", ""))
                .hasMessageContaining("at most 4 claims");
    }

    @Test
    void theObjectInUseComesBeforeTheFirstThatWasClaimed() {
        Tavern tavern = whoseGuestsDo(
                "{'class': 'Claim', 'tag': ['pie', 'well']}, {'class': 'GoToClaim', 'tag': 'well'}, {'class': 'UseClaim', 'tag': 'well'}",
                "");
        int guest = Entity.slot(tavern.sim.spawn("guest", 0, 0));
        int pie = Entity.slot(tavern.sim.spawn("pie", 9, 0));
        int well = Entity.slot(tavern.sim.spawn("well", -4, 0));
        Claims claims = tavern.sim.get(Claims.class);

        tavern.play(0.5);
        assertThat(claims.objectOf(guest)).isEqualTo(pie);
        assertThat(claims.activity(guest)).isNull();

        tavern.play(1.5);
        assertThat(claims.objectOf(guest)).isEqualTo(well);
        assertThat(claims.activity(guest)).isEqualTo("drink");
    }

    @Test
    void aUseThatIsCutShortFailsItsLeaf() {
        Tavern tavern = whoseGuestsDo(
                "{'class': 'Claim'}, {'class': 'UseClaim'}, {'class': 'Set', 'do': 'gold = 1'}",
                "'pie': {'offers': {'eat': {'while': 'time < 1'}}}");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 0, 0);

        tavern.play(3);

        assertThat(tavern.story()).containsExactly("~eat");
        assertThat(tavern.sim.stat(guest, "gold")).isZero();
    }

    @Test
    void anObjectBehindAWallIsNotUsedThoughItIsWithinReach() {
        Tavern tavern = new Tavern("""
                {'map': ['..#..'], 'prefabs': {'pie': {'radius': 1}}, 'trees': {'guest': {'class': 'MeetNeeds'}}}""");
        long guest = tavern.sim.spawn("guest", 1.5f, 0.5f);
        tavern.sim.spawn("pie", 3.2f, 0.5f);

        tavern.play(3);

        assertThat(tavern.story()).isEmpty();
        assertThat(tavern.claimsOf(guest)).isEmpty();
    }

    @Test
    void haltingTheWalkStopsTheAgentAndFreesHisClaim() {
        Tavern tavern = new Tavern("""
                {'trees': {'guest': {'class': 'Guard', 'if': 'time < 1', 'children': [
                  {'class': 'Sequence', 'children': [{'class': 'Claim'}, {'class': 'GoToClaim'}]}]}}}""");
        long guest = tavern.sim.spawn("guest", 20, 0);
        tavern.sim.spawn("pie", 0, 0);

        tavern.play(2);

        assertThat(tavern.sim.x(guest)).isCloseTo(17, within(0.3f));
        assertThat(tavern.claimsOf(guest)).isEmpty();
    }

    @Test
    void aClaimIsNotUsedFromAfar() {
        Tavern tavern = whoseGuestsDo("{'class': 'Claim'}, {'class': 'UseClaim'}", "");
        tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 5, 0);

        tavern.play(1);

        assertThat(tavern.story()).isEmpty();
    }

    @Test
    void whenOneClaimIsLostOnTheWayTheOthersGoToo() {
        Tavern tavern =
                whoseGuestsDo("{'class': 'Claim', 'tag': ['pie', 'well']}, {'class': 'GoToClaim', 'tag': 'pie'}", "");
        long guest = tavern.sim.spawn("guest", 0, 0);
        long pie = tavern.sim.spawn("pie", 20, 0);
        tavern.sim.spawn("well", -20, 0);
        tavern.play(1);
        assertThat(tavern.claimsOf(guest)).hasSize(2);

        tavern.sim.send(new Remove(pie));
        tavern.play(1);

        assertThat(tavern.claimsOf(guest)).isEmpty();
    }

    @Test
    void aClaimThatIsNeverFollowedUpLapses() {
        Tavern tavern = whoseGuestsDo("{'class': 'Claim', 'hold': 2}", "");
        long guest = tavern.sim.spawn("guest", 0, 0);
        tavern.sim.spawn("pie", 5, 0);
        tavern.play(1.9);
        assertThat(tavern.claimsOf(guest)).hasSize(1);

        tavern.play(0.3);
        assertThat(tavern.claimsOf(guest)).isEmpty();
    }

    @Test
    void aUsePointThatIsWalledOffIsPassedOverForAFartherOne() {
        Tavern tavern = new Tavern(
                "{'map': ['...#.', '...#.', '...##', '.....'], 'prefabs': {'pie': {'usePoints': [[1, 0], [-3, 3]]}}}");
        tavern.sim.spawn("guest", 2.5f, 0.5f);
        tavern.sim.spawn("pie", 3.5f, 0.5f);

        tavern.play(5);

        assertThat(tavern.story()).containsExactly("eat");
    }
}
