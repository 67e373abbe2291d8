package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.TextFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarTest {
    private static final int[][] SIZES = {{3, 3}, {4, 4}, {5, 5}, {6, 6}, {3, 9}, {8, 8}, {9, 9}, {13, 7}, {64, 3}};

    private static DungeonGenerator generator(int width, int height, Grammar grammar) {
        return new DungeonGenerator(
                DungeonSettings.builder()
                        .rooms(12)
                        .keys(2)
                        .roomSize(width, height)
                        .build(),
                grammar);
    }

    private static Rule rule(String before, String after) {
        return Rule.of(before, List.of(before.split("/", -1)), List.of(after.split("/", -1)));
    }

    private static String start(int width, int height, Rule... rules) {
        Dungeon dungeon = generator(width, height, Grammar.of(List.of(rules))).generate(1);
        return String.join("/", dungeon.rows(dungeon.layout().first(Role.START)));
    }

    @Test
    void aRuleFitsOnlyAsItMayBeTurnedAndMirrored() {
        Rule corner = rule("||/|_", "??/?#");
        assertEquals("#../.../...", start(3, 3, corner.rotated(false).mirrored(false)));
        assertEquals("#.#/.../...", start(3, 3, corner.rotated(false)));
        assertEquals("#.#/.../#.#", start(3, 3, corner.mirrored(false)));
    }

    @Test
    void levelsRunInOrderAndTemporarySymbolsVanish() {
        Rule mark = rule("|||/|_?", "???/?A?");
        assertEquals(".../.../...", start(3, 3, mark));
        assertEquals("b.b/.../b.b", start(3, 3, rule("A", "b").level(1), mark));
        assertEquals(".../.../...", start(3, 3, rule("A", "b").level(-1), mark));
    }

    @Test
    void limitsRolesAndIntensityHoldARuleBack() {
        Rule rock = rule("_", "#");
        assertEquals(2, start(9, 9, rock.limit(2)).replaceAll("[^#]", "").length());
        assertEquals(9, start(9, 9, rock.oncePer(10)).replaceAll("[^#]", "").length());
        assertEquals(".../.../...", start(3, 3, rock.roles(Role.BOSS), rock.intensity(0.1, 1)));
    }

    @Test
    void rulesArePickedByWeight() {
        Grammar grammar = Grammar.of(List.of(rule("_", "A").weight(3), rule("_", "B")));
        List<RuleUse> uses = generator(5, 5, grammar).report(0, 100);
        assertEquals(3, (double) uses.get(0).applied() / uses.get(1).applied(), 0.2);
    }

    @Test
    void anEndlessGrammarStopsAtTheCap() {
        List<RuleUse> uses = generator(5, 5, Grammar.of(List.of(rule("?", "A"), rule("A", "B"))))
                .report(0, 1);
        assertEquals(
                12 * 25 * Grammar.REWRITES_PER_CELL,
                uses.get(0).applied() + uses.get(1).applied());
    }

    @Test
    void theReportCountsARockBeforeEachDoorAsRefused() {
        DungeonGenerator generator = generator(5, 5, Grammar.of(List.of(rule("D", "#"))));
        assertEquals(
                List.of(new RuleUse("D", 0, 2L * generator.layout(4).doors().size())), generator.report(4, 1));
    }

    @Test
    void theShippedGrammarsFillAFifthOfANormalRoomAtEverySize() {
        for (Grammar grammar : List.of(Grammar.standard(), Grammar.caverns())) {
            for (int[] size : manySizes()) {
                DungeonGenerator generator = generator(size[0], size[1], grammar);
                StringBuilder cells = new StringBuilder();
                for (int seed = 0; seed < (size[0] * size[1] > 1000 ? 1 : 10); seed++) {
                    Dungeon dungeon = generator.generate(seed);
                    assertPassable(dungeon, grammar);
                    dungeon.layout().rooms().stream()
                            .filter(room -> room.role() == Role.NORMAL)
                            .forEach(room -> dungeon.rows(room).forEach(cells::append));
                }
                double filled = cells.chars().filter(cell -> cell != '.').count() / (double) cells.length();
                assertTrue(
                        filled >= 0.2,
                        filled + " at " + size[0] + "x" + size[1] + " of "
                                + grammar.rules().get(0));
            }
        }
    }

    @Test
    void hostileGrammarsLeaveEveryRoomPassable() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Grammar.Builder builder = Grammar.builder().kind('c', true, true).kind('~', false, false);
            for (int i = 0; i < 4; i++) {
                builder.rule(rule(picture(random, "????___D=#"), picture(random, "??###ebc~=A_"))
                        .level(i % 2));
            }
            int[] size = SIZES[round % SIZES.length];
            assertPassable(generator(size[0], size[1], builder.build()).generate(round), builder.build());
        }
    }

    @Test
    void aFileGivesTheSameRoomsAsJava() {
        String json = """
                {"kinds": {"~": {"blocks": true}},
                 "rules": [{"name": "pool", "before": ["__ "], "after": "~e", "limit": 2, "roles": ["normal"],
                            "intensity": [0.3, 1], "rotated": false}]}
                """;
        Grammar java = Grammar.builder()
                .kind('~', true, false)
                .rule(rule("__", "~e")
                        .limit(2)
                        .roles(Role.NORMAL)
                        .intensity(0.3, 1)
                        .rotated(false))
                .build();
        Grammar read = Grammar.read(new TextFile("g.json", "\uFEFF" + json.replace("\n", "\r\n")));
        assertEquals(generator(5, 5, java).generate(1), generator(5, 5, read).generate(1));
    }

    @Test
    void aFaultNamesItsLine() {
        TextFile file =
                new TextFile("g.json", "{\"rules\": [\n{\"name\": \"a\", \"before\": \"_\", \"after\": \"~\"}]}");
        String message =
                assertThrows(ContentException.class, () -> Grammar.read(file)).getMessage();
        assertTrue(message.startsWith("g.json:2:") && message.contains("unknown cell '~'"), message);
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', needs a picture of 1 to 16 rows and columns",
        "_________________, #________________, needs a picture of 1 to 16 rows and columns",
        "_/_, #, needs as many rows after as before",
        "__/_, ##/#, row 2 of rule",
        "__/__, ##/#, row 2 of rule",
        "_|, ?#, 'edges, doors and the spot are fixed'",
        "__, ?|, 'edges, doors and the spot are fixed'",
        "_/_, ?/D, 'edges, doors and the spot are fixed'",
        "_, S, 'edges, doors and the spot are fixed'"
    })
    void aPictureThatCannotBeUsedIsRefusedWithTheReason(String before, String after, String reason) {
        assertThatThrownBy(() -> rule(before, after)).hasMessageContaining(reason);
    }

    @Test
    void aRuleTakesSettingsUpToTheirBoundsAndNoFurther() {
        Rule rock = rule("_", "#");
        Rule longest = rule("_".repeat(Rule.MAX_SIDE), "#".repeat(Rule.MAX_SIDE));

        assertEquals(
                ".../.../...",
                start(3, 3, longest, rock.limit(0).oncePer(1).weight(1e6).intensity(0, 0)));
        assertEquals(9, start(9, 9, rock.oncePer(9)).replaceAll("[^#]", "").length());
        assertThatThrownBy(() -> rock.weight(0)).hasMessageContaining("weight must be above 0");
        assertThatThrownBy(() -> rock.limit(-1)).hasMessageContaining("limit must be 0 or more");
        assertThatThrownBy(() -> rock.oncePer(0)).hasMessageContaining("oncePer must be 1 or more");
        assertThatThrownBy(rock::roles).hasMessageContaining("at least one role");
        assertThatThrownBy(() -> rock.intensity(0.6, 0.5)).hasMessageContaining("must rise within 0 to 1");
    }

    @Test
    void aPictureOfSeveralRowsFitsOnlyWhereTheRoomLooksSoAndChangesOnlyItsOwnCells() {
        Rule mark = rule("||/|_", "??/?A").rotated(false).mirrored(false);
        Rule grow = rule("A_/__", "#?/?b").rotated(false).mirrored(false).level(1);
        Rule hang = rule("#?/_b", "??/e?").rotated(false).mirrored(false).level(2);

        assertThat(start(9, 9, mark, grow, hang, rule("_", "?")))
                .isEqualTo("#......../eb......." + "/.........".repeat(7));
    }

    private static List<int[]> manySizes() {
        List<int[]> sizes = new ArrayList<>(List.of(new int[][] {{64, 3}, {4, 64}, {64, 5}, {20, 20}, {64, 64}}));
        for (int width = 3; width <= 12; width++) {
            for (int height = 3; height <= width; height++) {
                sizes.add(new int[] {width, height});
            }
        }
        return sizes;
    }

    private static String picture(Random random, String symbols) {
        return "" + symbols.charAt(random.nextInt(symbols.length())) + symbols.charAt(random.nextInt(symbols.length()));
    }

    private static void assertPassable(Dungeon dungeon, Grammar grammar) {
        byte[] sides = dungeon.layout().doorSides();
        for (Room room : dungeon.layout().rooms()) {
            List<String> rows = dungeon.rows(room);
            List<Tile> fixed = new ArrayList<>();
            for (Side side : Side.values()) {
                if ((sides[room.id()] & side.bit) != 0) {
                    fixed.add(new Tile(side.doorX(dungeon.roomWidth()), side.doorY(dungeon.roomHeight())));
                }
            }
            if (room.role().hasSpot()) {
                fixed.add(dungeon.spot(room));
            }
            fixed.forEach(tile -> assertEquals('.', dungeon.cell(room, tile.x(), tile.y())));
            assertTrue(touched(rows, fixed.get(0), ".~").containsAll(fixed), rows::toString);
            Set<Tile> touched = touched(rows, fixed.get(0), ".~eb");
            for (int y = 0; y < rows.size(); y++) {
                for (int x = 0; x < dungeon.roomWidth(); x++) {
                    assertTrue(
                            !grammar.mustBeReached(rows.get(y).charAt(x)) || touched.contains(new Tile(x, y)),
                            rows::toString);
                }
            }
        }
    }

    /** The cells that a walk over some kinds stands on or beside. */
    private static Set<Tile> touched(List<String> rows, Tile from, String walkable) {
        Set<Tile> seen = new HashSet<>(List.of(from));
        List<Tile> queue = new ArrayList<>(seen);
        for (int i = 0; i < queue.size(); i++) {
            for (Side side : Side.values()) {
                Tile next = new Tile(queue.get(i).x() + side.dx, queue.get(i).y() + side.dy);
                boolean inside = next.x() >= 0
                        && next.y() >= 0
                        && next.y() < rows.size()
                        && next.x() < rows.get(0).length();
                if (inside
                        && seen.add(next)
                        && walkable.indexOf(rows.get(next.y()).charAt(next.x())) >= 0) {
                    queue.add(next);
                }
            }
        }
        return seen;
    }
}
