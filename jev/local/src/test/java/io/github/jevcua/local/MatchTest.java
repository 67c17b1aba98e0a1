package io.github.jevcua.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Match;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the matcher to the figures in docs/local-policy.md. */
class MatchTest {
    @Test
    void should_match_most_wordings_of_a_label() throws IOException {
        assertThat(pairs("+")).hasSize(80).filteredOn(pair -> score(pair) > 0).hasSize(66);
    }

    @Test
    void should_never_take_another_thing_for_the_same() throws IOException {
        assertThat(pairs("-")).hasSize(80).allMatch(pair -> score(pair) < Match.SAME);
        assertThat(pairs("-")).filteredOn(pair -> score(pair) > 0).hasSize(3);
    }

    private static double score(List<String> pair) {
        return Match.ofName(Label.of(pair.get(1)), Label.of(pair.get(2)));
    }

    private static List<List<String>> pairs(String mark) throws IOException {
        try (InputStream file = MatchTest.class.getResourceAsStream("/wording-pairs.txt")) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(mark))
                    .map(line -> List.of(line.split(" \\| ")))
                    .toList();
        }
    }
}
