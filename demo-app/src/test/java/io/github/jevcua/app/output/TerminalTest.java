package io.github.jevcua.app.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    @Test
    void should_colour_its_own_words_and_disarm_an_apps() {
        new Terminal(written, StandardCharsets.UTF_8, true).line(Terminal.Style.GOOD.of("Save\033[2J\nnow"));

        assertThat(written.toString(StandardCharsets.UTF_8).strip()).isEqualTo("\033[32mSave [2J now\033[0m");
    }

    @Test
    void should_escape_every_control_character_in_json() {
        new Terminal(written, StandardCharsets.UTF_8, false).json(List.of("a\033\u009b"));

        assertThat(written.toString(StandardCharsets.UTF_8).strip()).isEqualTo("[\"a\\u001B\\u009b\"]");
    }

    @Test
    void should_write_in_the_consoles_code_page_and_escape_what_that_lacks() {
        Charset western = Charset.forName("IBM437");

        new Terminal(written, western, false).json(List.of("Zoë 世"));

        assertThat(written.toString(western).strip()).isEqualTo("[\"Zoë \\u4e16\"]");
    }
}
