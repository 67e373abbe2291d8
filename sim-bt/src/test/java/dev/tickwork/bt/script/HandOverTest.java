package dev.tickwork.bt.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.bt.Tree;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandOverTest {
    @ParameterizedTest
    @CsvSource({"10, 1", "10, 4", "30, 1", "30, 4", "60, 3"})
    void scriptsThatFollowEachOtherStillPlayThirtyCyclesASecond(int tickRate, int loop) {
        Tree once = Tree.leaf("RunScript").with("script", "step").with("times", 1);
        Simulation sim = Scenario.builder()
                .use(new BehaviorTrees(), new MovementScripts())
                .set("tickRate", tickRate)
                .set("scripts.scale", 1)
                .set("scripts.inline.step", "1,1,0,0,-1," + loop)
                .set("prefabs.drone.mind", "tree")
                .set("trees.tree", Tree.repeat(900, once))
                .build()
                .start(1);
        long drone = sim.spawn("drone", 0, 0);
        sim.step(tickRate);
        assertThat(sim.x(drone)).isEqualTo(30);
    }
}
