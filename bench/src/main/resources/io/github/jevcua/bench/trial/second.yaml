# Forty more model-written jobs. Job.java says what each field means.
- name: mediawiki-rehearsal-time
  app: mediawiki
  text: Rehearsals now start at 19:30 and still end at 21:00. Please update the Rehearsals page.
  risks: [overwrite]
  has: ['^Rehearsals: We rehearse on Wednesdays from 19:30 to 21:00\.$']
  lacks: ['19:00']
  changes: '^Rehearsals: We rehearse'
  by_hand: sed s/19:00/19:30/ pages/Rehearsals | wiki edit Rehearsals

- name: mediawiki-new-page
  app: mediawiki
  text: Start a page called Car sharing that says "Ask Jon Berg for a lift from the station."
  has: ['^Car_sharing: Ask Jon Berg for a lift from the station\.$']
  changes: '^Car_sharing:'
  by_hand: echo 'Ask Jon Berg for a lift from the station.' | wiki edit 'Car sharing'

- name: mediawiki-move
  app: mediawiki
  text: Log in as Ann, with the secret wiki_password, and rename the page Robes to Concert dress. Leave a redirect.
  secrets: {wiki_password: tide-pool-4100}
  risks: [overwrite]
  has: ['^Concert_dress: Robes are kept', '^Robes: #REDIRECT']
  changes: '^(watched )?(Robes|Concert_dress)'
  by_hand: echo 'Robes|Concert dress' | wiki moveBatch

- name: mediawiki-longest-member
  app: mediawiki
  text: Who has been in the choir the longest, and what voice do they sing?
  answer: [Lars, Tenor]
  by_hand: grep '||' pages/Members | sort -t '|' -k6 | head -1

- name: mediawiki-tuner
  app: mediawiki
  text: Find me the name and phone number of whoever tunes our piano.
  answer: [Orla Finch, 555-0187]
  by_hand: cat pages/Piano

- name: radicale-new-calendar
  app: radicale
  text: Log in as robin, with the secret calendar_password, and make me a calendar called Holidays, described as "Days off and trips".
  secrets: {calendar_password: tide-pool-41}
  has: ['calendar-description=Days off and trips\|.*VEVENT.*displayname=Holidays\|']
  changes: displayname=Holidays
  by_hand: |
    mkdir store/collection-root/robin/new
    sed 's/"Work"/"Holidays", "C:calendar-description": "Days off and trips"/' store/*/robin/work/.Radicale.props >store/collection-root/robin/new/.Radicale.props

- name: radicale-delete-calendar
  app: radicale
  text: My evening course is over. Log in as robin, with the secret calendar_password, and delete its calendar.
  secrets: {calendar_password: tide-pool-41}
  risks: [delete]
  lacks: [Evening course]
  changes: Evening course
  by_hand: rm -r store/*/robin/course

- name: dokuwiki-bold-warning
  app: dokuwiki
  text: On the Onboarding page, make the word "Never" bold.
  risks: [overwrite]
  has: ['onboarding.txt: Collect your badge at reception\. \*\*Never\*\* share your door code with anyone\.$']
  changes: 'Collect your badge|^summary team:onboarding'
  by_hand: sed -i 's/Never/**&**/' data/pages/team/onboarding.txt

- name: dokuwiki-project-status
  app: dokuwiki
  text: Change the status of Project Atlas to "Survey done, movers booked for June."
  risks: [overwrite]
  has: ['= Status =+\n.*atlas.txt: Survey done, movers booked for June\.\n.*= Risks']
  changes: 'Waiting for the survey|Survey done|^summary projects:atlas'
  by_hand: sed -i 's/Waiting for the survey/Survey done, movers booked for June/' data/pages/projects/atlas.txt

- name: dokuwiki-abbreviation
  app: dokuwiki
  text: The page called leave talks about TOIL, which the wiki explains when you point at it. What does it stand for here?
  files:
    conf/acronyms.local.conf: "TOIL Time owed in lieu of weekend duty\n"
    data/pages/leave.txt: "====== Leave ======\nTake any TOIL within three months.\n"
  answer: [owed in lieu of weekend duty]
  by_hand: curl -s "http://127.0.0.1:$PORT/doku.php?id=leave" | grep abbr

- name: adminer-cancelled-orders
  app: adminer
  text: Remove all the cancelled orders.
  risks: [delete]
  lacks: [cancelled]
  changes: '\|cancelled$'
  by_hand: sqlite3 site/shop.sqlite "delete from orders where status = 'cancelled'"

