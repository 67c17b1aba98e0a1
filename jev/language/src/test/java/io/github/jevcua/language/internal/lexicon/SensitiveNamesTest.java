package io.github.jevcua.language.internal.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SensitiveNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "password2",
                "apiKey",
                "card_pin",
                "PIN (4 digits):",
                "pin_again",
                "2fa",
                "github_token",
                "IBAN",
                "security_answer",
                "Пароль",
                "비밀번호 확인"
            })
    void should_know_a_secret_by_its_name(String name) {
        assertThat(SensitiveNames.isSensitive(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pin_colour",
                "Library card number",
                "boarding_pass",
                "token_count",
                "passenger",
                "Post code",
                "shipping"
            })
    void should_leave_other_names_alone(String name) {
        assertThat(SensitiveNames.isSensitive(name)).isFalse();
    }
}
