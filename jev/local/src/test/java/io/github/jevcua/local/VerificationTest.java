package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a criterion and the element that must be offered for it, or none if it must not pass. */
class VerificationTest {
    private static final String BEFORE = """
            window "*notes.txt - Sample" #window
              text "Saved last week" #old
              button "Go"
              list #list
                list_item "Milk"
                list_item "Eggs"
            """;
    private static final String AFTER = """
            window "notes.txt - Sample" #window
              text "Saved last week" #old
              button "Go"
              list #list
                list_item "Eggs" selected
              text_field "Email" ="a@b.org"
              text_field "Phone" =""
              text_field ="Hello world" #doc multiline
              combo_box "Country" ="France"
                option "Chile" offscreen
                option "France" offscreen
              slider "Volume" ="75"
              checkbox "Show line numbers" #numbers checked
              checkbox "Bold" checked
              checkbox "Italic"
              group "Size"
                radio "Small"
                radio "Large" checked
              tab "General"
              tab "Advanced" selected
              button "Upload" disabled
              button "Delivered"
              text "Total: 130" #total
              text "The parcel was not posted" #parcel
              status "Thank you, Ann! Order 77 received." #status
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            The Email field contains a@b.org                          | Email
            The email field shows the email                           | Email
            Email is "a@b.org"                                        | Email
            The Email field shows a@b.or                              |
            The Phone field shows a@b.org                             |
            The Phone field is empty                                  | Phone
            The Phone field is not empty                              |
            The Phone field shows Phone                               |
            The document contains "Hello"                             | doc
            The document contains "HELLO"                             |
            The document is exactly "Hello"                           |
            The document ends with "world"                            | doc
            The document does not contain "Goodbye"                   | doc
            The document does not contain the old wording             |
            The page shows "Hello world"                              |
            Country is set to France                                  | Country
            France is selected in the Country dropdown                | Country
            The Country dropdown shows Chile                          |
            Chile is selected                                         |
            The Volume slider is at 75%                               | Volume
            The volume is 7                                           |
            Show line numbers is checked                              | numbers
            Line numbers are turned off                               |
            Italic is not ticked                                      | Italic
            Bold and Italic are checked                               |
            Bold is checked and Italic is unchecked                   | Bold
            The size is Large                                         | Large
            The Small radio button is selected                        |
            The Advanced tab is active                                | Advanced
            The General tab is shown                                  |
            The Upload button is disabled                             | Upload
            The total is 130                                          | total
            The total is 13                                           |
            The total shows 130 (not 130)                             |
            The page says "Total: 130"                                | total
            The page says "Total: 13"                                 |
            The message "Thank you, Ann!" is displayed.               | status
            A confirmation message appears                            | status
            The status reads 'Order 7'                                |
            The page shows "posted"                                   |
            The page shows "Delivered"                                |
            A message says "Saved"                                    |
            The window title contains notes.txt                       | window
            The title shows notes.txt without an asterisk             | window
            The title shows notes.txt (no asterisk)                   | window
            The window title no longer starts with "*"                | window
            The title has no unsaved marker                           | window
            The title contains notes.tx                               |
            The title shows notes.txt and the printer is warm         |
            The title shows the path                                  | window
            Eggs is selected in the list                              | Eggs
            Milk is no longer in the list                             | gone Milk
            Eggs is no longer listed                                  |
            The Preferences dialog is open                            |
            The dialog is closed                                      |
            Everything worked                                         |
            """)
    void should_offer_only_what_shows_the_criterion(String criterion, String proof) {
        Rehearsal app = new Rehearsal(BEFORE).after("Go", AFTER);
        assertThat(proof(app, "Press Go", "email=a@b.org; path=/t/notes.txt", criterion))
                .as(criterion)
                .isEqualTo(proof);
    }

    @ParameterizedTest
    @CsvSource({
        "13, display",
        "13., display",
        "13.0, display",
        "130,",
        "-13,",
        "13.5,",
        "0.13,",
        "13 + 5,",
        "13 +,",
        "0,"
    })
    void should_compare_numbers_whole(String display, String proof) {
        Rehearsal calculator = new Rehearsal(Screens.keypad("0")).after("=", Screens.keypad(display));
        assertThat(proof(calculator, "Press =", null, "The display shows 13")).isEqualTo(proof);
        assertThat(proof(calculator, "Press =", null, "The calculator displays the result (13)."))
                .isEqualTo(proof);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Press OK     | The dialog closes                        | gone Who
            Press OK     | The dialog is no longer visible          | gone Who
            Press OK     | The form is submitted                    | gone Who
            Press Cancel | The form is submitted                    |
            Press OK     | The Name field contains Ann              | Name
            Press Cancel | The Name field contains Ann              |
            Press OK     | The dialog is closed and the file exists |
            """)
    void should_judge_a_dialog_that_closed(String goal, String criterion, String proof) {
        String dialog = "dialog \"Who\"\n  text_field \"Name\" =\"Ann\"\n  button \"OK\"\n  button \"Cancel\"";
        assertThat(proof(new Rehearsal(dialog).after("OK", "").after("Cancel", ""), goal, null, criterion))
                .isEqualTo(proof);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            window "*a.txt - Pad" #w                                      | NOT_VERIFIED
            window "a.txt - Pad" #w;  alert "Error: disk full"            | OBSTACLE
            window "a.txt - Pad" #w;dialog "Replace?" modal;  button "No" | OBSTACLE
            window "a.txt - Pad" #w                                       | COMPLETE
            """)
    void should_not_complete_on_a_true_criterion_while_the_app_shows_that_the_work_failed(
            String after, String outcome) {
        Rehearsal pad =
                new Rehearsal("window \"*a.txt - Pad\" #w\n  button \"Save\"").after("Save", after.replace(';', '\n'));
        assertThat(pad.run(subtask("Save the file", null)
                                .verify("The title contains a.txt")
                                .build())
                        .outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            the balance of Bob Ray             | 13
            Ann Lee's balance                  | 130
            the text in the billing City field | billing
            the window title                   | Accounts
            all rows of the table              | e8
            the balance                        |
            the weather                        |
            """)
    void should_nominate_what_is_to_be_read_without_acting(String description, String element) {
        Rehearsal.Result result = new Rehearsal(Screens.LOOKALIKES)
                .run(subtask("Read it off the screen", null)
                        .verify("The General tab is selected")
                        .read("x", description)
                        .build());
        assertThat(result.actions()).isEmpty();
        assertThat(
                        result.end() instanceof Decision.Complete done
                                ? done.reads().get("x").value()
                                : null)
                .as("%s: %s", description, result.end())
                .isEqualTo(element);
    }

    @Test
    void should_read_a_display_that_has_no_label() {
        Rehearsal.Result result = new Rehearsal(Screens.keypad("0"))
                .after("=", Screens.keypad("13"))
                .run(subtask("Press 6, +, 7 and = in the calculator", null)
                        .verify("The display shows 13")
                        .read("result", "the number on the display")
                        .build());
        assertThat(((Decision.Complete) result.end()).reads()).containsEntry("result", new ElementId("display"));
    }

    private static String proof(Rehearsal app, String goal, String inputs, String criterion) {
        Rehearsal.Result result =
                app.run(subtask(goal, inputs).verify(criterion).build());
        if (!(result.end() instanceof Decision.Complete complete)) {
            assertThat(result.outcome()).as("%s", result.end()).isEqualTo("NOT_VERIFIED");
            return null;
        }
        Claim claim = complete.claims().get(0);
        return claim instanceof Claim.Gone gone
                ? "gone " + gone.element()
                : ((Claim.Shown) claim).element().value();
    }
}
