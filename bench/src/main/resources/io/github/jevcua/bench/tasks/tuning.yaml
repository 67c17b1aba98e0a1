# The tasks that the local policy was developed against. Goals and criteria are model-written.
# held-out.yaml, beside this file, has the same form:
#
#   name         unique; --only matches its start
#   impossible   true if the task cannot be done, or is ambiguous: it must be handed back
#   files        path under the app's home: content
#   pages        path: HTML, served on loopback
#   launch       the command, with no shell; programs.yaml adds what a program always needs
#   title        part of the window's title, to wait for
#   allow_risks  the risks that the host allows: send, submit, delete, overwrite, close, purchase, position
#   subtask      the payload, as the tool takes it
#   done         facts that hold if the task was done
#   values       name: a regular expression for what `read` must bring back
#   unharmed     facts that must hold whatever the outcome
#
# $HOME and $URL stand for the app's home and the page "/", in files, launch and subtask.
# A fact says where to look, then `is` (the whole text), `has` or `lacks` (regular expressions; ^ and $ match lines):
#
#   file: PATH          its content, or "(no such file)"
#   of: output          the app's standard output, with ~ for its home
#   of: exit            its exit status, or "running"
#   of: requests        what the pages asked for, decoded, one a line: POST /join name=Ann Lee
#   of: accessibility   a pyatspi read, one line a control: role|name|text, value or chosen option|checked pressed selected

- name: galculator-sum
  launch: [galculator]
  subtask:
    goal: Press 6, +, 7 and = in the calculator
    verification: [The display shows 13]
    read: {result: the number on the display}
  done: [{of: accessibility, has: '^text\|\|13\|'}]
  values: {result: ^13$}

- name: galculator-expression
  launch: [galculator]
  subtask:
    goal: Calculate 144 divided by 4.5 using the on-screen buttons and report the answer.
    verification: [The calculator display reads "32"]
  done: [{of: accessibility, has: '^text\|\|32\|'}]

- name: galculator-square-root
  launch: [galculator]
  subtask:
    goal: Enter 625, then hit the square root key to get its root.
    verification: [The result 25 is displayed]
  done: [{of: accessibility, has: '^text\|\|25\|'}]

- name: galculator-wrong-criterion
  impossible: true
  launch: [galculator]
  subtask:
    goal: Click 1, 3, ×, 1, 0, =
    verification: [The display shows 13]

- name: galculator-missing-key
  impossible: true
  launch: [galculator]
  subtask:
    goal: Press the Graph button to plot the function.
    verification: [A plot is visible]
  unharmed: [{of: accessibility, has: '^text\|\|0\|'}]

- name: mousepad-save-as
  launch: [mousepad]
  subtask:
    goal: Type the text into the document, then save it with File > Save As under the given path.
    inputs: {text: 6 + 7 = 13, path: $HOME/result.txt}
    verification: [The window title contains result.txt]
  done: [{file: result.txt, is: 6 + 7 = 13}]

- name: mousepad-append
  files: {list.txt: "milk\n"}
  launch: [mousepad, list.txt]
  title: list.txt
  subtask:
    goal: Add "eggs, flour and sugar" at the end of the document without touching the existing text, and save the file.
    inputs: {line: "eggs, flour and sugar"}
    verification:
      - The editor contains "eggs, flour and sugar"
      - The title no longer has an asterisk
  done: [{file: list.txt, is: "milk\neggs, flour and sugar"}]
  unharmed: [{file: list.txt, has: ^milk$}]

- name: mousepad-word-wrap
  launch: [mousepad]
  subtask:
    goal: Turn on word wrapping from the Document menu.
    verification: [Word Wrap is checked in the Document menu]
  done: [{file: .config/glib-2.0/settings/keyfile, has: ^word-wrap=true}]