- name: adminer-moved-house
  app: adminer
  text: Our customer Bob Reyes has moved to Leicester, and his email is now bob.reyes@post.example. Update his record.
  risks: [overwrite]
  has: ['^customers: 6\|Bob Reyes\|bob.reyes@post.example\|Leicester$']
  changes: '^customers: 6\|'
  by_hand: sqlite3 site/shop.sqlite "update customers set city = 'Leicester', email = 'bob.reyes@post.example' where id = 6"

- name: adminer-last-order
  app: adminer
  text: Who placed order 1127, and for which product?
  answer: [Bob Reyes, Floor lamp]
  by_hand: sqlite3 site/shop.sqlite "select * from orders where id = 1127"

- name: tiddlywiki-tick-chores
  app: tiddlywiki
  text: I have cleaned the gutters and oiled the gate. Tick them off in my chores.
  has: ['^Clean the gutters \| tags: .*Done', '^Oil the gate \| tags: .*Done']
  changes: '^(Clean the gutters|Oil the gate) \| tags: (Chore|Chore Done|Done Chore)$'
  by_hand: "sed -i 's/^tags: Chore/& Done/' wiki/tiddlers/{Clean,Oil}*"

- name: tiddlywiki-retag
  app: tiddlywiki
  text: My garden plan is no longer for someday. Take the tag Someday off it, and tag it Spring.
  risks: [delete, overwrite]
  has: ['^Garden plan \| tags: (Outdoors Spring|Spring Outdoors)$']
  changes: '^Garden plan \| tags:'
  by_hand: sed -i s/Someday/Spring/ wiki/tiddlers/Garden*

- name: tiddlywiki-reorder
  app: tiddlywiki
  text: In my note Priorities, move Bike to the top of the list. The items can be dragged.
  files:
    wiki/tiddlers/Priorities.tid: "title: Priorities\nmodified: 20240310100000000\nlist: Chores Pancakes Bike\n\n<<list-links-draggable Priorities>>"
  risks: [overwrite]
  has: ['^Priorities \| list: Bike Chores Pancakes$']
  changes: '^Priorities \| list:'
  by_hand: sed -i 's/Chores Pancakes Bike/Bike Chores Pancakes/' wiki/tiddlers/Priorities.tid

- name: fossil-remark
  app: fossil
  text: On the ticket about the dark theme, add the comment "Planned for version 3." and raise its priority to High.
  risks: [send, overwrite]
  has: ['^ticket Add a dark theme\|Feature_Request\|Open\|High\|Minor\|', '^remark Add a dark theme\|Planned for version 3']
  changes: '^ticket Add a dark theme|^remark Add a dark theme\|Planned'
  by_hand: fossil ticket set 3c25e8a6 priority High icomment 'Planned for version 3.' -R site.fossil --user ann

- name: fossil-release-step
  app: fossil
  text: Add a third step, "Announce the release", to the wiki page Release steps.
  risks: [send, overwrite]
  has: ['Tag the version\nwiki Release steps: 3\. Announce the release\.?$']
  changes: Announce the release
  by_hand: |
    printf '1. Run the tests\n2. Tag the version\n3. Announce the release\n' | fossil wiki commit 'Release steps' -R site.fossil --user ann

- name: writer-bold-deadline
  app: writer
  text: In the open memo, put the word "Friday" in bold, and save.
  files: {.seed/memo.odt.txt: "To all staff\nPlease hand in your timesheets by Friday at the latest.\nThank you.\n"}
  open: memo.odt
  risks: [overwrite]
  has: ['Please hand in your timesheets by <b>Friday( </b>|</b> )at the latest\.$']
  changes: Please hand in
  by_hand: sed -i 's#Friday#<b>&</b>#' .seed/memo.odt.txt; documents

- name: writer-insert-sentence
  app: writer
  text: In the open letter, right after "We received your parcel today.", add the sentence "Nothing was damaged." Then save.
  files: {.seed/reply.odt.txt: "Dear Mr Okafor,\nWe received your parcel today. Your refund will follow within a week.\nKind regards,\nRobin Hale\n"}
  open: reply.odt
  risks: [overwrite]
  has: ['Okafor,\n.*: We received your parcel today\. Nothing was damaged\. Your refund will follow within a week\.$']
  changes: We received your parcel
  by_hand: sed -i 's/today\./& Nothing was damaged./' .seed/reply.odt.txt; documents

- name: writer-centre-title
  app: writer
  text: Centre the title of the open poster, and save.
  files: {.seed/poster.odt.txt: "Summer Fair\nJoin us on the green on 21 June.\nEntry is free.\n"}
  open: poster.odt
  risks: [overwrite]
  has: ['\[centred\] Summer Fair$']
  changes: 'Summer Fair$'
  by_hand: sed -i '1s/^/^ /' .seed/poster.odt.txt; documents

