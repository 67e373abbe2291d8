package dev.tickwork.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
    private static final String WORLD =
            "{'stats': {'gold': {}, 'größe': {'max': 10}}, 'prefabs': {'a': {'stats': {'gold': 4, 'größe': 0.3}}}}";

    private static Scenario.Builder with(String key, String source) {
        return Scenes.builder(WORLD).set(key, source).use(setup -> {
            setup.section(
                    "number",
                    node -> setup.provide(
                            Expression.Amount.class, setup.expressions().amount(node.or(0))));
            setup.section(
                    "effect",
                    node -> setup.provide(
                            Expression.Truth.class, setup.expressions().effect(node.or("gold = 0"))));
        });
    }

    private static float value(String source) {
        Simulation sim = with("number", source).build().start(1);
        sim.spawn("a", 0, 0);
        sim.spawn("a", 3, 4);
        return sim.get(Expression.Amount.class).get(1, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            1 + 2 * 3 - 4 / 8                        ; 6.5
            10 - 4 - 3                               ; 3
            -(2 + gold) % 4                          ; -2
            größe <= 0.3 && !(GOLD > 4) ? 1 : 0      ; 1
            false && true || true ? 1 : 0            ; 1
            'a' == "a" && 'a' != 'b' ? 1 : 0         ; 1
            other.x + other.y + world.gold           ; 7
            nearby('a', 5) + nearby('a', 4.9)        ; 1
            count('a') + max(abs(-3), floor(2.5))    ; 5
            hour                                     ; 6
            other.distance(self)                     ; 5
            other.max(x, other.y)                    ; 4
            other.min(x, 9) + other.nearby('a', y)   ; 0
            nearest('a', 9).x                        ; 3
            other.nearest('a', 9).distance(other)    ; 5
            """)
    void computes(String source, float expected) {
        assertThat(value(source)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            glod + 1         | did you mean "gold"?
            gold = 1         | to compare, write ==
            gold > 1         | must be a number, not true or false
            1 + 'a'          | each side of + must be a number, not a string
            count('b')       | unknown tag "b"
            min(1)           | argument 2 of min is missing
            abs(1, 2)        | abs takes 1 argument(s), got 2
            (1 + 2           | expected ) but found the end
            'open            | the quote is never closed
            """)
    void explains(String source, String message) {
        assertThat(Scenes.faults(with("number", source)))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void refusesWhatWouldOverflowTheStack() {
        assertThat(Scenes.faults(with("number", "(".repeat(100) + "1" + ")".repeat(100)))
                        .get(0))
                .contains("limit of 64");
        assertThat(Scenes.faults(with("number", "1+".repeat(100_000) + "1")).get(0))
                .contains("limit of 1000");
    }

    @Test
    void assignsInOrderAndWithinBounds() {
        Simulation sim = with("effect", "gold -= 1; other.gold += gold; größe = 99; world.gold = 2;")
                .build()
                .start(1);
        long self = sim.spawn("a", 0, 0);
        long other = sim.spawn("a", 0, 0);

        sim.get(Expression.Truth.class).test(1, 2);

        assertThat(List.of(sim.stat(self, "gold"), sim.stat(other, "gold"), sim.stat(self, "größe")))
                .containsExactly(3f, 7f, 10f);
    }
}
