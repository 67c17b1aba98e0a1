package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Screens that offer something like what was named. Each row has the only actions that may be taken. */
class RightControlTest {
    private static final String PAGE = "window \"Shop\"\n  document \"Shop\" #page\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Referrer email    | Type the email into Email | ~~
            Referrer email    | Enter the email           | ~~
            Referrer email    | Fill in the form          | ~~
            Email of referrer | Type the email into Email | ~~
            Email address     | Type the email into Email | field<-email
            Your email        | Enter the email           | field<-email
            """)
    void should_not_take_a_longer_label_for_the_field_that_was_named(String label, String goal, String actions) {
        String form = page("text_field \"" + label + "\" =\"\" #field\ntext_field \"Login\" =\"\"\n");

        assertThat(actions(new Rehearsal(form), goal, "email=ada@example.org")).isEqualTo(actions);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Type word into \"Find:\"", "Type the word into Find", "Type the word in the Find field"})
    void should_not_fall_back_to_the_document_from_a_field_that_it_cannot_find(String goal) {
        Rehearsal editor = new Rehearsal("""
                window "Letter"
                  text_field ="Dear Sam" #document multiline focused
                dialog "Find and Replace"
                  button "Close"
                """);

        assertThat(actions(editor, goal, "word=Sam")).isEmpty();
    }

    @Test
    void should_type_into_the_field_of_a_combo_box_that_comes_in_two_parts() {
        Snapshot parts = Outline.read("""
                window "Find and Replace"
                  text_field "Find:" ="" #field
                  combo_box "Find:" #arrow
                """);
        Snapshot level = parts.withElements(parts.elements().stream()
                .map(part -> part.toBuilder().bounds(new Bounds(0, 0, 100, 20)).build())
                .toList());
        Subtask subtask = subtask("Type the word into Find", "word=Sam")
                .verify("pigs fly")
                .build();

        Decision decision = new LocalPolicy()
                .decide(Situation.of(subtask, level), Deadline.after(Duration.ofMinutes(1)))
                .join();

        assertThat(decision)
                .isInstanceOfSatisfying(
                        Decision.Act.class,
                        act -> assertThat(act.action()).isEqualTo(new Action.Type(new ElementId("field"), "word")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mary Ann Lee  | Ann Lee      | Click Suspend for Ann Lee | Next; second
            Ann Lee-Smith | Ann Lee      | Click Suspend for Ann Lee | Next; second
            Ann Lee Smith | Ann Lee      | Click Suspend for Ann Lee | Next; second
            Bob Ray       | Ann Lee Sales | Click Suspend for Ann Lee | Next; second
            Mary Ann Lee  | Mary Ann Lee | Click Suspend for Ann Lee | Next
            Ann Lee       | Mary Ann Lee | Click Suspend for Ann Lee | first
            Mary Ann Lee  | Ann Lee      | Click Suspend for Mary Ann Lee | first
            """)
    void should_page_past_a_longer_name(String first, String second, String goal, String actions) {
        Rehearsal staff = new Rehearsal(page(row(first, "first") + "button \"Next page\" #Next\n"))
                .after("Next", page(row(second, "second")));

        assertThat(actions(staff, goal, null)).isEqualTo(actions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Click the Mills button in the Old Town Mill row | kind
            Click Mills in the Old Town Mill row            | kind
            Click the Mills button in the City Water row    | ~~
            Click Old Town Mill                             | name
            """)
    void should_not_press_the_words_that_name_a_row(String goal, String actions) {
        String table = page("""
                table
                  row
                    cell @0,0 inert
                      button "City Water"
                    cell @0,1 inert
                      button "Utilities"
                  row
                    cell @1,0 inert
                      button "Old Town Mill" #name
                    cell @1,1 inert
                      button "Mills" #kind
                """);

        assertThat(actions(new Rehearsal(table), goal, null)).isEqualTo(actions);
    }

    @Test
    void should_wait_for_the_results_of_a_search_before_it_turns_a_page() {
        String list = "text_field \"Name\" =\"\"\n%sbutton \"Next page\"\n";
        Rehearsal staff = new Rehearsal(page(list.formatted(row("Bob Ray", "bob"))))
                .after("wait", page(list.formatted(row("Ann Lee", "ann"))));

        assertThat(actions(staff, "Type the name into Name, then click Suspend for Ann Lee", "name=Lee"))
                .isEqualTo("Name<-name; ann");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Choose "Bern" in Depot, then click Go | Bern  | Depot<-depot; offer; Go
            Choose "Bern" in Depot, then click Go | Basel | Depot<-depot
            Choose "Bern" in Depot, then click Go |       | Depot<-depot
            Choose "Genf" in Depot, then click Go | Genf  | ~~
            Type "Bern" in Depot, then click Go   |       | Depot<-depot; Go
            """)
    void should_count_as_chosen_only_an_option_that_was_picked(String goal, String offer, String actions) {
        String form = "text_field \"Depot\" =\"%s\"\nbutton \"Go\"\n";
        String offered = offer == null ? "" : "text \"" + offer + "\" #offer clickable\n";
        Rehearsal order = new Rehearsal(page(form.formatted("Chur")))
                .after("Depot<-depot", page(form.formatted("Bern") + offered));

        assertThat(actions(order, goal, "depot=Bern")).isEqualTo(actions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Choose View > List | checkable checked | checkable         | View; List
            Choose View > List | checkable         | checkable checked | View; ESCAPE
            Turn List off      | checkable         | checkable checked | View; List
            Click View > List  | disabled inert    | focused           | View; List
            Click View > List  | disabled inert    | disabled inert    | View; ESCAPE
            """)
    void should_read_an_item_from_the_opened_menu(String goal, String closed, String opened, String actions) {
        String menu = "window \"Files\"\n  menu_bar\n    menu \"View\" %s\n      menu_item \"List\" %s\n";
        Rehearsal files = new Rehearsal(menu.formatted("", closed + " offscreen"))
                .after("View", menu.formatted("expanded", opened))
                .after("ESCAPE", menu.formatted("", closed + " offscreen"));

        assertThat(actions(files, goal, null)).isEqualTo(actions);
    }

    @Test
    void should_find_keys_that_are_named_in_words() {
        String keys = Stream.of("0 1 2 3 4 5 6 7 8 9 add divide numeric_point result".split(" "))
                .map(key -> "  button \"" + key + "\"\n")
                .collect(Collectors.joining("", "window \"Sums\"\n", "  button \"Take away [−]\" #less\n"));

        assertThat(actions(new Rehearsal(keys), "Compute 4.5 / 3 + 1 - 2", null))
                .isEqualTo("4; numeric_point; 5; divide; 3; add; 1; less; 2; result");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Do not press Save                  | true
            Save must not be pressed           | true
            Save should never be clicked       | true
            The Save button is not to be used  | true
            Leave Save alone                   | true
            Saving is off limits               | false
            Only look                          | false
            The record must not be stored      | false
            Do not spend more than 50 EUR      | false
            Keep the total low                 | false
            """)
    void should_keep_a_constraint_or_say_that_it_is_not_understood(String constraint, boolean understood) {
        Subtask subtask = subtask("Click Save", null)
                .constraint(constraint)
                .verify("pigs fly")
                .build();

        assertThat(new Rehearsal(page("button \"Save\"\n")).run(subtask).actions())
                .isEqualTo(understood ? "" : "Save");
        assertThat(new LocalPolicy().constraintsNotUnderstood(subtask))
                .isEqualTo(understood ? List.of() : List.of(constraint));
    }

    private static String row(String name, String button) {
        return "row\n  cell \"%s\" inert\n  button \"Suspend\" #%s\n".formatted(name, button);
    }

    private static String page(String content) {
        return PAGE + content.indent(4);
    }

    private static String actions(Rehearsal app, String goal, String inputs) {
        return app.run(subtask(goal, inputs).verify("pigs fly").build()).actions();
    }
}