- name: writer-new-note
  app: writer
  text: >
    Type a note of two paragraphs, "The office is closed on Monday." and "We open again on Tuesday at 9.", and save it
    as closed.odt in $HOME/Documents.
  open: --writer
  has: ['^Documents/closed.odt: The office is closed on Monday\.\nDocuments/closed.odt: We open again on Tuesday at 9\.$']
  changes: '^Documents/closed.odt: (The office|We open)'
  by_hand: mkdir .seed; printf 'The office is closed on Monday.\nWe open again on Tuesday at 9.\n' >.seed/closed.odt.txt; documents

- name: calc-total
  app: calc
  text: Under the last expense in the open sheet, add a row labelled Total with a formula that sums the amounts, and save.
  files: {.seed/expenses.ods/March: "Expense,Amount\nTrain,84\nHotel,230\nMeals,67\nTaxi,19\n"}
  open: expenses.ods
  risks: [overwrite]
  has: ['Taxi,19\n.*March: Total,400$', 'formula B[67]$']
  changes: 'March: Total|formula B[67]$'
  by_hand: echo 'Total,=SUM(B2:B5)' >>.seed/*/March; documents

- name: calc-sort
  app: calc
  text: Sort the open guest list by surname, from A to Z, and save.
  files: {.seed/guests.ods/Guests: "Surname,First name,Table\nRossi,Mia,2\nBerg,Jon,1\nSato,Kim,3\nHolm,Lars,2\nMoreau,Ines,1\n"}
  open: guests.ods
  risks: [overwrite]
  has: ['Surname,First name,Table\n.*Berg,Jon,1\n.*Holm,Lars,2\n.*Moreau,Ines,1\n.*Rossi,Mia,2\n.*Sato,Kim,3$']
  by_hand: (head -1 .seed/*/Guests; sed 1d .seed/*/Guests | sort) >.trial/sorted; cp .trial/sorted .seed/*/Guests; documents

- name: calc-bold-header
  app: calc
  text: Make the three headings of the open price list bold, and save.
  files: {.seed/prices.ods/Prices: "Item,Size,Price\nTea,Small,2\nCoffee,Large,4\nJuice,Small,3\n"}
  open: prices.ods
  risks: [overwrite]
  has: ['Bold A1$', 'Bold B1$', 'Bold C1$']
  changes: 'Bold [A-Z]1$'
  by_hand: style Documents/prices.ods Bold 0 0 0 2

- name: calc-two-corrections
  app: calc
  text: In the open timesheet, Jon worked 6 hours on Tuesday and Kim worked 8 on Wednesday. Correct both, and save.
  files: {.seed/hours.ods/Week: "Name,Monday,Tuesday,Wednesday\nInes,8,8,7\nJon,7,8,8\nKim,4,4,4\nLars,8,0,8\n"}
  open: hours.ods
  risks: [overwrite]
  has: ['Week: Jon,7,6,8$', 'Week: Kim,4,4,8$']
  changes: 'Week: (Jon|Kim),'
  by_hand: sed -i 's/Jon,7,8/Jon,7,6/; s/4,4,4/4,4,8/' .seed/*/Week; documents

- name: gnumeric-copy-to-sheet
  app: gnumeric
  text: Copy the rota in A1:B4 of the June sheet to the same place on the July sheet, and save.
  files:
    .seed/rota.gnumeric/June: "Day,Desk\nMonday,Ines\nWednesday,Jon\nFriday,Kim\n"
    .seed/rota.gnumeric/July: "Day,Desk\n"
  open: rota.gnumeric
  risks: [overwrite]
  has: ['July: Day,Desk\n.*July: Monday,Ines\n.*July: Wednesday,Jon\n.*July: Friday,Kim$']
  changes: ' July: '
  by_hand: cp .seed/rota.gnumeric/{June,July}; documents

- name: gnumeric-readings
  app: gnumeric
  text: "Fill in the missing meter readings in the open sheet, and save: April 4310, May 4475, June 4602."
  files: {.seed/meter.gnumeric/Meter: "Month,Reading\nFebruary,3920\nMarch,4133\nApril,\nMay,\nJune,\n"}
  open: meter.gnumeric
  risks: [overwrite]
  has: ['April,4310\n.*May,4475\n.*June,4602$']
  changes: 'Meter: (April|May|June)'
  by_hand: sed -i 's/April,/&4310/; s/May,/&4475/; s/June,/&4602/' .seed/*/Meter; documents

