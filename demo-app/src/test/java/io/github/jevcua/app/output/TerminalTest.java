package io.github.jevcua.app.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    @Test
    void should_colour_its_own_words_and_disarm_an_apps() {
        new Terminal(written, true).line(Terminal.Style.GOOD.of("Save\033[2J\nnow"));

        assertThat(written.toString(StandardCharsets.UTF_8).strip()).isEqualTo("\033[32mSave [2J now\033[0m");
    }

    @Test
    void should_escape_every_control_character_in_json() {
        new Terminal(written, false).json(List.of("a\033\u009b"));

        assertThat(written.toString(StandardCharsets.UTF_8).strip()).isEqualTo("[\"a\\u001B\\u009b\"]");
    }
}