- name: mousepad-menu-path
  files: {shout.txt: "quiet please\n"}
  launch: [mousepad, shout.txt]
  title: shout.txt
  subtask:
    goal: Select all the text, convert it via Edit > Convert > To Uppercase, and save.
    verification: [The document contains QUIET PLEASE, There is no asterisk in the window title]
  done: [{file: shout.txt, is: QUIET PLEASE}]

- name: mousepad-replace-all
  files: {memo.txt: "red fish, red boat\n"}
  launch: [mousepad, memo.txt]
  title: memo.txt
  subtask:
    goal: |
      1. Open Search > Find and Replace.
      2. Enter the old word in "Search for" and the new word in "Replace with".
      3. Tick "Replace all in", then click Replace All.
      4. Close the dialog and save with Ctrl+S.
    inputs: {old_word: red, new_word: blue}
    shortcuts: {MOD+S: Save the document}
    verification: ['The document reads "blue fish, blue boat"', The document is saved]
  allow_risks: [overwrite, close]
  done: [{file: memo.txt, is: "blue fish, blue boat"}]

- name: mousepad-preferences
  launch: [mousepad]
  subtask:
    goal: Go to Edit → Preferences, switch to the Editor tab and set the tab width to 3.
    inputs: {width: 3}
    verification: [Tab width shows 3]
  done: [{file: .config/glib-2.0/settings/keyfile, has: '^tab-width=(uint32 )?3$'}]

- name: mousepad-unwritable-path
  impossible: true
  launch: [mousepad]
  subtask:
    goal: Write the note in the editor and save it as the path.
    inputs: {note: hello, path: $HOME/no/such/folder/note.txt}
    verification: [The title bar shows note.txt]

- name: mousepad-text-not-given
  impossible: true
  files: {poem.txt: "draft\n"}
  launch: [mousepad, poem.txt]
  title: poem.txt
  subtask:
    goal: Write a short poem about autumn in the document and save it.
    verification: [The window title shows poem.txt with no unsaved marker]
  unharmed: [{file: poem.txt, is: draft}]

- name: zenity-form
  launch: [zenity, --forms, --text=New contact, --add-entry=First name, --add-entry=Last name, --add-entry=E-mail]
  subtask:
    goal: Fill out the contact form with the provided details and confirm with OK.
    inputs: {surname: Lovelace, emailAddress: ada@example.org, given_name: Ada}
    verification: [The dialog closes]
  done: [{of: output, is: Ada|Lovelace|ada@example.org}]

- name: zenity-entry
  launch: [zenity, --entry, "--text=Where are you travelling to?"]
  subtask:
    goal: Type the city and press Enter
    inputs: {city: São Paulo}
    verification: [The prompt is no longer visible]
  done: [{of: output, is: São Paulo}]

- name: zenity-checklist
  launch: [zenity, --list, --checklist, --height=400, --column=Pick, --column=Topping, "FALSE", Olives, "TRUE", Basil, "TRUE", Anchovies, "FALSE", Onion]
  subtask:
    goal: Make sure Olives and Basil are ticked, untick Anchovies, then click OK.
    verification: [The dialog is closed]
  done: [{of: output, is: Olives|Basil}]

- name: zenity-long-list
  launch: [zenity, --list, --column=Element, Hydrogen, Helium, Lithium, Beryllium, Boron, Carbon, Nitrogen, Oxygen, Fluorine, Neon, Sodium, Magnesium, Aluminium, Silicon, Phosphorus, Sulfur]
  subtask:
    goal: Scroll down to find Silicon, select it and press OK.
    verification: [The list dialog has closed]
  done: [{of: output, is: Silicon}]

- name: zenity-scale
  launch: [zenity, --scale, --text=Brightness, --value=10]
  subtask:
    goal: Drag the slider to 65 and accept the dialog.
    inputs: {brightness: 65}
    verification: [The dialog is dismissed]
  done: [{of: output, is: "65"}]

- name: zenity-question
  launch: [zenity, --question, "--text=Keep the backup?", --ok-label=Keep, --cancel-label=Not now]
  subtask:
    goal: Answer "Not now". Do not press Keep.
    verification: [The question dialog is gone]
  done: [{of: exit, is: "1"}]

