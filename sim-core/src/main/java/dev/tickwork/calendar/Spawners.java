package dev.tickwork.calendar;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Store;
import dev.tickwork.world.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the {@code "spawners"} and the {@code "caps"} that they share, and runs them in the order written. */
final class Spawners {
    /** A limit on how many entities some spawners have alive between them. */
    static final class Cap {
        private final int most;
        private final List<Component> broods = new ArrayList<>();

        /** Asked for in this tick but not yet made. */
        private int coming;

        Cap(int most) {
            this.most = most;
        }

        void cover(Component brood) {
            broods.add(brood);
        }

        /** Takes a place, if there is one. */
        boolean take() {
            int taken = coming;
            for (int i = 0; i < broods.size(); i++) {
                taken += broods.get(i).size();
            }
            coming += taken < most ? 1 : 0;
            return taken < most;
        }
    }

    private static final Pattern BROOD = Pattern.compile("spawnedBy:(.*)");

    private final Catalog<Cap> sharedCaps = new Catalog<>("cap");
    private final List<Cap> caps = new ArrayList<>();
    private final List<Spawner> spawners = new ArrayList<>();

    private Spawners() {}

    static void install(Setup setup, Calendar calendar) {
        Spawners all = new Spawners();
        setup.world().store().upgrades().derive("spawner", BROOD);
        setup.section(
                "caps",
                section -> section.members().forEach(cap -> {
                    all.sharedCaps.add(cap.key(), all.newCap(cap));
                    all.sharedCaps.warnIfUnused(cap.name());
                }));
        setup.section("spawners", section -> {
            for (Node spawner : section.members()) {
                all.spawners.add(new Spawner(setup, calendar, spawner, all.readCap(spawner.get("cap"))));
            }
        });
        setup.system("spawners", Phase.CALENDAR, all::run);
    }

    private Cap readCap(Node node) {
        boolean isNamed = node.isText() && Double.isNaN(Decimals.parse(node.text()));
        Cap shared = isNamed ? sharedCaps.find(node) : null;
        return shared != null ? shared : isNamed ? new Cap(0) : newCap(node.or(Store.MAX_ENTITIES / 2));
    }

    private Cap newCap(Node most) {
        Cap cap = new Cap(most.integer(0, Store.MAX_ENTITIES));
        caps.add(cap);
        return cap;
    }

    private void run() {
        for (int i = 0; i < caps.size(); i++) {
            caps.get(i).coming = 0;
        }
        for (int i = 0; i < spawners.size(); i++) {
            spawners.get(i).run();
        }
    }
}
