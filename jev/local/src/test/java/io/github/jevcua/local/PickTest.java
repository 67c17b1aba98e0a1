package io.github.jevcua.local;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A typed step whose label fits no control as it is written. */
class PickTest {
    private static final Snapshot PAGE = Outline.read("""
            window "Shop" #window
              document "Shop" #page
                text_field "City" =""
                text_field "Last name" =""
                text_field "Phone extension" =""
                text_field ="" #area multiline
                checkbox "I accept the terms" #terms
                button "Save"
                button "Print preview"
                button "Unsubscribe"
                button "Stop sharing"
                button "Edit" #one
                button "Edit" #two
            """);

    @ParameterizedTest
    @CsvSource({
        "the city, City",
        "surname, Last name",
        "Save button, Save",
        "document, area",
        "text, area",
        "terms, terms",
        "phone, none",
        "Print, none",
        "Subscribe, none",
        "sharing, none",
        "Save As, none",
        "Edit, none",
        "the Edit button, none",
        "last Edit, none",
        "First name, none",
        "button, none"
    })
    void should_pick_by_its_vocabulary_or_abstain(String sought, String picked) {
        List<Shortlist.Option> options = PAGE.elements().stream()
                .skip(2)
                .map(element -> new Shortlist.Option(element, element.label()))
                .toList();
        Subtask subtask =
                Rehearsal.subtask("See the print preview", null).verify("x").build();
        Shortlist shortlist = new Shortlist(Situation.of(subtask, PAGE), Instruction.click(sought), sought, options);

        assertThat(new LocalPolicy()
                        .pick(shortlist, Deadline.after(Duration.ofMinutes(1)))
                        .join()
                        .map(pick -> pick.element().toString())
                        .orElse("none"))
                .isEqualTo(picked);
    }
}