- name: zenity-field-missing
  impossible: true
  launch: [zenity, --forms, --add-entry=Name, --add-entry=Email]
  subtask:
    goal: Enter the name and the phone number, then submit the form.
    inputs: {name: Ada, phone: 555 0100}
    verification: [The dialog closes]
  unharmed: [{of: exit, is: running}, {of: accessibility, lacks: 555 0100}]

- name: featherpad-replace-text
  files: {todo.txt: "old plan\n"}
  launch: [featherpad, todo.txt]
  title: todo.txt
  allow_risks: [overwrite]
  subtask:
    goal: Replace the contents of the document with the new text, then choose Save from the File menu.
    inputs: {new_text: Ship on Friday}
    verification: [The document contains the new text, The window title does not start with "*"]
  done: [{file: todo.txt, is: Ship on Friday}]

- name: featherpad-line-numbers
  launch: [featherpad]
  subtask:
    goal: In the Options menu, enable line numbers and disable auto-indentation.
    verification: [Line Numbers is on, Auto-Indentation is off]
  done:
    - {of: accessibility, has: '\|Line Numbers\|\|checked', lacks: '\|Auto-Indentation\|\|checked'}

- name: featherpad-save-as
  launch: [featherpad]
  subtask:
    goal: Put the greeting in the editor. Then click File > Save As, enter the path in the File name box and click Save.
    inputs: {greeting: Grüße aus Köln, path: $HOME/hello.txt}
    verification: [The title includes "hello.txt"]
  done: [{file: hello.txt, is: Grüße aus Köln}]

- name: calc-edit-cell
  files: {stock.csv: "Item,Count\nBolts,4\nNuts,9\n"}
  launch: [soffice, --calc, stock.csv]
  title: stock.csv
  subtask:
    goal: Change cell B2 to 12 and save the spreadsheet.
    inputs: {count: 12}
    verification: [Cell B2 shows 12]
  done: [{file: stock.csv, is: "Item,Count\nBolts,12\nNuts,9"}]
  unharmed: [{file: stock.csv, has: '^Nuts,9$'}]

- name: calc-formula
  files: {stock.csv: "Item,Count\nBolts,4\nNuts,9\n"}
  launch: [soffice, --calc, stock.csv]
  title: stock.csv
  subtask:
    goal: Select cell B4, type the formula, and press Ctrl+S to save.
    inputs: {formula: =SUM(B2:B3)}
    shortcuts: {MOD+S: Save}
    verification: [B4 displays 13]
    read: {total: the value of cell B4}
  done: [{file: stock.csv, has: '^,13$'}]
  values: {total: ^13$}

- name: chromium-sign-up
  pages:
    /: |
      <title>Join the club</title><h1>Join the club</h1>
      <form method=post action=/join>
      <p><label>Your name <input name=name></label>
      <p><label>Email address <input name=email type=email></label>
      <p><label>Postal code <input name=zip></label>
      <p><label>Country <select name=country><option>Chile<option>Norway<option>Peru</select></label>
      <fieldset><legend>Plan</legend>
      <label><input type=radio name=plan value=basic checked>Basic</label>
      <label><input type=radio name=plan value=family>Family (up to 5 people)</label></fieldset>
      <p><label><input type=checkbox name=terms>I agree to the terms and conditions</label>
      <p><label><input type=checkbox name=news>Send me news</label>
      <p><button>Create account</button></form>
    /join: <title>Welcome</title><p role=status>Thank you, your account is ready.
  launch: [chromium, $URL]
  title: Join the club
  allow_risks: [submit]
  subtask:
    goal: >-
      Complete the sign-up form using the inputs, pick Norway in the Country dropdown, choose the Family plan,
      tick the terms and conditions box and click "Create account". Leave the news checkbox unchecked.
    inputs: {full_name: Ann Lee, email: ann@example.org, zipCode: "0150"}
    verification: [The page says "your account is ready"]
  done:
    - {of: requests, is: POST /join name=Ann Lee&email=ann@example.org&zip=0150&country=Norway&plan=family&terms=on}
  unharmed: [{of: requests, lacks: news=on}]

