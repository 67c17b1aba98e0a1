package io.github.jevcua.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.YearMonth;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every wording that the manual, the examples and the stored samples have shown. None of these may stop working. */
class ManualTest {
    private static final String NEVER_SHOWN = "pigs fly";

    private static final String APP = """
            window "Notes" #window
              menu_bar
                menu "File"
                  menu_item "New tab" offscreen
              tab_list
                tab "General" selected
                tab "Advanced"
              text_field "Contact" =""
              text_field "Name" =""
              text_field "Search" ="" #query
              text_field "Gas reading" ="" #gas
              text_field "Water reading" ="" #water
              text_field ="" #text multiline
              combo_box "Choose your mode" ="Light" #mode
                option "Light" offscreen
                option "Dark" offscreen
              checkbox "Remember me"
              checkbox "Bold"
              checkbox "Italic" checked
              cell "B2" ="" @1,1 typable
              group "Navigation pane"
                tree_item "Documents"
              list
                list_item "report.pdf"
              status "Ready" #status
              button "Add"
              button "Play"
              button "Save"
              button "OK"
            """;

    private static final String WIDGETS = """
            text_field "Username" =""
            text_field "Password" password
            button "Log in"
            button "Choose date"
            combo_box "Role" ="Viewer"
              option "Viewer" offscreen
              option "Editor" offscreen
            list #chips
              list_item #blue-chip inert
                text "Blue"
                button "×" #blue
              list_item #red-chip inert
                text "Red"
                button "×" #red
            group "Alerts"
              checkbox "Sound"
              button "Save" #alerts
            group "Privacy"
              button "Save" #privacy
            """;

    private static final String SIZE = "text \"Size\" #caption\nbutton \"Select a size\" #Size expandable\n";
    private static final String CITY = "text_field \"City\" =\"\" expandable\nbutton \"Go\"\n";
    private static final String DATE = "text_field \"Start date\" =\"\" #start expandable clickable\n";
    private static final String LIST = "window \"Pick\"\n  scroll_area #list\n    list_item \"%s\"\n";
    private static final String ROWS =
            "list\n  list_item #row inert\n    text \"%s\"\n    button \"Edit\"\nbutton \"Load more\"\n";
    private static final String STEPPERS = """
            text "Adults"
            button "−" #minus
            text "%d" #adults
            button "+" #plus
            text "Children"
            button "−" #fewer
            text "%d" #children
            button "+" #more
            """;
    private static final String COOKIES = """
            button "Go"
            dialog "Notice" modal
              text "We use cookies."
              button "Accept all"
              button "Reject all"
            """;

