package dev.tickwork.dungeon.testing;

import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.dungeon.Role;
import dev.tickwork.dungeon.Room;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BossProperties {
    @Provide
    Arbitrary<Dungeon> dungeons() {
        return DungeonArbitraries.dungeons(Grammar.standard());
    }

    @Property(seed = "1")
    boolean theBossIsOutOfEarshotOfTheStart(@ForAll("dungeons") Dungeon dungeon) {
        Room start = dungeon.layout().first(Role.START);
        Room boss = dungeon.layout().first(Role.BOSS);
        return Math.abs(boss.x() - start.x()) + Math.abs(boss.y() - start.y()) > 2;
    }
}