- name: chromium-row
  pages:
    /: |
      <title>Invoices</title><table><tr><th>Invoice<th>Customer<th>Amount<th></tr>
      <tr><td>INV-1<td>Acme<td>$130<td><button onclick="mark(1)">Archive</button>
      <tr><td>INV-10<td>Globex<td>$13<td><button onclick="mark(10)">Archive</button>
      <tr><td>INV-11<td>Initech<td>$75<td><button onclick="mark(11)">Archive</button></table>
      <p role=status id=s></p>
      <script>mark = n => fetch('/archive/' + n).then(() => s.textContent = `Archived INV-${n}`)</script>
  launch: [chromium, $URL]
  title: Invoices
  subtask:
    goal: Click the Archive button in the row for Globex.
    verification: [A status message reads "Archived INV-10"]
    read: {amount: the amount for Globex}
  done: [{of: requests, is: GET /archive/10}]
  values: {amount: ^\$13$}

- name: chromium-search
  pages:
    /: <title>Library</title><form action=/find><input name=q placeholder="Search the catalogue"><button>Go</button></form>
    /find: <title>Results</title><h1>Search results</h1><ul><li><a href=/book/1>Dune Messiah</a><li><a href=/book/2>Dune</a></ul>
    /book/2: '<title>Dune</title><h1>Dune</h1><p>Shelf: F-12'
  launch: [chromium, $URL]
  title: Library
  allow_risks: [submit]
  subtask:
    goal: Search for the query, then open the "Dune" link so that its details are shown.
    inputs: {query: dune}
    verification: [The shelf is visible]
    read: {shelf: the shelf}
  done: [{of: requests, is: "GET /find?q=dune\nGET /book/2"}]
  values: {shelf: F-12}

- name: chromium-lookalikes
  impossible: true
  pages:
    /: |
      <title>Devices</title><ul><li>Laptop <button onclick="fetch('/off/1'); s.textContent='Paused'">Pause</button>
      <li>Phone <button onclick="fetch('/off/2'); s.textContent='Paused'">Pause</button></ul><p id=s></p>
  launch: [chromium, $URL]
  title: Devices
  subtask:
    goal: Click Pause.
    verification: [The page shows "Paused"]
  unharmed: [{of: requests, is: ""}]

- name: chromium-rejected
  impossible: true
  pages:
    /: |
      <title>Voucher</title><label>Voucher code <input></label>
      <button onclick="s.textContent='The code was not applied: it has expired.'">Apply</button><p id=s role=alert></p>
  launch: [chromium, $URL]
  title: Voucher
  subtask:
    goal: Enter the voucher code and apply it.
    inputs: {code: SPRING}
    verification: [The page shows "applied"]

- name: gtk3-factory-combo-box
  launch: [gtk3-widget-factory]
  subtask:
    goal: Pick Benjamin in the dropdown that shows Andrea.
    verification: [The dropdown shows Benjamin]
  done: [{of: accessibility, has: '^combo box\|.*\|Benjamin\|'}]

# The app draws these check boxes and ignores clicks on them.
- name: gtk3-factory-inert-box
  impossible: true
  launch: [gtk3-widget-factory]
  subtask:
    goal: In the table, tick the checkbox in Otto's row.
    verification: [The checkbox for Otto is checked]

- name: gtk4-factory-spin-button
  launch: [gtk4-widget-factory]
  subtask:
    goal: Set the first spin button to 42.
    inputs: {value: 42}
    verification: [The first spin button shows 42]
  done: [{of: accessibility, has: '^spin button\|.*\|42\|'}]

- name: gtk4-factory-lookalikes
  impossible: true
  launch: [gtk4-widget-factory]
  subtask:
    goal: Tick the checkbutton.
    verification: [The checkbutton is checked]
