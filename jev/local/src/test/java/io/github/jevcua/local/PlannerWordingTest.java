package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.policy.Situation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Goals that refer back, describe or speak in plurals, and values that are known by a caption. */
class PlannerWordingTest {
    private static final String CONTROLS = """
            window "Site" #window
              document "Site" #document
                button "Go"
                menu_item "Send to" #send
                menu_item "Printer"
                button "Remove red" #red
                button "Remove blue" #blue
                button "Kim Lee"
                text_field "Gas reading" ="" #gas
                text_field "Water reading" ="" #water
                button "Submit claim" #claim
                table #orders
                  row #order
                    cell "Zoe Park" @0,0 inert
                    cell #actions @0,1 inert
                      link "View"
                group "Alerts"
                  checkbox "Sound"
                  button "Save" #alerts
                group "Privacy"
                  button "Save" #privacy
                list #people
                  list_item #a inert
                    checkbox "Select" #tick-adam
                    text "Ann Adam"
                    button "Edit" #adam
                  list_item #b inert
                    checkbox "Select" #tick-adams
                    text "Ann Adams"
                    button "Edit" #adams
                    button "Mark as paid" #paid
                  list_item #c inert
                    checkbox "Select" #tick-bob
                    text "Bob Stone"
                    button "Edit" #bob
            """;
    private static final String VALUES = """
            window "Site" #window
              document "Site" #document
                text "Your ticket number is T-41. Call 555 0100 for help." #sentence
                text "Width: 3 cm · Depth: 9 cm" #pairs
                text "4 seats left" #seats
                text "Subtotal $80.00"
                list_item "Carrier: Swift" inert
                group #due
                  text "Delivery"
                  text "9 March" #day
                group #gate
                  text "Gate"
                  text "North" #north
                group #tile
                  text "12" #twelve
                  text "Visits"
                group #tiles
                  text "5"
                  text "Likes"
                  text "7"
                  text "Shares"
                group "Basic"
                  text "Fee: €5" #basic
                group "Plus"
                  text "Fee: €8" #plus
                table #table
                  row #row
                    row_header "Power" @0,0
                    cell "900 W" #watts @0,1
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Click Go. It opens in a new tab. Stop at the summary.             | Go                   | COMPLETE
            Click Go. It is in the footer of Bob's card.                      | ~~                   | NO_MATCH
            Tick Sound in the Alerts section and click that section's Save    | Sound; alerts        | COMPLETE
            Scroll to the Privacy section. Click Save in that section         | privacy              | COMPLETE
            Click Edit in Ann Adams's row                                     | adams                | COMPLETE
            Click Edit for Bob Stones                                         | ~~                   | NO_MATCH
            On Bob Stone's row click Edit, then click OK                      | bob; OK              | COMPLETE
            Tick the checkboxes in the rows of Ann Adam and Bob Stone         | tick-adam; tick-bob  | COMPLETE
            Choose Send to > Printer                                          | send; Printer        | COMPLETE
            Open the report with the Go button                                | Go                   | COMPLETE
            Open Ann Adam with the Edit button                                | adam                 | COMPLETE
            Remove the "blue" chip with its "Remove blue" button              | blue                 | COMPLETE
            Remove the "plum" chip  with its "Remove blue" button             | ~~                   | NO_MATCH
            The form has two parts. Click Go. You should see a message.       | Go                   | COMPLETE
            The form is not to be sent. Click Go                              | ~~                   | NO_MATCH
            Tick off Sound instead                                            | Sound                | COMPLETE
            Archive Ann Adams using the Edit button on its row                | adams                | COMPLETE
            Filter the list by Sound                                          | Sound                | COMPLETE
            Tick Sound, then Save in Alerts                                   | Sound; alerts        | COMPLETE
            Rename Ann Adams by clicking the Edit button next to it           | adams                | COMPLETE
            Settle Ann Adam by clicking its "Mark as paid" button             | ~~                   | NO_MATCH
            Find Ann Adams and click its Edit button to change the entry      | adams                | COMPLETE
            Click Edit on the first user when you are done                    | adam                 | COMPLETE
            Submit the form                                                   | claim                | COMPLETE
            Open the chat with Kim Lee                                        | Kim Lee              | COMPLETE
            """)
    void should_follow_the_goal(String goal, String actions, String outcome) {
        Rehearsal.Result result = new Rehearsal(CONTROLS)
                .after("bob", CONTROLS + "    dialog \"Sure?\" modal\n      button \"OK\"")
                .after("OK", CONTROLS)
                .run(subtask(goal, null).verify("The title is \"Site\"").build());

        assertThat(result.actions() + " " + result.outcome())
                .as("%s", result.end())
                .isEqualTo(actions + " " + outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            In the claim form, click "Submit claim" | Submit | Make a claim | Submit claim
            Submit the form                         | Send   | Help         | ''
            """)
    void should_not_press_the_button_of_another_form(String goal, String other, String heading, String actions) {
        String page = """
                window "Site" #window
                  document "Site" #document
                    button "%s"
                    heading "%s"
                    button "Submit claim"
                """.formatted(other, heading);

        assertThat(new Rehearsal(page)
                        .run(subtask(goal, null).verify("x").build())
                        .actions())
                .isEqualTo(actions);
    }

    @ParameterizedTest
    @CsvSource({"Enter both readings", "Type the two readings"})
    void should_enter_each_input_of_a_plural(String goal) {
        Rehearsal.Result result = new Rehearsal(CONTROLS)
                .run(subtask(goal, "gas_reading=1; water_reading=2")
                        .verify("The title is \"Site\"")
                        .build());

        assertThat(result.actions()).isEqualTo("gas<-gas_reading; water<-water_reading");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The ticket number             | sentence
            The delivery date             | day
            The gate                      | north
            The number of seats left      | seats
            The text next to Gate         | north
            The gate number               | none
            The visits count              | twelve
            The likes                     | none
            The fee in the Plus section   | plus
            The fee                       | none
            The fee in the Gold section   | none
            The Power value in the table  | watts
            """)
    void should_read_a_value_by_its_caption(String description, String id) {
        Situation situation = Situation.of(
                subtask("Read it", null).verify("x").read("x", description).build(), Outline.read(VALUES));

        assertThat(new Rehearsed(situation)
                        .judge()
                        .source("x")
                        .map(Element::id)
                        .map(Object::toString)
                        .orElse("none"))
                .isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The ticket number is T-41 | COMPLETE
            The ticket number is 555  | NOT_VERIFIED
            The depth is "9 cm"       | COMPLETE
            The width shows "9 cm"    | NOT_VERIFIED
            The subtotal is $80.00    | COMPLETE
            Plus has a fee of €8      | COMPLETE
            Plus has a fee of €5      | NOT_VERIFIED
            The carrier is Swift      | COMPLETE
            The gate is North         | COMPLETE
            """)
    void should_judge_a_value_and_not_its_neighbour(String criterion, String outcome) {
        assertThat(new Rehearsal(VALUES)
                        .run(subtask("Read it", null).verify(criterion).build())
                        .outcome())
                .isEqualTo(outcome);
    }
}
