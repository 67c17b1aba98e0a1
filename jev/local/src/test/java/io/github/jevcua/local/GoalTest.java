package io.github.jevcua.local;

import static io.github.jevcua.local.Rehearsal.subtask;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a goal, its inputs, and the actions that it must lead to. */
class GoalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Press 6, +, 7 and = in the calculator                 | | 6; +; 7; =
            press 6, plus, 7 and equals                           | | 6; +; 7; =
            click 1 2 × 1 2 =                                     | | 1; 2; ×; 1; 2; =
            compute 48 / 6                                        | | 4; 8; ÷; 6; =
            Calculate 1,200 minus 3.5 and read the result.        | | 1; 2; 0; 0; −; 3; .; 5; =
            Open the calculator and work out 9x9                  | | 9; ×; 9; =
            Add 6 and 7                                           | | 6; +; 7; =
            Subtract 3 from 10, then press equals                 | | 1; 0; −; 3; =
            Click the buttons '7', '*', '8', '=' in that order    | | 7; ×; 8; =
            Compute 6+7 by pressing 6, +, 7, then =               | | 6; +; 7; =
            Enter 25, press the multiply button, enter 4, press = | | 2; 5; ×; 4; =
            Press 9 three times                                   | | 9; 9; 9
            Press 1, ., 5                                         | | 1; .; 5
            1. Click AC 2. Click seven 3. Click the + (plus) key  | | AC; 7; +
            Compute a + b                                | a=12; b=3 | 1; 2; +; 3; =
            """)
    void should_key_sums_on_a_keypad(String goal, String inputs, String actions) {
        assertDone(new Rehearsal(Screens.keypad("0")), subtask(goal, inputs), actions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Fill in the form with the inputs and press Submit | surname=Lee; firstName=Ann | Last name<-surname; First name<-firstName; Submit
            Enter the surname                                 | last_name=Lee          | Last name<-last_name
            Type "a@b.org" into the email field               | x=a@b.org; y=2         | Email<-x
            Type Ann and Bob, Ltd. in First name              | x=Ann and Bob, Ltd.    | First name<-x
            Put {who} in the Last name box                    | who=Lee                | Last name<-who
            Fill the Phone field with the provided number     | tel=555                | Phone<-tel
            Set First name to Ann and Last name to Lee        | a=Ann; b=Lee           | First name<-a; Last name<-b
            Click the Phone field and type the text           | text=555               | Phone; Phone<-text
            Submit the form                                   | user_email=a@b.org     | Email<-user_email; Submit
            Register by filling out the sign-up form and clicking Submit | email=a@b.org | Email<-email; Submit
            Fill in all fields except the phone               | email=a; phone=5       | Email<-email
            Complete the form. Leave Phone blank.             | email=a; phone=5       | Email<-email
            Fill in the form        | country=France; size=Large; newsletter=no | Country<-country; Large; News
            Choose France from the Country dropdown           |                        | France
            Select the given country                          | country=France         | Country<-country
            Set "Dark mode" to {dark}                         | dark=yes               | Dark mode
            Set Country to Chile                              |                        | ~~
            Set the size to Large                             |                        | Large
            Pick the Large radio button                       |                        | Large
            Move the Volume slider to 75                      | level=75               | Volume<-level
            Tick the terms and conditions checkbox            |                        | Terms
            Accept the terms                                  |                        | Terms
            Check the newsletter box                          |                        | ~~
            Make sure Dark mode is on and the newsletter is off |                      | Dark mode; News
            Turn dark mode on, but do not press Submit        |                        | Dark mode
            Click Submit to send the form                     |                        | Submit
            If a dialog appears, press OK. Then press Cancel  |                        | Cancel
            If Dark mode is on, press Cancel. Press Submit    |                        | Submit
            Press Tab twice and hit the Enter key             |                        | TAB; TAB; ENTER
            """)
    void should_work_a_form(String goal, String inputs, String actions) {
        assertDone(new Rehearsal(Screens.FORM), subtask(goal, inputs), actions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Choose Word Wrap from the Document menu               |                 | Document; Word Wrap
            In the Document menu, enable word wrapping            |                 | Document; Word Wrap
            Tick Word Wrap and Auto Indent in the Document menu   |                 | Document; Word Wrap; Document; ESCAPE
            Turn on Document > Word Wrap                          |                 | Document; Word Wrap
            Show line numbers                                     |                 | Document; Numbers
            Open Search -> Find and Replace...                    |                 | Replace
            Click Edit > Select All, then Edit → Convert → To Uppercase | | Select All; To Uppercase
            Type the text into the document and save it           | text=hi         | text<-text; Save
            Replace the contents of the document with the note    | note=hi         | text<-note
            Append the line to the document                       | line=hi         | text+=line
            Type "hi" at the end of the file, without saving      | line=hi         | text+=line
            Write the result into the editor, then save it as the path | result=13; path=/t/a.txt | text<-result; SaveAs; name<-path; confirm
            Choose File > Save As, type the path into Name and press Save | path=/t/a.txt | SaveAs; name<-path; confirm
            Type the text, then use File > Save As, enter the file name and confirm | text=13; path=/t/a.txt | text<-text; SaveAs; name<-path; confirm
            """)
    void should_work_an_editor(String goal, String inputs, String actions) {
        Rehearsal editor = new Rehearsal(Screens.EDITOR)
                .after("SaveAs", Screens.SAVE_DIALOG)
                .after("confirm", Screens.EDITOR);
        assertDone(editor, subtask(goal, inputs), actions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Click Edit in Bob's row                          |                    | edit-bob
            Press the Edit button next to "Ann Lee"          |                    | edit-ann
            Click the second Edit button                     |                    | edit-bob
            Click Edit in the first row                      |                    | edit-ann
            Tick the checkbox for Bob Ray                    |                    | tick-bob
            Check Ann Lee                                    |                    | tick-ann
            Select the row for Bob Ray                       |                    | Bob Ray
            Double-click Ann Lee                             |                    | DOUBLE_CLICK Ann Lee
            Sort by Balance                                  |                    | Balance
            Switch to the Advanced tab                       |                    | Advanced
            Go to the General tab                            |                    | ~~
            Type the city into City under Shipping address   | city=Oslo          | shipping<-city
            In the Billing section, enter the city           | city=Oslo          | billing<-city
            Fill in the form            | shipping_city=Oslo; billingCity=Rome    | shipping<-shipping_city; billing<-billingCity
            """)
    void should_tell_lookalikes_apart(String goal, String inputs, String actions) {
        assertDone(new Rehearsal(Screens.LOOKALIKES), subtask(goal, inputs), actions);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Click Edit                           |            | AMBIGUOUS | 2 controls fit
            Enter the city                       | city=Oslo  | AMBIGUOUS | 2 controls fit
            Fill in the form                     | city=Oslo  | AMBIGUOUS | 2 controls fit
            Click Edit for Carol                 |            | NO_MATCH  | No control fits
            Click the third Edit button          |            | NO_MATCH  | No control fits
            Type the city into the home city box | city=Oslo  | NO_MATCH  | No control fits
            """)
    void should_not_guess_between_lookalikes(String goal, String inputs, String code, String reason) {
        assertHandedBack(Screens.LOOKALIKES, subtask(goal, inputs), code, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Tick Dark mode. Frobnicate the widget. |             | NO_MATCH    | do not understand
            Press Submit unless it is late         |             | NO_MATCH    | do not understand
            Press Submit before ticking the terms  |             | NO_MATCH    | do not understand
            Press Print                            |             | NO_MATCH    | No control fits
            Press Upload                           |             | OBSTACLE    | is disabled
            Choose Guinea from the Country list    |             | NO_MATCH    | offers no option
            Type "Lee" into Last name              | other=Ray   | NEEDS_INPUT | Add it to inputs
            Enter the surname                      | email=a     | NEEDS_INPUT | Add it to inputs
            Set Volume to 75                       |             | NEEDS_INPUT | Add it to inputs
            Set Volume to 175                      | v=175       | OBSTACLE    | in that range
            Enter the name                         | name=Lee    | NO_MATCH    | No control fits
            Fill in the form and submit it | email=a; fax=1      | NO_MATCH    | No field fits
            Press Submit. Do not submit the form.  |             | AMBIGUOUS   | conflicts
            Press Ctrl+Q                           |             | NO_MATCH    | Declare it in shortcuts
            If it is raining, press Cancel         |             | AMBIGUOUS   | cannot tell
            """)
    void should_hand_back_with_a_remedy_before_acting(String goal, String inputs, String code, String reason) {
        assertHandedBack(Screens.FORM, subtask(goal, inputs), code, reason);
    }

    @Test
    void should_obey_a_constraint_that_forbids_a_control() {
        Subtask.Builder subtask = subtask("Press Submit", null).constraint("Never click Submit or Cancel");
        assertHandedBack(Screens.FORM, subtask, "AMBIGUOUS", "conflicts");
    }

    @Test
    void should_use_a_declared_shortcut_by_its_chord_or_its_purpose() {
        Subtask.Builder subtask = subtask("Press Ctrl+B, then save the form", null)
                .shortcut("MOD+B", "Bold")
                .shortcut("MOD+S", "Save the current document");
        assertDone(new Rehearsal(Screens.FORM), subtask, "MOD+B; MOD+S");
    }

    @Test
    void should_open_a_menu_that_lists_its_items_only_then() {
        String closed = "window \"Pad\"\n  menu \"Search\"\n";
        Rehearsal pad = new Rehearsal(closed)
                .after("Search", closed + "menu #popup modal\n  menu_item \"Find\"\n  menu_item \"Find and Replace\"");
        assertDone(pad, subtask("Choose Find and Replace from the Search menu", null), "Search; Find and Replace");
        assertDone(pad, subtask("Click Search > Find and Replace", null), "Search; Find and Replace");
    }

    @Test
    void should_scroll_a_list_to_find_an_item_and_stop_at_its_end() {
        String list = "window \"Pick\"\n  scroll_area #list\n    list_item \"%s\"\n";
        Rehearsal picker = new Rehearsal(list.formatted("Item 1")).after("scroll DOWN", list.formatted("Item 12"));
        assertDone(picker, subtask("Select Item 12", null), "scroll DOWN; Item 12");
        assertDone(picker, subtask("Scroll down to Item 12 and click it", null), "scroll DOWN; Item 12");

        Rehearsal.Result missing =
                picker.run(subtask("Select Item 2", null).verify("x").build());
        assertThat(missing.actions()).isEqualTo("scroll DOWN; scroll DOWN");
        assertThat(missing.outcome()).isEqualTo("NO_MATCH");
    }

    @Test
    void should_stop_scrolling_a_sheet_where_its_data_ends() {
        String sheet = "window \"Sums\"\n  scroll_area #sheet\n    cell \"%s\" =\"%s\" @%d,0 typable\n";
        Rehearsal app =
                new Rehearsal(sheet.formatted("A1", "Pear", 0)).after("scroll DOWN", sheet.formatted("A40", "", 39));

        assertThat(app.run(subtask("Select Mango", null).verify("x").build()).actions())
                .isEqualTo("scroll DOWN");
        assertThat(app.run(subtask("Type the text into the Name Box", "text=C2")
                                .verify("x")
                                .build())
                        .actions())
                .isEmpty();
    }

    @Test
    void should_not_take_a_first_sentence_for_a_summary_where_it_may_be_a_step() {
        String form = "window \"People\"\n  text_field \"Name\" =\"%s\"\n  button \"Save\"\n";
        Subtask add = subtask("Add a contact. Enter the name and click Save.", "name=Ann")
                .verify("x")
                .build();

        assertThat(new Rehearsal(form.formatted("")).run(add).actions()).isEqualTo("Name<-name; Save");
        assertThat(new Rehearsal(form.formatted("Bob")).run(add).actions()).isEmpty();
        assertThat(new Rehearsal(form.formatted("") + "  button \"New\"")
                        .run(add)
                        .actions())
                .isEmpty();
    }

    @Test
    void should_tell_lookalikes_apart_by_the_case_of_a_quoted_label() {
        Rehearsal app = new Rehearsal("window \"Pad\"\n  tab \"page 2\"\n  radio \"Page 2\"\n");

        assertDone(app, subtask("Switch to \"Page 2\"", null), "Page 2");
        assertThat(app.run(subtask("Switch to page 2", null).verify("x").build())
                        .outcome())
                .isEqualTo("AMBIGUOUS");
    }

    @Test
    void should_not_take_a_word_for_controls_in_general_as_the_label_of_one() {
        Rehearsal app = new Rehearsal("window \"Pad\"\n  button \"Buttons\"\n  button \"Keys\"\n");

        for (String goal : List.of("Press the buttons in order", "Click the keys")) {
            Rehearsal.Result result = app.run(subtask(goal, null).verify("x").build());
            assertThat(result.actions()).isEmpty();
            assertThat(result.outcome()).isEqualTo("NO_MATCH");
        }
        assertDone(app, subtask("Click Buttons", null), "Buttons");
    }

    @Test
    void should_clear_a_half_entered_number_before_a_sum() {
        assertDone(new Rehearsal(Screens.keypad("4")), subtask("Compute 1+1", null), "AC; 1; +; 1; =");
    }

    @Test
    void should_let_a_key_come_up_before_pressing_it_again() {
        String up = Screens.keypad("0").replace("button \"4\"", "toggle_button \"4\"");
        Rehearsal keypad = new Rehearsal(up).after("wait", up);

        Rehearsal.Result result =
                keypad.run(subtask("Press 4 and 4", null).verify("4 is on").build());

        assertThat(result.actions()).isEqualTo("4; 4");
        assertThat(result.outcome()).isEqualTo("COMPLETE");
    }

    @Test
    void should_follow_steps_on_numbered_lines() {
        String goal = "1. Enter the email.\r\n2) Tick Dark mode\r\n- Press Submit";
        assertDone(new Rehearsal(Screens.FORM), subtask(goal, "email=a"), "Email<-email; Dark mode; Submit");
    }

    /** The criterion is one that no screen shows, so reaching it proves that every clause was done. */
    private static void assertDone(Rehearsal app, Subtask.Builder subtask, String actions) {
        Rehearsal.Result result = app.run(subtask.verify("pigs fly").build());
        assertThat(result.actions())
                .as("%s: %s", subtask.build().goal(), result.end())
                .isEqualTo(actions);
        assertThat(result.end().toString()).as(subtask.build().goal()).contains("pigs fly");
    }

    private static void assertHandedBack(String outline, Subtask.Builder subtask, String code, String reason) {
        Rehearsal.Result result =
                new Rehearsal(outline).run(subtask.verify("pigs fly").build());
        assertThat(result.actions()).as(subtask.build().goal()).isEmpty();
        assertThat(result.outcome())
                .as("%s: %s", subtask.build().goal(), result.end())
                .isEqualTo(code);
        assertThat(((Decision.HandBack) result.end()).reason()).contains(reason);
    }
}
