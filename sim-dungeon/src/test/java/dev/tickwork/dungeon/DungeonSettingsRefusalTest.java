package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Follows each piece of advice in a refusal, and checks the dungeon that it leads to. */
class DungeonSettingsRefusalTest {
    @Property(seed = "1", tries = 200)
    void tooFewRoomsAreRefusedWithAdviceThatWorks(
            @ForAll @IntRange(min = 1, max = 8) int keys,
            @ForAll @IntRange(max = 5) int bonus,
            @ForAll @IntRange(min = 1, max = 6) int missing) {
        int least = keys + bonus + 3;
        Supplier<DungeonSettings.Builder> asked =
                () -> DungeonSettings.builder().keys(keys).bonusRooms(bonus).rooms(least - missing);

        assertThat(follow(asked, "(\\d+) rooms", (to, n) -> to.rooms(n[0]))).containsExactly(least + " rooms");
        assertThat(follow(asked, "(\\d+) keys", (to, n) -> to.keys(n[0]))).hasSize(missing < keys ? 1 : 0);
        assertThat(follow(asked, "(\\d+) bonus", (to, n) -> to.bonusRooms(n[0])))
                .hasSize(missing <= bonus ? 1 : 0);
    }

    @Property(seed = "1", tries = 200)
    void tightBoundsAreRefusedWithAdviceThatWorks(
            @ForAll @IntRange(min = 1, max = 6) int columns,
            @ForAll @IntRange(min = 1, max = 6) int rows,
            @ForAll @IntRange(min = 1, max = 8) int keys,
            @ForAll @IntRange(min = 1, max = 9) int excess) {
        int rooms = Math.max(keys + 3, columns * rows + excess);
        Supplier<DungeonSettings.Builder> asked =
                () -> DungeonSettings.builder().keys(keys).rooms(rooms).bounds(columns, rows);

        assertThat(follow(asked, "(\\d+)x(\\d+)", (to, n) -> to.bounds(n[0], n[1])))
                .hasSize(1);
        assertThat(follow(asked, "(\\d+) rooms", (to, n) -> to.rooms(n[0])))
                .hasSize(columns * rows >= keys + 3 ? 1 : 0);
    }

    @Property(seed = "1", tries = 200)
    void levelsThatDoNotAddUpAreRefusedWithLevelsThatWork(
            @ForAll @IntRange(min = 1, max = 5) int keys,
            @ForAll @Size(max = 6) List<@IntRange(min = -2, max = 12) Integer> counts) {
        int rooms = Math.max(keys + 3, counts.stream().mapToInt(n -> n).sum() + 3);
        Supplier<DungeonSettings.Builder> asked = () -> DungeonSettings.builder()
                .keys(keys)
                .rooms(rooms)
                .roomsPerLevel(counts.stream().mapToInt(n -> n).toArray());

        assertThat(follow(asked, "\\[.*]", DungeonSettings.Builder::roomsPerLevel))
                .hasSize(1);
    }

    @Example
    void aValueOutOfRangeIsRefusedWithTheNearestInRange() {
        assertNearest(0, "1", (to, n) -> to.keys(n[0]));
        assertNearest(-1, "0", (to, n) -> to.bonusRooms(n[0]));
        assertNearest(2, "3", (to, n) -> to.roomSize(n[0], 5));
        assertNearest(65, "64", (to, n) -> to.roomSize(5, n[0]));
        assertNearest(2, "1", (to, n) -> to.loopChance(n[0]));
    }

    private static void assertNearest(int wrong, String nearest, BiConsumer<DungeonSettings.Builder, int[]> set) {
        Supplier<DungeonSettings.Builder> asked = () -> {
            DungeonSettings.Builder builder = DungeonSettings.builder();
            set.accept(builder, new int[] {wrong});
            return builder;
        };
        assertThat(follow(asked, "\\d+", set)).containsExactly(nearest);
    }

    /** Returns the pieces of advice that match, having tried the numbers in each. */
    private static List<String> follow(
            Supplier<DungeonSettings.Builder> asked, String advice, BiConsumer<DungeonSettings.Builder, int[]> mend) {
        String message = assertThatIllegalArgumentException()
                .isThrownBy(() -> asked.get().build())
                .withMessageContaining("the nearest is")
                .actual()
                .getMessage();
        List<String> pieces = matches(advice, message.substring(message.indexOf("the nearest is")));
        for (String piece : pieces) {
            DungeonSettings.Builder mended = asked.get();
            mend.accept(
                    mended,
                    matches("\\d+", piece).stream().mapToInt(Integer::parseInt).toArray());
            assertThat(DungeonChecker.check(new DungeonGenerator(mended.build()).generate(1)))
                    .as(message)
                    .isEmpty();
        }
        return pieces;
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
