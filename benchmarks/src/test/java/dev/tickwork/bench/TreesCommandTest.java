package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TreesCommandTest {
    @Test
    void bothSidesDoTheSameWork() {
        assertThat(TreesCommand.agree(50, 300)).isTrue();
    }

    @Test
    void ourTickAllocatesNothing() {
        assertThat(TreesCommand.bytesPerTick(200)).isZero();
    }
}
