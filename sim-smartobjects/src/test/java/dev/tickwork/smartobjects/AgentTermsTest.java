package dev.tickwork.smartobjects;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentTermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
            gold > 1&&object.is('a')&&(a || b)     # gold > 1&&(a || b)
            gold > 1 && object.is('a') || b        # ~~
            a && object.x ? b : c                  # ~~
            is('a && (b')&&(c && other.d)          # is('a && (b')
            chance(0.5) && object.is('a')          # ~~
            """)
    void keepsOnlyWhatMustHoldForEveryObject(String condition, String ofTheAgent) {
        assertThat(AgentTerms.ofTheAgent(condition)).isEqualTo(ofTheAgent);
    }
}
