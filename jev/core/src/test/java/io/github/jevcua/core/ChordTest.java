package io.github.jevcua.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChordTest {
    @ParameterizedTest
    @CsvSource({
        "mod+s,MOD+S",
        "' Shift + Cmd + z ',MOD+SHIFT+Z",
        "Esc,ESCAPE",
        "alt+Arrow Left,ALT+ARROW_LEFT",
        "WIN,WIN",
        "win+1,WIN+1",
        "ctrl+PageDown,CTRL+PAGE_DOWN",
        "ctrl+-,CTRL+MINUS"
    })
    void should_read_a_chord_as_people_write_it(String written, String canonical) {
        assertThat(Chord.parse(written)).hasToString(canonical);
    }

    @ParameterizedTest
    @CsvSource({
        "MOD+,is not a key",
        "MOD+MOD+S,twice",
        "S+MOD,is not one of",
        "HYPER+S,HYPER",
        "F21,F21",
        "'',is not a key",
        "SHIFT,is not a key"
    })
    void should_name_what_is_wrong_with_a_malformed_chord(String written, String cause) {
        assertThatThrownBy(() -> Chord.parse(written))
                .hasMessageContaining(cause)
                .hasMessageContaining("MOD+SHIFT+S");
    }

    @Test
    void should_read_back_every_key_with_any_modifiers() {
        Random random = new Random(1);
        for (Key key : Key.values()) {
            Chord chord = new Chord(
                    Stream.of(Modifier.values())
                            .filter(modifier -> random.nextBoolean())
                            .collect(Collectors.toSet()),
                    key);
            assertThat(Chord.parse(chord.toString())).isEqualTo(chord);
        }
    }
}
