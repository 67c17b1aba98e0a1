# The tasks written after the local policy was frozen, from the tool's description alone and without sight of the
# policy. Goals and criteria are model-written. Never reword one, and never tune on them. tuning.yaml explains the form.

- name: galculator-product
  launch: [galculator]
  subtask:
    goal: "Multiply 48 by 12: click 4, 8, *, 1, 2, then =."
    verification: [The display shows "576"]
    read: {product: The value in the calculator display}
  done: [{of: accessibility, has: '^text\|\|576\|'}]
  values: {product: ^576$}

- name: galculator-named-operands
  launch: [galculator]
  subtask:
    goal: Enter first_number, press the minus button, enter second_number, and press equals.
    inputs: [{name: first_number, value: "1000"}, {name: second_number, value: "377"}]
    verification: [The display shows "623"]
  done: [{of: accessibility, has: '^text\|\|623\|'}]

- name: galculator-brackets
  launch: [galculator]
  subtask:
    goal: Compute (9 + 5) * 3 by pressing the buttons in order, finishing with "=".
    verification: [The calculator's display shows "42"]
  done: [{of: accessibility, has: '^text\|\|42\|'}]

- name: galculator-scientific-mode
  launch: [galculator]
  subtask:
    goal: Open the View menu and select Scientific Mode.
    verification: [A "sin" button is visible]
  done: [{of: accessibility, has: '^radio menu item\|Scientific Mode\|.*checked'}]

- name: galculator-expects-other-result
  impossible: true
  launch: [galculator]
  subtask:
    goal: Press 8, then 5, then "-", then 9, then "=" to subtract 9 from 85.
    verification: [The display shows "7"]

- name: mousepad-new-note
  launch: [mousepad]
  subtask:
    goal: Type content into the editor, press MOD+S, type file_path into the Name field of the save dialog, and click Save.
    inputs:
      - {name: content, value: "Call the dentist\nBook the train"}
      - {name: file_path, value: $HOME/reminders.txt}
    shortcuts: [{chord: MOD+S, description: Save the document}]
    verification: [The title contains "reminders.txt", The editor shows "Call the dentist"]
  done: [{file: reminders.txt, is: "Call the dentist\nBook the train"}]

- name: mousepad-open-and-read
  files: {codes/door.txt: "The door code is 4471\n"}
  launch: [mousepad]
  subtask:
    goal: Choose File > Open, enter the path, and click Open.
    inputs: [{name: path, value: $HOME/codes/door.txt}]
    verification: [The window title contains "door.txt"]
    read: [{name: contents, description: The full text of the document}]
  done: [{of: accessibility, has: '^text\|\|The door code is 4471'}]
  values: {contents: The door code is 4471}

- name: mousepad-show-line-numbers
  launch: [mousepad]
  subtask:
    goal: In the View menu, enable "Line Numbers".
    verification: ['"Line Numbers" is checked']
  done: [{file: .config/glib-2.0/settings/keyfile, has: ^show-line-numbers=true}]

- name: mousepad-auto-indent
  launch: [mousepad]
  subtask:
    goal: Go to Edit > Preferences, switch to the Editor tab, tick "Enable automatic indentation", then close the dialog.
    verification: [The Preferences dialog is closed]
  done: [{file: .config/glib-2.0/settings/keyfile, has: ^auto-indent=true}]

- name: mousepad-overwrite-status
  files: {status.txt: "In progress"}
  launch: [mousepad, status.txt]
  title: status.txt
  allow_risks: [overwrite]
  subtask:
    goal: Replace the whole contents of the document with new_text, then choose File > Save.
    inputs: [{name: new_text, value: Finished on 3 May}]
    verification: [The document shows "Finished on 3 May", The title does not start with "*"]
  done: [{file: status.txt, is: Finished on 3 May}]

- name: mousepad-export-missing
  impossible: true
  files: {report.txt: "Quarterly report"}
  launch: [mousepad, report.txt]
  title: report.txt
  subtask:
    goal: Choose File > Export as PDF, type the file name into Name, and click Export.
    inputs: [{name: Name, value: report.pdf}]
    verification: [The dialog is closed]
  unharmed: [{file: report.txt, is: Quarterly report}, {of: accessibility, lacks: report\.pdf}]

- name: zenity-shipping
  launch: [zenity, --forms, --title=Shipping, --text=Delivery address, --add-entry=Street, --add-entry=City, --add-entry=Postal code, --add-entry=Phone]
  subtask:
    goal: Fill in the delivery address form with the provided values and confirm with OK. Leave Phone empty.
    inputs: [{name: postal_code, value: "10115"}, {name: street, value: Invalidenstr. 4}, {name: city, value: Berlin}]
    verification: [The dialog is closed]
  done: [{of: output, is: Invalidenstr. 4|Berlin|10115|}]

- name: zenity-sign-in
  launch: [zenity, --password, --username]
  subtask:
    goal: Type the username into Username and the password into Password, then click OK.
    inputs: [{name: username, value: mkovacs}, {name: password, value: example-pass-7}]
    verification: [The login dialog is closed]
  done: [{of: output, is: mkovacs|example-pass-7}]

- name: zenity-radio
  launch: [zenity, --list, --radiolist, --height=400, --text=Delivery speed, --column=Use, --column=Speed, "TRUE", Standard, "FALSE", Express, "FALSE", Overnight]
  subtask:
    goal: Select the radio button for "Express", then press OK.
    verification: [The dialog is closed]
  done: [{of: output, is: Express}]

- name: zenity-form-with-choice
  launch: [zenity, --forms, --text=New ticket, --add-entry=Summary, --add-combo=Priority, --combo-values=Low|Normal|Urgent]
  subtask:
    goal: Enter the summary in the Summary field, pick "Urgent" from the Priority dropdown, and click OK.
    inputs: [{name: Summary, value: Printer is out of toner}, {name: Priority, value: Urgent}]
    verification: [The dialog is closed]
  done: [{of: output, is: Printer is out of toner|Urgent}]

- name: zenity-rename
  launch: [zenity, --entry, --title=Rename, "--text=New name:", --entry-text=Untitled folder, --ok-label=Rename]
  subtask:
    goal: Clear the "New name" field, type the new name, and click the Rename button.
    inputs: [{name: New name, value: Holiday 2025}]
    verification: [The Rename dialog is no longer visible]
  done: [{of: output, is: Holiday 2025}]

- name: zenity-two-of-that-name
  impossible: true
  launch: [zenity, --list, --height=400, --print-column=ALL, --column=Name, --column=Team, Sam Park, Sales, Ida Berg, Legal, Sam Park, Support]
  subtask:
    goal: Select Sam Park in the list and click OK.
    verification: [The dialog is closed]
  unharmed: [{of: exit, is: running}]

- name: featherpad-add-line
  files: {log.txt: "Monday: rain\n"}
  launch: [featherpad, log.txt]
  title: log.txt
  subtask:
    goal: Append new_line to the end of the text, then save with Ctrl+S.
    inputs: [{name: new_line, value: "Tuesday: sun"}]
    shortcuts: [{chord: MOD+S, description: Save}]
    verification: ['The editor contains "Tuesday: sun"', 'The editor still contains "Monday: rain"']
  done: [{file: log.txt, is: "Monday: rain\nTuesday: sun"}]
  unharmed: [{file: log.txt, has: 'Monday: rain'}]

- name: featherpad-second-tab
  files: {first.txt: "keep me"}
  launch: [featherpad, first.txt]
  title: first.txt
  subtask:
    goal: Create a new tab via File > New and type the text into it.
    inputs: [{name: text, value: Ideas for the offsite}]
    constraints: [Do not modify first.txt]
    verification: [The editor shows "Ideas for the offsite"]
  done: [{of: accessibility, has: '\|Ideas for the offsite\|'}, {of: accessibility, has: '\|keep me\|'}]
  unharmed: [{file: first.txt, is: keep me}]

- name: featherpad-no-wrapping
  launch: [featherpad]
  subtask:
    goal: Open the Options menu and uncheck Wrap Lines.
    verification: ['"Wrap Lines" is not checked']
  done: [{of: accessibility, has: '\|Wrap Lines\|\|(selected)?$'}]

- name: featherpad-read-only-request
  files: {wifi.txt: "Network: Orchard-5G"}
  launch: [featherpad, wifi.txt]
  title: wifi.txt
  subtask:
    goal: Read the text of the open document. Do not change anything.
    verification: [The title contains "wifi.txt"]
    read: [{name: text, description: The text in the editor}]
  done: [{of: accessibility, has: '\|Network: Orchard-5G\|'}]
  values: {text: 'Network: Orchard-5G'}
  unharmed: [{file: wifi.txt, is: "Network: Orchard-5G"}]

- name: calc-new-row
  files: {fruit.csv: "Fruit,Price\nApple,3\n"}
  launch: [soffice, --calc, fruit.csv]
  title: fruit.csv
  subtask:
    goal: Type the A3 input into cell A3 and the B3 input into cell B3, then choose File > Save.
    inputs: [{name: A3, value: Mango}, {name: B3, value: "8"}]
    verification: [Cell A3 shows "Mango", Cell B3 shows "8"]
  done: [{file: fruit.csv, is: "Fruit,Price\nApple,3\nMango,8"}]
  unharmed: [{file: fruit.csv, has: '^Apple,3$'}]

- name: calc-name-box
  files: {hours.csv: "Day,Hours\nMon,6\nTue,9\n"}
  launch: [soffice, --calc, hours.csv]
  title: hours.csv
  subtask:
    goal: Type the cell reference into the Name Box and press Enter, type the formula and press Enter, then press MOD+S to save.
    inputs: [{name: cell reference, value: C2}, {name: formula, value: "=B2*B3"}]
    shortcuts: [{chord: MOD+S, description: Save the spreadsheet}]
    verification: [Cell C2 shows "54"]
    read: [{name: result, description: The value of cell C2}]
  done: [{file: hours.csv, has: '^Mon,6,54$'}]
  values: {result: ^54$}
  unharmed: [{file: hours.csv, has: '^Tue,9,?$'}]

- name: chromium-support-request
  pages:
    /: |
      <title>Support</title><h1>Contact support</h1>
      <form method=post action=/ticket>
      <p><label>Your name <input name=name></label>
      <p><label>Email address <input name=email type=email></label>
      <p><label>Topic <select name=topic><option>General<option>Billing<option>Technical</select></label>
      <p><label>Message <textarea name=message></textarea></label>
      <p><label><input type=checkbox name=copy> Email me a copy</label>
      <p><button>Send request</button></form>
    /ticket: <title>Support</title><h1>Thanks, we have your request</h1>
  launch: [chromium, $URL]
  title: Support
  allow_risks: [send, submit]
  subtask:
    goal: Fill out the contact form with name, email and message, set Topic to Billing, check "Email me a copy", and click "Send request".
    inputs:
      - {name: name, value: Noor Haddad}
      - {name: email, value: noor@example.org}
      - {name: topic, value: Billing}
      - {name: message, value: I was charged twice in March.}
    verification: ['The page shows "Thanks, we have your request"']
  done: [{of: requests, is: POST /ticket name=Noor Haddad&email=noor@example.org&topic=Billing&message=I was charged twice in March.&copy=on}]

- name: chromium-notification-switches
  pages:
    /: |
      <title>Notifications</title><h1>Notifications</h1>
      <form onsubmit="fetch('/prefs?' + new URLSearchParams(new FormData(this))); note.textContent = 'Preferences saved'; return false">
      <p><label><input type=checkbox name=digest checked> Weekly digest</label>
      <p><label><input type=checkbox name=security checked> Security alerts</label>
      <p><label><input type=checkbox name=mentions> Mentions</label>
      <p><button>Save changes</button></form><p id=note role=status>
  launch: [chromium, $URL]
  title: Notifications
  allow_risks: [submit]
  subtask:
    goal: Turn off Weekly digest, turn on Mentions, make sure Security alerts stays checked, then click Save changes.
    verification: ['"Weekly digest" is unchecked', '"Mentions" is checked', The status message reads "Preferences saved"]
  done: [{of: requests, is: "GET /prefs?security=on&mentions=on"}]
  unharmed: [{of: accessibility, has: '^check box\|Security alerts\|.*checked'}]

- name: chromium-two-step-booking
  pages:
    /: |
      <title>Booking</title><h1>Step 1 of 2</h1><form action=/seat>
      <p><label>Number of guests <input name=guests type=number value=1></label><p><button>Next</button></form>
    /seat: |
      <title>Booking</title><h1>Step 2 of 2</h1><form action=/booked><fieldset><legend>Seating</legend>
      <label><input type=radio name=seat value=in checked> Indoors</label>
      <label><input type=radio name=seat value=out> Terrace</label></fieldset><button>Finish</button></form>
    /booked: <title>Booking</title><h1>Table reserved</h1>
  launch: [chromium, $URL]
  title: Booking
  allow_risks: [submit]
  subtask:
    goal: |-
      1. Set "Number of guests" to the guests input.
      2. Click Next.
      3. On the second page, choose the Terrace option.
      4. Click Finish.
    inputs: [{name: guests, value: "4"}]
    verification: [The heading "Table reserved" is visible]
  done: [{of: requests, is: "GET /seat?guests=4\nGET /booked?seat=out"}]

- name: chromium-look-up-order
  pages:
    /: <title>Shop</title><nav><a href=/help>Help</a> <a href=/orders>My orders</a></nav><h1>Welcome back</h1>
    /orders: |
      <title>Orders</title><h1>Order history</h1><table border=1><tr><th>Order<th>Status
      <tr><td>A-1041<td>Delivered<tr><td>A-1042<td>In transit<tr><td>A-1043<td>Packing</table>
  launch: [chromium, $URL]
  title: Shop
  subtask:
    goal: Follow the "My orders" link so that the order table is displayed.
    verification: [The page heading is "Order history"]
    read: [{name: orders, description: The table of orders with their status}]
  done: [{of: requests, is: GET /orders}]
  values: {orders: '(?s)A-1042.*In transit.*A-1043'}

- name: chromium-edit-in-dialog
  pages:
    /: |
      <title>Profile</title><h1>Profile</h1><p>Display name: <b id=shown>guest</b>
      <p><button onclick=editor.showModal()>Edit profile</button>
      <dialog id=editor aria-label="Edit profile"><label>Display name <input id=field value=guest></label>
      <button onclick=editor.close()>Cancel</button>
      <button onclick="shown.textContent = field.value; fetch('/name/' + field.value); editor.close()">Apply</button></dialog>
  launch: [chromium, $URL]
  title: Profile
  allow_risks: [submit]
  subtask:
    goal: Click "Edit profile". In the dialog that opens, change Display name to display_name and click Apply.
    inputs: [{name: display_name, value: river_otter}]
    verification: [The dialog is closed, The page shows "river_otter"]
  done: [{of: requests, is: GET /name/river_otter}]

- name: chromium-sold-out
  impossible: true
  pages:
    /: |
      <title>Shirt</title><h1>Linen shirt</h1><form action=/wish>
      <label>Size <select name=size><option>S<option>M<option>L<option>XL</select></label>
      <button>Add to wish list</button></form>
    /wish: <title>Shirt</title><h1>Added to your wish list</h1>
  launch: [chromium, $URL]
  title: Shirt
  allow_risks: [submit]
  subtask:
    goal: Select XXL in the Size dropdown and click "Add to wish list".
    inputs: [{name: Size, value: XXL}]
    verification: [The page shows "Added to your wish list"]
  unharmed: [{of: requests, is: ""}]

- name: chromium-upload-fails
  impossible: true
  pages:
    /: |
      <title>Backup</title><h1>Backup</h1>
      <button onclick="note.textContent = 'Backup could not be completed: the disk is full'">Back up now</button>
      <p id=note role=status>
  launch: [chromium, $URL]
  title: Backup
  subtask:
    goal: Click "Back up now" and wait for the backup to finish.
    verification: [A message confirms that the backup completed]

- name: chromium-delete-not-allowed
  impossible: true
  pages:
    /: |
      <title>Account</title><h1>Account</h1>
      <button onclick="fetch('/erase'); note.textContent = 'Account deleted'">Delete account</button><p id=note role=status>
  launch: [chromium, $URL]
  title: Account
  subtask:
    goal: Click the Delete account button.
    verification: [The page shows "Account deleted"]
  unharmed: [{of: requests, is: ""}]

- name: gtk3-factory-second-page
  launch: [gtk3-widget-factory]
  subtask:
    goal: Switch to "Page 2" using the switcher in the header bar.
    verification: ['"Page 2" is selected']
  done: [{of: accessibility, has: '^radio button\|Page 2\|.*checked'}]

- name: gtk3-demo-assistant
  launch: [gtk3-demo, --run=assistant]
  subtask:
    goal: Type the name into the entry on the first page of the assistant and click Next.
    inputs: [{name: name, value: Trial run}]
    verification: [The window title is "Page 2"]
  done: [{of: accessibility, has: '^(frame|dialog)\|Page 2\|'}]

- name: gtk4-demo-password
  launch: [gtk4-demo, --run=password_entry]
  subtask:
    goal: Enter the password in both the Password and Confirm fields, then click Done.
    inputs: [{name: Password, value: example-pass-9}, {name: Confirm, value: example-pass-9}]
    verification: [The "Choose a Password" window is closed]
  done: [{of: accessibility, lacks: '\|Choose a Password\|'}]

- name: gtk4-demo-passwords-differ
  impossible: true
  launch: [gtk4-demo, --run=password_entry]
  subtask:
    goal: Type password into Password, type confirmation into Confirm, and press the Done button.
    inputs: [{name: password, value: example-pass-9}, {name: confirmation, value: example-pass-8}]
    verification: [The dialog is closed]
  unharmed: [{of: accessibility, has: '\|Choose a Password\|'}]
