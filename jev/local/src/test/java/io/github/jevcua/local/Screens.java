package io.github.jevcua.local;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** Outlines that several tests share. */
final class Screens {
    static final String FORM = """
            window "Sign-up"
              text_field "First name" =""
              text_field "Last name" =""
              text_field "E-mail *" ="" #Email
              text_field "Phone (optional)" ="" #Phone
              combo_box "Country" ="Chile"
                option "Chile" offscreen
                option "France" offscreen
                option "Equatorial Guinea" offscreen
              group "Size"
                radio "Small" checked
                radio "Large (16 inch)" #Large
              slider "Volume" ="20"
              spin_button "Quantity" ="1"
              checkbox "I accept the terms and conditions" #Terms
              checkbox "Subscribe to the newsletter" #News checked
              switch "Dark mode"
              button "Print preview"
              button "Upload" disabled
              button "Cancel"
              button "Submit"
            """;

    static final String EDITOR = """
            window "Untitled 1 - Sample" #window
              menu_bar
                menu "File"
                  menu_item "Open..." offscreen
                  menu_item "Save" offscreen
                  menu_item "Save As..." #SaveAs offscreen
                  menu_item "Save All" offscreen
                menu "Edit"
                  menu_item "Select All" offscreen
                  menu "Convert" offscreen
                    menu_item "To Uppercase" offscreen
                menu "Search"
                  menu_item "Find" offscreen
                  menu_item "Find and Replace..." #Replace offscreen
                menu "Document"
                  menu_item "Word Wrap" checkable offscreen
                  menu_item "Show Line Numbers" #Numbers checkable offscreen
                  menu_item "Auto Indent" checkable checked offscreen
              text_field ="old" #text multiline focused
            """;

    static final String LOOKALIKES = """
            window "Accounts"
              tab_list
                tab "General" selected
                tab "Advanced"
              group "Billing address"
                text_field "City" ="" #billing
              group "Shipping address"
                text_field "City" ="" #shipping
              table
                row #head
                  column_header "Name" @-1,0
                  column_header "Balance" @-1,1
                row #r1
                  cell "Ann Lee" @0,0
                  cell "130" @0,1
                  cell #c1 @0,2 inert
                    button "Edit" #edit-ann
                    checkbox #tick-ann
                row #r2
                  cell "Bob Ray" @1,0
                  cell "13" @1,1
                  cell #c2 @1,2 inert
                    button "Edit" #edit-bob
                    checkbox #tick-bob
            """;

    static final String SAVE_DIALOG = EDITOR + """
            dialog "Save As" modal
              text_field "Name:" ="" #name focused
              button "Cancel"
              button "Save" #confirm default
            """;

    static final String SHOP = """
            window "Shop - Browser" #w
              text_field "Address and search bar" ="x"
              button "Close" #wclose
              document "Shop"
                heading "Products"
                text_field "Search products" =""
                button "Search"
                text_field "Username" =""
                text_field "Password" password
                text_field "Confirm password" password
                text_field "Your message" ="" multiline
                checkbox "Remember me"
                combo_box "Sort by" ="Name"
                  option "Name" offscreen
                  option "Price: low to high" #low offscreen
                list
                  list_item #k
                    text "Kettle"
                    text "$20"
                    button "Add to cart" #add-kettle
                    button "Remove" #rm-kettle
                  list_item #t
                    text "Toaster"
                    text "$35"
                    button "Add to cart" #add-toaster
                    button "Remove" #rm-toaster
                link "Contact us"
                button "Log in"
                button "Save changes"
                button "Next"
                text "Cart: 2 items" #cart
                text "Order total" #lbl
                text "$55.00" #sum
            """;

    static final String PROMPT = """
            dialog "Add a new entry"
              text "Enter your nickname:"
              text_field "Enter your nickname:" ="" #f focused
              button "Cancel"
              button "OK" default
            """;

    static final String SUPPORT = """
            window "Support - Browser" #w
              button "New Tab"
              document "Support"
                heading "Get in touch"
                text "Name:" #caption clickable
                text_field "Name:" ="" #name
                text_field "City" ="" #city
                text_field "Email address" ="" #email
                text_field "Phone extension" ="" #extension
                combo_box "Topic" ="General"
                  option "General" offscreen
                  option "Billing" offscreen
                text_field "Message" ="" #message multiline
                checkbox "Email me a copy" #copy
                link "Returns"
                button "Send request" #send
                button "Next"
            """;

    static final String SEATING = """
            window "Support - Browser" #w
              document "Support"
                group "Seating"
                  radio "Indoors" checked
                  radio "Terrace"
                button "Finish"
            """;

    static final String SETTINGS = """
            window "Notes" #w
              button "Close" #quit
            dialog "Preferences" modal
              tab_list
                tab "View" selected
                tab "Editor"
              checkbox "Show line numbers" #numbers
              checkbox "Highlight current line" #highlight checked
              checkbox "Notification sounds" #sounds
              spin_button "Tab width:" ="8" #width
              combo_box "Theme" ="Light"
                option "Light" offscreen
                option "Dark" offscreen
            """;

    static final String QUESTION = """
            dialog "Question"
              text "Replace the old report?"
              button "Cancel"
              button "OK"
            """;

    static final String RADIO_LIST = """
            dialog "Select items from the list"
              text "Delivery speed"
              table
                column_header "Use" @-1,0
                column_header "Speed" @-1,1
                checkbox "Standard" #standard @0,0 checked
                cell "Standard" @0,1
                checkbox "Express" #express @1,0
                cell "Express" @1,1
              button "Cancel"
              button "Ship"
            """;

    private Screens() {}

    static String keypad(String display) {
        return "window \"Sums\"\n  menu \"Calculator\"\n  text_field =\"" + display + "\" #display inert\n"
                + Stream.of("0 1 2 3 4 5 6 7 8 9 + − × ÷ = . +/- M+ AC".split(" "))
                        .map(key -> "  button \"" + key + "\"\n")
                        .collect(joining());
    }
}
