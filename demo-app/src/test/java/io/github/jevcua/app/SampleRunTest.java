package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.SubtaskResult;
import org.junit.jupiter.api.Test;

class SampleRunTest {
    @Test
    void should_go_through_a_whole_run() {
        SubtaskResult result = SampleRun.run();

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(result.actionsTaken()).isEqualTo(2);
    }
}
