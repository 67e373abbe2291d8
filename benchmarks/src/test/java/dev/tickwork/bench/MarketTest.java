package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarketTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void theSearchChoosesAsScoringThemAllDoes(int oneIn) {
        assertThat(new Market(5000, oneIn).bothChooseAlike()).isTrue();
    }
}
