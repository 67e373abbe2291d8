package dev.tickwork.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TargetsTest {
    /** Otherwise a fuzzer would spend its time at the reader's first check. */
    @ParameterizedTest
    @EnumSource
    void everyTargetHasASeedThatIsReadToItsEnd(Target target) throws IOException {
        assertThat(target.seeds().stream()
                        .anyMatch(seed -> seed.length > 0 && catchThrowable(() -> target.read(seed)) == null))
                .isTrue();
    }

    @Test
    void aClientThatIsGivenANegativeGenerationCanStillThrowAGrenade() {
        byte[] edits = Base64.getDecoder().decode("CYxVyCAAAAAA");

        assertThat(catchThrowable(() -> Matches.play(edits))).isNull();
    }

    @Test
    void bothKindsOfMatchGetUnderWayIfNothingIsEdited() {
        assertThat(Matches.play(new byte[] {0})).isTrue();
        assertThat(Matches.play(new byte[] {1})).isTrue();
    }
}
