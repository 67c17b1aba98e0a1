package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Verb;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Goals and criteria come from a model, so any run of words may arrive. */
class ArbitraryWordsTest {
    private static final int RUNS = Integer.getInteger("runs", 1500);
    private static final List<String> SCREENS =
            List.of(Screens.FORM, Screens.EDITOR, Screens.LOOKALIKES, Screens.keypad("0"), "");
    private static final List<List<String>> WORDS = Stream.concat(
                    Stream.of(
                                    "article preposition joiner opener aside condition condition.timing copula negation append kind.field kind.item state.on state.shown state.gone relation.shows relation.equals subject.title document exception means purpose"
                                            .split(" "))
                            .map(name -> Lexicon.words(name).wordings()),
                    Stream.of(
                            List.of(
                                    ",", ".", ":", ">", "(", ")", "\"", "'", "\"\"", "=", "+", "{", "...", "\n", "'s",
                                    "by", "or"),
                            List.of("Submit", "Phone", "Country", "File", "Save", "Edit", "Bob Ray", "City", "Volume"),
                            List.of(
                                    "email", "path", "\"a b\"", "13", "7", "row", "first", "Ctrl+S", "Enter", "it",
                                    "form")))
            .toList();

    @Test
    void should_answer_any_words_with_a_legal_action_or_a_reason() {
        Random random = new Random(7);
        for (int run = 0; run < RUNS; run++) {
            String goal = run % 3 == 0 ? "Read it" : pick(Verb.ALL.wordings(), random) + " " + words(random);
            Subtask subtask = subtask(goal, "email=a b; path=/t/a.txt")
                    .verify("The " + words(random))
                    .constraint("never " + words(random))
                    .read("x", "the " + words(random))
                    .build();
            Rehearsal app = new Rehearsal(pick(SCREENS, random));
            assertThatCode(() -> app.run(subtask))
                    .as("%s / %s / %s", goal, subtask.verification(), subtask.constraints())
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Volume is 20", "Dark mode is off", "The Phone field is empty", "Country shows Chile"})
    void should_not_pass_a_criterion_with_a_word_that_nothing_accounts_for(String criterion) {
        Rehearsal form = new Rehearsal(Screens.FORM);
        assertThat(form.run(subtask("Read it", null).verify(criterion).build()).outcome())
                .isEqualTo("COMPLETE");
        for (String more :
                List.of(" and zorp", " in the zorp", " zorp", " (zorp)", ", with zorp", "; the zorp is on")) {
            assertThat(form.run(subtask("Read it", null)
                                    .verify(criterion + more)
                                    .build())
                            .outcome())
                    .as(criterion + more)
                    .isEqualTo("NOT_VERIFIED");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a ", "(", "'", "in ", "a.", "and ", "> ", "the ", "x", "is ", "1 ", "of a "})
    void should_hand_back_the_longest_goals_and_criteria(String unit) {
        String text = unit.repeat(3900 / unit.length());
        Rehearsal form = new Rehearsal(Screens.FORM);
        for (String verb : List.of("Press ", "Type ", "Set ", "Save ", "Read ")) {
            assertThat(form.run(subtask(verb + text, "a=b").verify("It " + text).build())
                            .outcome())
                    .isNotEqualTo("COMPLETE");
        }
    }

    private static String words(Random random) {
        return Stream.generate(() -> pick(
                        random.nextInt(8) == 0
                                ? Verb.ALL.wordings()
                                : pick(
                                        random.nextBoolean() ? WORDS : WORDS.subList(WORDS.size() - 3, WORDS.size()),
                                        random),
                        random))
                .limit(random.nextInt(7))
                .collect(joining(" "));
    }

    private static <T> T pick(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