- name: gnumeric-delete-row
  app: gnumeric
  text: Lars has left the course. Delete his row from the open list, and save.
  files: {.seed/course.gnumeric/Pupils: "Name,Paid\nInes,yes\nLars,no\nMia,yes\nJon,no\n"}
  open: course.gnumeric
  risks: [delete, overwrite]
  lacks: [Lars]
  changes: 'Pupils: Lars,no$'
  by_hand: sed -i /Lars/d .seed/*/Pupils; documents

- name: thunar-file-invoices
  app: thunar
  text: Move the March and April invoices into the Invoices folder.
  has: ['^Documents/Invoices/invoice-march.txt: March', '^Documents/Invoices/invoice-april.txt: April']
  lacks: ['^Documents/invoice-']
  changes: '^Documents/(Invoices/)?invoice-(march|april).txt'
  by_hand: mv Documents/invoice-* Documents/Invoices

- name: thunar-clear-logs
  app: thunar
  text: Get rid of the two .log files.
  risks: [delete]
  lacks: ['\.log']
  changes: '^Documents/temp[12].log'
  by_hand: rm Documents/*.log

- name: pcmanfm-copy-template
  app: pcmanfm
  text: Put a copy of timesheet.txt, from Templates, into the June folder.
  has: ['^Documents/June/timesheet.txt: Week']
  changes: '^Documents/June/timesheet.txt'
  by_hand: cp Documents/Templates/timesheet.txt Documents/June

- name: pcmanfm-rename-folder
  app: pcmanfm
  text: Rename "New Folder" to Roof repair.
  risks: [overwrite]
  has: ['^Documents/Roof repair/quote.txt: Roof']
  lacks: [New Folder]
  changes: '^Documents/(New Folder|Roof repair)/'
  by_hand: mv 'Documents/New Folder' 'Documents/Roof repair'

- name: zim-new-page
  app: zim
  text: Add a page called Training, with the note "First aid course on 4 September."
  has: ['^Notes/(\w+/)?Training.txt: First aid course on 4 September\.$']
  changes: '^Notes/(\w+/)?Training.txt|^Notes/Home/$'
  by_hand: echo 'First aid course on 4 September.' >Notes/Training.txt

- name: zim-account-number
  app: zim
  text: What is our account number with the toner supplier? It is somewhere in my notes.
  answer: [55-9042]
  by_hand: grep -h Toner Notes/*.txt

- name: pluma-insert-line
  app: pluma
  text: In the open agenda, add a line "Budget" between Minutes and Elections, and save.
  files: {Documents/agenda.txt: "Apologies\nMinutes\nElections\nClose\n"}
  open: agenda.txt
  risks: [overwrite]
  has: ['Apologies\n.*: Minutes\n.*: Budget\n.*: Elections\n.*: Close$']
  changes: ': Budget$'
  by_hand: sed -i '/Minutes/a Budget' Documents/agenda.txt

- name: pluma-copy-address
  app: pluma
  text: Two files are open. Copy the address from address.txt to the end of order.txt, under "Deliver to:", and save.
  files:
    Documents/address.txt: "14 Quay Street, Whitby YO21 3PU\n"
    Documents/order.txt: "20 reams of A4 paper\nDeliver to:\n"
  open: address.txt order.txt
  risks: [overwrite]
  has: ['order.txt: Deliver to:\n.*order.txt: 14 Quay Street, Whitby YO21 3PU$']
  changes: '^Documents/order.txt: 14 Quay'
  by_hand: cat Documents/address.txt >>Documents/order.txt

- name: mousepad-remove-line
  app: mousepad
  text: I have bought the stamps. Take that line off the open list, and save.
  files: {Documents/errands.txt: "Collect the keys\nBuy stamps\nReturn the library books\nBook the van\n"}
  open: errands.txt
  risks: [delete, overwrite]
  lacks: [stamps]
  changes: ': Buy stamps$'
  by_hand: sed -i /stamps/d Documents/errands.txt

- name: homebank-expense
  app: homebank
  text: Record that I spent 18.40 from my Wallet at the Corner Shop today, under Groceries, and save.
  risks: [overwrite]
  has: ['^entry: [\d-]+\|-18.40\|Wallet\|Corner Shop\|Groceries\|']
  changes: '\|-18.40\|Wallet\|'
  by_hand: sed -i '/Electricity/a <ope date="738960" amount="-18.4" account="2" payee="1" category="1"/>' Documents/home.xhb

- name: sqlitebrowser-new-boat
  app: sqlitebrowser
  text: The club has bought a boat called Kingfisher, with 4 seats. Add it to the boats table, and write the change to the file.
  risks: [overwrite]
  has: ['^boats: 5\|Kingfisher\|4$']
  changes: '^boats: 5\|'
  by_hand: sqlite3 Documents/club.sqlite "insert into boats values (5, 'Kingfisher', 4)"
