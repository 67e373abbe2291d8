package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.state.Entity;
import org.junit.jupiter.api.Test;

class ServingTest {
    private static final String DINING_ROOM = """
            {stats: {meals: {}},
             prefabs: {
               table: {offers: {sit: {score: 1, duration: 600}}},
               guest: {speed: 2, mind: sit, stats: {meals: 0},
                       offers: {serve: {score: 1, duration: 1, if: "load != none", onFinish: "object.take(load)"}}},
               dish: {},
               stove: {offers: {cook: {score: 1, duration: 3, if: "load == none && count('dish') == 0", onFinish: "make('dish')"}}},
               waiter: {speed: 2, mind: wait}},
             trees: {sit: {class: MeetNeeds, interaction: sit},
                     wait: {class: MemorySelector, children: [
                        {class: MeetNeeds, interaction: serve}, {class: MeetNeeds, interaction: cook}]}},
             entities: [{prefab: table, at: [9, 0]}, {prefab: guest, at: [9, 2]},
                        {prefab: stove, at: [0, 2]}, {prefab: waiter, at: [0, 0]}]}""";

    private Simulation sim;
    private int guest;
    private int waiter;

    private void playAMinute(boolean whileBusy) {
        sim = Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects())
                .json(DINING_ROOM)
                .set("prefabs.guest.offers.serve.whileBusy", whileBusy)
                .build()
                .start(1);
        guest = Entity.slot(sim.entities("guest")[0]);
        waiter = Entity.slot(sim.entities("waiter")[0]);
        try (SyncTest test = new SyncTest(sim)) {
            assertThat(test.step(1800)).isEmpty();
        }
    }

    @Test
    void aSeatedGuestIsHandedTheDishAndStaysSeated() {
        playAMinute(true);

        assertThat(sim.get(Carrying.class).load(guest)).isEqualTo(Entity.slot(sim.entities("dish")[0]));
        assertThat(sim.get(Carrying.class).load(waiter)).isEqualTo(-1);
        assertThat(sim.get(Claims.class).activity(guest)).isEqualTo("sit");
        assertThat(sim.get(Choices.class).whyNot(waiter, guest)).containsEntry("serve", "its \"if\" is false");
    }

    @Test
    void aLeafFindsAnInteractionHoweverItsAccentIsEncoded() {
        Tavern tavern = new Tavern("""
                {'prefabs': {'pot': {'offers': {'caf\u00e9': {}}}}, 'trees': {'guest': {'interaction': 'CAFE\u0301'}},
                 'entities': [{'prefab': 'guest'}, {'prefab': 'pot'}]}""");

        tavern.play(1);

        assertThat(tavern.story()).contains("caf\u00e9");
    }

    @Test
    void otherwiseHeIsLeftAloneAndTheReasonSaysHowToChangeThat() {
        playAMinute(false);

        assertThat(sim.get(Carrying.class).load(guest)).isEqualTo(-1);
        assertThat(sim.get(Choices.class).whyNot(waiter, guest).get("serve")).contains("whileBusy");
        assertThat(sim.get(Choices.class)
                        .whyNot(waiter, Entity.slot(sim.entities("table")[0]))
                        .get("sit"))
                .contains("taken");
    }
}
