package dev.tickwork.examples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Simulation;
import dev.tickwork.smartobjects.InteractionEnded;
import dev.tickwork.world.Spawned;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class ThousandDaysTest {
    private static final int MAGES = 2;

    private final Simulation sim = Village.builder().set("end", null).build().start(1);

    private int daysWithAMage;
    private int newcomers;
    private int uses;
    private int spawns;

    /** The first hundred days fill the caches. After them, 8 bytes kept for each spawn or each use would fail this. */
    @Test
    void aVillagePlaysAThousandDaysWithItsHeapAndItsSavesFlat() {
        sim.on(InteractionEnded.class, use -> uses++);
        sim.on(Spawned.class, spawned -> spawns++);

        int earlySave = largestSaveOfAHundredDays();
        long earlyHeap = liveHeap();
        int lateSave = 0;
        while (sim.tick() < 1000L * Scene.DAY) {
            lateSave = largestSaveOfAHundredDays();
        }
        long growth = liveHeap() - earlyHeap;
        System.out.printf(
                "%d days with a mage, %d newcomers, %d uses, %d spawns; heap %+d bytes; saves %d then %d bytes%n",
                daysWithAMage, newcomers, uses, spawns, growth, earlySave, lateSave);

        assertThat(daysWithAMage).isGreaterThan(990);
        assertThat(uses).isGreaterThan(10_000);
        assertThat(spawns).isGreaterThan(10_000);
        assertThat(growth).as("bytes of live heap gained since day 100").isLessThan(64 * 1024);
        assertThat(lateSave).isLessThan(earlySave * 11 / 10);
    }

    /** Each morning, a newcomer takes the place of any mage who has died. */
    private int largestSaveOfAHundredDays() {
        int largest = 0;
        for (int day = 0; day < 100; day++) {
            for (int mages = sim.entities("mage").length; mages < MAGES; mages++) {
                sim.spawn("mage", 32.5f, 30.5f + mages);
                newcomers++;
            }
            sim.step(Scene.DAY);
            daysWithAMage += sim.entities("mage").length > 0 ? 1 : 0;
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            sim.save(save);
            largest = Math.max(largest, save.size());
        }
        return largest;
    }

    /** The least of four collections, since a collector may leave dead objects in place for a round or three. */
    private static long liveHeap() {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getType() == MemoryType.HEAP)
                            .map(MemoryPoolMXBean::getCollectionUsage)
                            .mapToLong(usage -> usage.getUsed())
                            .sum());
        }
        return least;
    }
}