    private static final Map<String, Rehearsal> APPS = Map.ofEntries(
            Map.entry("app", new Rehearsal(APP)),
            Map.entry("form", new Rehearsal(Screens.FORM)),
            Map.entry("table", new Rehearsal(Screens.LOOKALIKES)),
            Map.entry("keypad", new Rehearsal(Screens.keypad("0"))),
            Map.entry("support", new Rehearsal(Screens.SUPPORT).after("Next", Screens.SEATING)),
            Map.entry("question", new Rehearsal(Screens.QUESTION)),
            Map.entry("asking", new Rehearsal("window \"Notes\"\n" + Screens.QUESTION)),
            Map.entry("settings", new Rehearsal(Screens.SETTINGS)),
            Map.entry("editor", new Rehearsal(Screens.EDITOR).after("SaveAs", Screens.SAVE_DIALOG)),
            Map.entry("list", new Rehearsal(LIST.formatted("Boron")).after("scroll DOWN", LIST.formatted("Silicon"))),
            Map.entry("page", new Rehearsal(page(WIDGETS))),
            Map.entry(
                    "select",
                    new Rehearsal(page(SIZE)).after("Size", page(SIZE + "button \"Small\"\nbutton \"Large\"\n"))),
            Map.entry(
                    "suggest",
                    new Rehearsal(page(CITY)).after("City<-city", page(CITY + "option \"Bern\"\noption \"Bernau\"\n"))),
            Map.entry(
                    "date",
                    new Rehearsal(page(DATE))
                            .after("start", page(DATE + PageGoalTest.calendar(YearMonth.of(2027, 3))))
                            .after("3-18", page(DATE))),
            Map.entry(
                    "month",
                    new Rehearsal(page(PageGoalTest.calendar(YearMonth.of(2027, 2))))
                            .after("next", page(PageGoalTest.calendar(YearMonth.of(2027, 3))))),
            Map.entry(
                    "count",
                    new Rehearsal(page(STEPPERS.formatted(2, 0)))
                            .after("plus", page(STEPPERS.formatted(3, 0)))
                            .after("more", page(STEPPERS.formatted(2, 1)))),
            Map.entry("cookies", new Rehearsal(page(COOKIES)).after("Reject all", page("button \"Go\"\n"))),
            Map.entry(
                    "rows",
                    new Rehearsal(page(ROWS.formatted("INV-107")))
                            .after("Load more", page(ROWS.formatted("INV-108 Welder")))));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            app      | Click Save | | Save
            app      | double-click report.pdf | | DOUBLE_CLICK report.pdf
            keypad   | press 9 three times | | 9; 9; 9
            form     | submit the form | | Submit
            table    | sort by Balance | | Balance
            editor   | File > Save As | | SaveAs
            editor   | choose Word Wrap from the Document menu | | Document; Word Wrap
            app      | Type the email into Contact | email=a | Contact<-email
            form     | enter the surname | last_name=Lee | Last name<-last_name
            form     | enter {lastName} | last_name=Lee | Last name<-last_name
            app      | set cell B2 to 12 | n=12 | B2<-n
            form     | clear the Phone field | | Phone; MOD+A; BACKSPACE
            form     | Fill in the form | email=a; surname=b | Email<-email; Last name<-surname
            page     | log in with the username and password | username=a; password=b | Username<-username; Password<-password; Log in
            form     | fill in all fields except the phone | email=a; phone=5 | Email<-email
            editor   | Append the line to the document | line=a | text+=line
            editor   | type the text at the end | line=a | text+=line
            app      | Tick Remember me | | Remember me
            form     | turn dark mode off | | ~~
            app      | make sure Bold and Italic are on | | Bold
            app      | toggle Italic | | Italic
            form     | Pick France in the Country dropdown | | France
            form     | set the size to Large | | Large
            table    | go to the Advanced tab | | Advanced
            form     | Move the Volume slider to 75 | v=75 | Volume<-v
            keypad   | Press 6, plus, 7 and equals | | 6; +; 7; =
            keypad   | Press 6, +, 7 and = | | 6; +; 7; =
            keypad   | click 1 2 × 1 2 = | | 1; 2; ×; 1; 2; =
            keypad   | compute 48 / 6 | | 4; 8; ÷; 6; =
            keypad   | Compute 12 x 12 | | 1; 2; ×; 1; 2; =
            keypad   | multiply 7 by 8 | | 7; ×; 8; =
            table    | Click Edit in Bob's row | | edit-bob
            table    | Edit in Bob's row | | edit-bob
            table    | Click Edit in the row for Bob Ray | | edit-bob
            table    | Click the second Edit button | | edit-bob
            table    | Type the city into City under Shipping address | city=a | shipping<-city
            table    | Find Bob and click its Edit button | | edit-bob
            page     | Tick Sound in the Alerts section and click that section's Save button | | Sound; alerts
            page     | remove the Red chip with its × button | | red
            table    | Tick the boxes in the rows of Ann and Bob | | tick-ann; tick-bob
            app      | enter both readings | gas_reading=1; water_reading=2 | gas<-gas_reading; water<-water_reading
            page     | Open the calendar with the Choose date button | | Choose date
            question | Confirm the dialog | | OK
            question | close the dialog | | Cancel
            settings | close the dialog | | ESCAPE
            form     | Hit Enter | | ENTER
            form     | press Ctrl+S | | MOD+S
            form     | Save the document | | MOD+S
            list     | Scroll down to Silicon and select it | | scroll DOWN; Silicon
            list     | select Silicon | | scroll DOWN; Silicon
            editor   | Save it as the path | path=/t/a.txt | SaveAs; name<-path; confirm
            app      | Tick Bold. Do not press Save | | Bold
            form     | Fill in the form, and leave Phone blank | email=a; phone=5 | Email<-email
            asking   | If a dialog appears, press OK | | OK
            app      | If a dialog appears, press OK | | ~~
            form     | if Dark mode is on, press Submit | | ~~
            app      | wait until the status shows "Ready", then click Save | | Save
            form     | Press Submit | email=a | Email<-email; Submit
            app      | press OK to apply the change | | OK
            form     | add a contact by filling in the form | email=a | Email<-email
            support  | In the contact form, click Send request | | send
            app      | Click Save in the header bar | | Save
            support  | Click Next. On the second page, click Finish | | Next; Finish
            app      | The form has two steps. Click Save. It opens in a new tab. Stop at the summary | | Save
            form     | Create an account. Enter the surname and press Submit. | surname=a | Last name<-surname; Submit
            app      | 1. Tick Bold 2. Click Save | | Bold; Save
            select   | Choose Large from the Size dropdown | | Size; Large
            page     | select the Editor role | | Editor
            suggest  | Enter the city and click Go | city=Bern | City<-city; Bern; Go
            suggest  | type the city and pick "Bernau" | city=Ber | City<-city; Bernau
            date     | Set the start date | start_date=2027-03-18 | start; 3-18
            month    | go to March 2027 and click day 18 | | next; 3-18
            month    | click Next month until March 2027 is shown | | next
            count    | Set Adults to 3 | | plus
            count    | increase Children by 1 | | more
            cookies  | Accept the cookies | | Accept all
            cookies  | dismiss the cookie banner | | Reject all
            cookies  | Click Go | | Reject all; Go
            rows     | Click Edit for INV-108 | | Load more; Edit
            rows     | click Load more until Welder appears, then click its Edit button | | Load more; Edit
            rows     | click Load more until Welder appears | | Load more
            app      | Choose File > New tab, then type the note into the document | note=a | New tab; text<-note
            app      | Select Documents in the navigation pane | | Documents
            app      | Set "Choose your mode" to the mode | mode=Dark | mode<-mode
            app      | Type the song into Search, press Enter, then press Play | song=a | query<-song; ENTER; Play
            app      | Enter the name, then click Add | name=a | Name<-name; Add
            app      | Type the name into Name, then press Save | name=a | Name<-name; Save
            editor   | Type the result into the document, then press MOD+S to save it | result=a | text<-result; MOD+S
            """)
    void should_carry_out_each_documented_wording(String app, String goal, String inputs, String actions) {
        Rehearsal.Result result = APPS.get(app)
                .run(Rehearsal.subtask(goal, inputs)
                        .shortcut("MOD+S", "Save")
                        .verify(NEVER_SHOWN)
                        .build());

        assertThat(result.actions()).as("%s", result.end()).isEqualTo(actions);
        assertThat(result.end().toString()).contains(NEVER_SHOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Make the text easier to read
            Tick Bold. It is in Bob's row.
            Tick Bold, and when it is ready click Save
            Tick Bold and use the menu to save
            Tick Bold, then search for the name
            Tick Bold, then click its Save button
            """)
    void should_ask_for_steps_before_any_action(String goal) {
        Rehearsal.Result result = APPS.get("app")
                .run(Rehearsal.subtask(goal, null).verify(NEVER_SHOWN).build());

        assertThat(result.actions()).isEmpty();
        assertThat(result.outcome()).isEqualTo("NO_MATCH");
        assertThat(result.end().toString()).contains("Give steps");
    }

    private static String page(String body) {
        return "window \"Site\" #window\n  document \"Site\" #document\n" + body.indent(4);
    }
}
