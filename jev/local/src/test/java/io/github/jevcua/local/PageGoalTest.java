package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.language.internal.values.Dates;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a goal on a page's own widget, its inputs, the actions that it must lead to, and how it ends. */
class PageGoalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Open the Size dropdown and select Large, then click Go |           | Size; Large; Go | COMPLETE
            Choose Large from the Size dropdown and click Go       |           | Size; Large; Go | COMPLETE
            Set "Size" to {size}. Click Go                         | size=Small | Size; Small; Go | COMPLETE
            In the Size dropdown, choose Large and click Go        |           | Size; Large; Go | COMPLETE
            Choose Huge from the Size dropdown and click Go        |           | Size            | NO_MATCH
            """)
    void should_choose_in_a_select_that_the_page_draws(String goal, String inputs, String actions, String outcome) {
        String closed = "text \"Size\" #caption\nbutton \"Select a size\" #Size expandable\n";
        Rehearsal page = new Rehearsal(page(closed))
                .after("Size", page(closed + "button \"Small\"\nbutton \"Large\"\nbutton \"Extra Large\"\n"))
                .after("Small", page(closed))
                .after("Large", page(closed));

        assertRun(page, goal, inputs, actions, outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Enter the city and click Go                            | city=Bern      | City<-city; Bern; Go   | COMPLETE
            Enter the city and click Go                            | city=Milano    | City<-city; milano; Go | COMPLETE
            Enter the city, select "Bernau" and click Go           | city=Ber       | City<-city; Bernau; Go | COMPLETE
            Enter the city                                         | city=Ber       | City<-city             | COMPLETE
            Enter the city and click Go                            | city=Frankfurt | City<-city             | AMBIGUOUS
            Enter the city and click Go                            | city=Paris     | City<-city             | NO_MATCH
            Enter the city and click Go                            | city=Centrale  | City<-city             | NO_MATCH
            """)
    void should_take_only_the_suggestion_that_is_meant(String goal, String inputs, String actions, String outcome) {
        String field = "text_field \"City\" =\"\" expandable\n";
        Rehearsal page = new Rehearsal(page(field)).after("City<-city", page(field + """
                option "Bern"
                option "Bernau"
                option "Frankfurt am Main"
                option "Frankfurt an der Oder"
                option "Milano Centrale" #milano
                """));

        assertRun(page, goal, inputs, actions, outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Set "Start date" to {start_date}. Click Go             | start_date=2027-04-29 | start; next; 4-29; Go | COMPLETE
            Use the date picker to choose the start date. Click Go | start_date=2027-03-01 | ~~                    | NO_MATCH
            Set the start date to April 2, 2027 and click Go       |                       | start; next; 4-2; Go  | COMPLETE
            Enter the start date and click Go                      | start_date=2027-03-13 | start                 | OBSTACLE
            Enter the start date and click Go                      | start_date=2027-03-20 | start; 3-20           | OBSTACLE
            Enter the start date and click Go                      | start_date=2027-02-10 | start                 | OBSTACLE
            """)
    void should_pick_a_date_in_a_calendar(String goal, String inputs, String actions, String outcome) {
        String field = "text_field \"Start date\" =\"\" #start expandable clickable\n";
        Rehearsal page = new Rehearsal(page(field))
                .after("start", page(field + calendar(YearMonth.of(2027, 3))))
                .after("next", page(field + calendar(YearMonth.of(2027, 4))));
        for (String day : List.of("3-1", "4-2", "4-29")) {
            page.after(day, page(field));
        }

        assertRun(page, goal, inputs, actions, outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Set Children to 1 and click Go              |     | more; Go    | COMPLETE
            Set Adults to 2 and click Go                |     | Go          | COMPLETE
            Increase Children by 1                      |     | more        | COMPLETE
            Increase Children by 3                      |     | more; more  | OBSTACLE
            Set Children to 5 and click Go              |     | more; more  | OBSTACLE
            Set Rooms to 1 and click Go                 |     | ~~          | NO_MATCH
            Click + for Children until the total is 40  |     | ~~          | NO_MATCH
            """)
    void should_count_with_a_stepper(String goal, String inputs, String actions, String outcome) {
        String steppers = """
                heading "Rooms and guests"
                text "Adults"
                button "−" #minus
                text "2"
                button "+" #plus
                text "Children"
                button "−" #fewer
                text "%d" #count
                button "+" #more
                """;
        Rehearsal page = new Rehearsal(page(steppers.formatted(0))).after("more", page(steppers.formatted(1)));

        assertRun(page, goal, inputs, actions, outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            We use cookies.     | Accept the cookies and click Go        | Accept all; Go | COMPLETE
            We use cookies.     | Dismiss the cookie banner and click Go | Reject all; Go | COMPLETE
            We use cookies.     | Click Go                               | Reject all; Go | COMPLETE
            Orders: 12 cookies  | Click Go                               | ~~             | NO_MATCH
            """)
    void should_accept_cookies_only_when_told_to(String text, String goal, String actions, String outcome) {
        Rehearsal page = new Rehearsal(page("""
                dialog "Notice" modal
                  text "%s"
                  button "Accept all"
                  button "Reject all"
                """.formatted(text)))
                .after("Accept all", page(""))
                .after("Reject all", page(""));

        assertRun(page, goal, null, actions, outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            button "Next page" #on                         | on; edit-Cy | COMPLETE
            text "Page 1 of 2";button "Next" #on           | on; edit-Cy | COMPLETE
            button "Load more" #on                         | on; edit-Cy | COMPLETE
            button "Next" #on                              | ~~          | NO_MATCH
            text_field "Age";button "Next page" #on        | ~~          | NO_MATCH
            button "Delete older posts" #on                | ~~          | NO_MATCH
            """)
    void should_turn_pages_only_with_a_pager(String below, String actions, String outcome) {
        String list = """
                list
                  list_item #row-%1$s inert
                    text "%1$s"
                    button "Edit" #edit-%1$s
                """;
        Rehearsal page = new Rehearsal(page(list.formatted("Ann") + below.replace(';', '\n') + "\n"))
                .after("on", page(list.formatted("Cy")));

        assertRun(page, "Click Edit for Cy", null, actions, outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            A toast confirms that order 17 was placed     | Thanks! Order 17 is placed.        | COMPLETE
            A message confirms that SAVE10 was applied    | SAVE10 applied                     | COMPLETE
            The page confirms the appointment is booked   | Your appointment is booked for 9.  | COMPLETE
            A toast confirms that order 17 was placed     | Order 18 is placed.                | NOT_VERIFIED
            A toast confirms that order 17 was shipped    | Order 17 is pending                | NOT_VERIFIED
            A toast confirms that order 17 was cancelled  | Order 17 confirmed                 | NOT_VERIFIED
            A message confirms that SAVE10 was applied    | SAVE10 has expired                 | NOT_VERIFIED
            A message confirms that Ann was invited       | Ann is already invited             | NOT_VERIFIED
            A success message mentions Ann                | Ann is on the waiting list         | NOT_VERIFIED
            A confirmation message is shown               | That day is fully booked           | NOT_VERIFIED
            The Kettle is in the cart                     | Cart: 2 items                      | NOT_VERIFIED
            """)
    void should_believe_a_message_only_if_it_says_what_is_claimed(String criterion, String message, String outcome) {
        Rehearsal page = new Rehearsal(page("")).after("Go", page("status \"" + message + "\"\n"));

        assertThat(page.run(subtask("Click Go", null).verify(criterion).build()).outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Select the Owner role and click Go            | NO_MATCH
            Click Owner in the Role dropdown and click Go | NO_MATCH
            Choose a role and click Go                    | NO_MATCH
            """)
    void should_not_go_on_from_a_select_in_which_nothing_was_chosen(String goal, String outcome) {
        Rehearsal page = new Rehearsal(page("""
                combo_box "Role" ="Viewer"
                  option "Viewer" offscreen
                  option "Editor" offscreen
                """));

        assertRun(page, goal, null, "", outcome);
    }

    @Test
    void should_read_a_day_that_does_not_exist_as_no_date() {
        assertThat(Dates.parse("2027-02-30")).isEmpty();
        assertThat(Dates.parse("03/04/2027")).isEmpty();
        assertThat(Dates.areSame("2027-03-04", "4th of March 2027")).isTrue();
    }

    /** It cannot be turned back, and its 13th is taken. */
    static String calendar(YearMonth month) {
        String title = month.format(DateTimeFormatter.ofPattern("MMMM yyyy", Locale.ENGLISH));
        return "text \"" + title + "\"\nbutton \"Next month\" #next\n"
                + IntStream.rangeClosed(1, month.lengthOfMonth())
                        .mapToObj(day -> "button \"%d\" #%d-%d%s\n"
                                .formatted(day, month.getMonthValue(), day, day == 13 ? " disabled inert" : ""))
                        .collect(Collectors.joining());
    }

    private static String page(String body) {
        return "window \"Site\" #window\n  document \"Site\" #document\n" + ("button \"Go\"\n" + body).indent(4);
    }

    private static void assertRun(Rehearsal page, String goal, String inputs, String actions, String outcome) {
        Rehearsal.Result result =
                page.run(subtask(goal, inputs).verify("The title is \"Site\"").build());

        assertThat(result.actions()).as("%s", result.end()).isEqualTo(actions);
        assertThat(result.outcome()).as("%s", result.end()).isEqualTo(outcome);
    }
}
