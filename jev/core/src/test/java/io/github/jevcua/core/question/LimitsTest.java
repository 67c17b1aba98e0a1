package io.github.jevcua.core.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void should_change_each_limit_alone() {
        Limits limits = Limits.JEV
                .withOptions(100)
                .withQuestions(64)
                .withStateTokens(8_000)
                .withRequestTokens(16_000);

        assertThat(limits)
                .extracting(Limits::options, Limits::questions, Limits::stateTokens, Limits::requestTokens)
                .containsExactly(100, 64, 8_000, 16_000);
    }

    @Test
    void should_refuse_a_limit_too_low_to_describe_a_screen() {
        assertThatThrownBy(() -> Limits.JEV.withOptions(3)).hasMessageContaining("Use 16 or more");
    }
}
