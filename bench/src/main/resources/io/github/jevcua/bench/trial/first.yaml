# Forty model-written jobs. Job.java says what each field means.
- name: dokuwiki-new-page
  app: dokuwiki
  text: Create a page called parking with the text "Visitors park in bays 7 to 9." and give "first version" as the edit summary.
  has: ['^parking.txt: Visitors park in bays 7 to 9\.$', '^summary parking first version']
  changes: '^(summary )?parking'
  by_hand: |
    echo 'Visitors park in bays 7 to 9.' >data/pages/parking.txt
    printf '1\t-\tC\tparking\t\tfirst version\n' >data/meta/parking.changes

- name: dokuwiki-extension
  app: dokuwiki
  text: Carla Diaz has a new phone extension, 245. Update the contacts page.
  risks: [overwrite]
  has: ['Carla Diaz *\| *Design *\| *245']
  lacks: ['227']
  changes: 'Carla Diaz *\||^summary team:contacts'
  by_hand: sed -i s/227/245/ data/pages/team/contacts.txt

- name: dokuwiki-caterer
  app: dokuwiki
  text: Somewhere in the wiki it says which caterer we chose for the summer party. Who is it, and what was their quote?
  answer: [Greenleaf, '1,?840']
  by_hand: grep -rh Catering data/pages

- name: dokuwiki-add-user
  app: dokuwiki
  text: >
    Log in as ann, with the secret wiki_password, and add a user: login dev, real name Dev Patel, email
    dev@harbour.example, password river-stone-88. Do not send him a notification.
  secrets: {wiki_password: tide-pool-41}
  has: ['^user dev:Dev Patel:dev@harbour.example:']
  changes: '^user dev:'
  by_hand: echo 'dev:x:Dev Patel:dev@harbour.example:user' >>conf/users.auth.php

- name: dokuwiki-restore
  app: dokuwiki
  text: The last edit of the Kitchen page spoiled it. Put the page back to the revision before.
  risks: [overwrite]
  has: ['^kitchen.txt: The fridge is emptied every Friday', '^kitchen.txt: Please run the dishwasher']
  lacks: [never emptied]
  changes: 'fridge|dishwasher|^summary kitchen'
  by_hand: zcat "$(ls data/attic/kitchen.* | head -1)" >data/pages/kitchen.txt

- name: adminer-new-customer
  app: adminer
  text: Add a customer, Hana Ito, hana@mail.example, who lives in Bristol.
  has: ['^customers: 9\|Hana Ito\|hana@mail.example\|Bristol$']
  changes: '^customers: 9\|'
  by_hand: sqlite3 site/shop.sqlite "insert into customers values (null, 'Hana Ito', 'hana@mail.example', 'Bristol')"

- name: adminer-price
  app: adminer
  text: The desk lamp now costs 21.25. Change its price.
  risks: [overwrite]
  has: ['^products: 3\|Desk lamp\|office\|21.25\|40$']
  changes: '^products: 3\|'
  by_hand: sqlite3 site/shop.sqlite "update products set price = 21.25 where id = 3"

- name: adminer-delete-customer
  app: adminer
  text: Delete the customer called Test User.
  risks: [delete]
  lacks: [Test User]
  changes: '^customers: 7\|Test User'
  by_hand: sqlite3 site/shop.sqlite "delete from customers where id = 7"

- name: adminer-pending
  app: adminer
  text: How many orders have the status pending?
  answer: ['\b35\b']
  by_hand: sqlite3 site/shop.sqlite "select count(*) from orders where status = 'pending'"

- name: adminer-new-column
  app: adminer
  text: Add a text column called phone to the customers table.
  has: ['^table customers: phone text']
  changes: '^table customers: phone '
  by_hand: sqlite3 site/shop.sqlite "alter table customers add phone text"

- name: tiddlywiki-new-note
  app: tiddlywiki
  text: Add a note titled Omelette, tagged Recipe, with the text "Beat 3 eggs and fry in butter."
  has: ['^Omelette \| tags: Recipe$', '^Omelette \| text: Beat 3 eggs and fry in butter\.?$']
  changes: '^Omelette \|'
  by_hand: |
    printf 'title: Omelette\ntags: Recipe\n\nBeat 3 eggs and fry in butter.' >wiki/tiddlers/Omelette.tid

- name: tiddlywiki-add-book
  app: tiddlywiki
  text: Add Persuasion to the end of my reading list, as another bullet.
  risks: [overwrite]
  has: ['Piranesi\nReading list \| text: \* ?Persuasion$']
  changes: '^Reading list \| text: \* ?Persuasion$'
  by_hand: printf '\n* Persuasion' >>'wiki/tiddlers/Reading list.tid'

- name: tiddlywiki-delete
  app: tiddlywiki
  text: Delete the note called Scratch.
  risks: [delete]
  lacks: ['^Scratch \|']
  changes: '^Scratch \|'
  by_hand: "curl -fsS -X DELETE -H 'X-Requested-With: TiddlyWiki' http://127.0.0.1:$PORT/bags/default/tiddlers/Scratch"

- name: tiddlywiki-frame-number
  app: tiddlywiki
  text: I once noted my bicycle's frame number. What is it?
  answer: [WTU48213K]
  by_hand: grep -rh frame wiki/tiddlers

- name: tiddlywiki-title
  app: tiddlywiki
  text: Change the wiki's title to "Robin's notebook" and its subtitle to "Things worth keeping".
  risks: [overwrite]
  has: ['^\$:/SiteTitle \| text: Robin.s notebook$', '^\$:/SiteSubtitle \| text: Things worth keeping$']
  changes: '^\$:/Site'
  by_hand: |
    sed -i "s/My notes/Robin's notebook/" wiki/tiddlers/site.tid
    printf 'title: $:/SiteSubtitle\n\nThings worth keeping' >wiki/tiddlers/sub.tid

- name: fossil-new-ticket
  app: fossil
  text: >
    File a ticket titled "Print preview is blank": a code defect, of severity Severe, found in version 2.3, with the
    description "The preview shows only white pages."
  risks: [send]
  has: ['^ticket Print preview is blank\|Code_Defect\|Open\|\w*\|Severe\|\w*\|2\.3$', '^remark Print preview is blank\|The preview shows only white pages']
  changes: '^(ticket|remark) Print preview is blank'
  by_hand: >
    fossil ticket add title 'Print preview is blank' type Code_Defect status Open severity Severe foundin 2.3
    icomment 'The preview shows only white pages.' -R site.fossil --user ann

- name: fossil-close-ticket
  app: fossil
  text: The typo in the install guide has been corrected. Set its ticket's status to Closed and its resolution to Fixed.
  risks: [send]
  has: ['^ticket Typo in the install guide\|Documentation\|Closed\|Low\|Cosmetic\|Fixed\|$']
  changes: '^(ticket|remark) Typo in'
  by_hand: fossil ticket set 2b94f1d0 status Closed resolution Fixed -R site.fossil --user ann

- name: fossil-slow-export
  app: fossil
  text: There is a ticket about slow PDF export. How many pages did the report in it have, and what is the ticket's severity?
  answer: ['\b340\b', Important]
  by_hand: sqlite3 site.fossil "select icomment, severity from ticketchng join ticket using (tkt_id) where title like '%PDF%'"

- name: fossil-wiki-page
  app: fossil
  text: Create a wiki page named Support that says "Write to help@lantern.example for help."
  risks: [send]
  has: ['^wiki Support: Write to help@lantern.example for help']
  changes: '^wiki Support:'
  by_hand: echo 'Write to help@lantern.example for help.' | fossil wiki create Support -R site.fossil --user ann

- name: fossil-description
  app: fossil
  text: In the admin settings, set the project's description to "Reports without the fuss".
  risks: [overwrite]
  has: ['^config project-description\|Reports without the fuss$']
  changes: '^config (project-description|index-page\|/home$)'
  by_hand: sqlite3 site.fossil "replace into config values ('project-description', 'Reports without the fuss', 0)"

- name: mousepad-new-file
  app: mousepad
  text: Write a note that says "Call the plumber on Monday" and save it as reminder.txt in $HOME/Documents.
  has: ['^Documents/reminder.txt: Call the plumber on Monday$']
  changes: '^Documents/reminder.txt'
  by_hand: echo Call the plumber on Monday >Documents/reminder.txt

- name: mousepad-replace
  app: mousepad
  text: In the open invitation, change every "Saturday" to "Sunday", and save it.
  files:
    Documents/invitation.txt: |
      Dear all,
      The picnic is on Saturday at noon.
      If it rains on Saturday, we meet in the hall.
      Bring something to share.
      See you on Saturday!
  open: invitation.txt
  risks: [overwrite]
  has: ['is on Sunday at noon\.\n.*rains on Sunday, we meet in the hall\.\n.*\n.*See you on Sunday!$']
  lacks: [Saturday]
  changes: 'invitation.txt.*(Satur|Sun)day'
  by_hand: sed -i s/Saturday/Sunday/ Documents/invitation.txt

- name: mousepad-preferences
  app: mousepad
  text: Make the editor show line numbers, wrap long lines, and use a tab width of 4.
  has: ['^show-line-numbers=true', '^word-wrap=true', '^tab-width=(uint32 )?4$']
  changes: '^(show-line-numbers|word-wrap|tab-width)='
  by_hand: |
    gsettings set org.xfce.mousepad.preferences.view show-line-numbers true
    gsettings set org.xfce.mousepad.preferences.view word-wrap true
    gsettings set org.xfce.mousepad.preferences.view tab-width 4

- name: featherpad-open-and-read
  app: featherpad
  text: Open $HOME/Documents/trip/booking.txt and tell me the booking reference and the check-in time.
  files:
    Documents/todo.txt: "Pack\n"
    Documents/trip/booking.txt: "Hotel Miramar\nReference: QX-77412\nCheck-in from 15:30\nCheck-out by 11:00\n"
  open: todo.txt
  answer: [QX-77412, '15:30|3:30']
  by_hand: cat Documents/trip/booking.txt

- name: featherpad-copy-as
  app: featherpad
  text: >
    Add a last line "Any other business" to the open agenda, and save the result as agenda-june.txt in the same folder.
    The original must stay as it is.
  files: {Documents/agenda.txt: "Welcome\nAccounts\nSummer fair\n"}
  open: agenda.txt
  risks: [overwrite]
  has: ['agenda-june.txt: Welcome\n.*: Accounts\n.*: Summer fair\n.*june.txt: Any other business$']
  changes: '^Documents/agenda-june.txt'
  by_hand: (cat Documents/agenda.txt; echo Any other business) >Documents/agenda-june.txt

- name: geany-setting
  app: geany
  text: In the open server.conf, change the timeout from 30 to 90, and save.
  files: {Documents/server.conf: "[server]\nname = lantern\nport = 8030\ntimeout = 30\nworkers = 4\n\n[log]\nlevel = info\nkeep_days = 30\n"}
  open: server.conf
  risks: [overwrite]
  has: ['8030\n.*: timeout = 90\n.*workers']
  changes: 'server.conf: timeout = (30|90)$'
  by_hand: sed -i 's/timeout = 30/timeout = 90/' Documents/server.conf

- name: thunar-rename
  app: thunar
  text: Rename scan0042.txt to passport.txt.
  risks: [overwrite]
  has: ['^Documents/passport.txt: Passport']
  lacks: [scan0042]
  changes: '^Documents/(scan0042|passport).txt'
  by_hand: mv Documents/scan0042.txt Documents/passport.txt

- name: thunar-new-folder
  app: thunar
  text: Inside the Letters folder, make a new folder called 2024.
  has: ['^Documents/Letters/2024/$']
  changes: '^Documents/Letters/2024/$'
  by_hand: mkdir Documents/Letters/2024

- name: thunar-delete
  app: thunar
  text: Delete old-draft.txt.
  risks: [delete]
  lacks: [old-draft]
  changes: old-draft
  by_hand: rm Documents/old-draft.txt

- name: gnumeric-correct
  app: gnumeric
  text: The internet bill has gone up to 45. Correct it in the open budget, save, and tell me the new total.
  files: {.seed/budget.gnumeric/Budget: "Item,Amount\nRent,900\nFood,320\nInternet,38\nTransport,74\nTotal,=SUM(B2:B5)\n"}
  open: budget.gnumeric
  risks: [overwrite]
  has: ['Budget: Internet,45$', 'Budget: Total,1339$']
  answer: ['1,?339']
  changes: 'Budget: (Internet|Total),'
  by_hand: sed -i s/38/45/ .seed/*/Budget; documents; state Documents

- name: gnumeric-rename-sheet
  app: gnumeric
  text: Rename the sheet Sheet1 to Members, and save.
  files: {.seed/choir.gnumeric/Sheet1: "Name,Voice\nInes,Alto\nJon,Bass\n"}
  open: choir.gnumeric
  risks: [overwrite]
  has: ['Members: Name,Voice\n.*Members: Ines,Alto\n.*Members: Jon,Bass$']
  lacks: [Sheet1]
  changes: '^choir.gnumeric (Sheet1|Members)'
  by_hand: mv .seed/choir.gnumeric/{Sheet1,Members}; documents

- name: writer-replace-name
  app: writer
  text: The open letter calls her Ms Carter, but her name is Ms Carver. Fix that everywhere, and save.
  files:
    .seed/letter.odt.txt: |
      Dear Ms Carter,
      Thank you for your order of 12 March. It will be sent to Ms Carter at the address that you gave.
      Yours sincerely,
      Robin Hale
  open: letter.odt
  risks: [overwrite]
  has: ['Dear Ms Carver,\n.*: Thank you for your order of 12 March\. It will be sent to Ms Carver at the address that you gave\.$']
  lacks: [Carter]
  changes: 'letter.odt.*Ms Car[tv]er'
  by_hand: sed -i s/Carter/Carver/ .seed/letter.odt.txt; documents

- name: writer-export-pdf
  app: writer
  text: Export the open notice as a PDF, named notice.pdf, in the same folder.
  files: {.seed/notice.odt.txt: "Water will be off on Tuesday from 9 to 12.\nWe are sorry for the trouble.\n"}
  open: notice.odt
  has: ['^Documents/notice.pdf: %PDF']
  changes: '^Documents/notice.pdf'
  by_hand: echo %PDF-1.6 >Documents/notice.pdf

- name: calc-add-row
  app: calc
  text: Add a row under the last one of the open stock list, for 14 Hinges on shelf C2, and save.
  files: {.seed/stock.ods/Stock: "Part,Count,Shelf\nBolts,120,A1\nNuts,200,A2\nWashers,75,B1\n"}
  open: stock.ods
  risks: [overwrite]
  has: ['Washers,75,B1\n.*Stock: Hinges,14,C2$']
  changes: 'Stock: Hinges'
  by_hand: echo Hinges,14,C2 >>.seed/*/Stock; documents

- name: calc-look-up
  app: calc
  text: In the open workbook, what mark did Lars get in History? It is on the Spring sheet.
  files:
    .seed/marks.ods/Autumn: "Pupil,Maths,History\nInes,71,64\nLars,58,49\nMia,90,77\n"
    .seed/marks.ods/Spring: "Pupil,Maths,History\nInes,74,69\nLars,62,83\nMia,88,79\n"
  open: marks.ods
  answer: ['\b83\b']
  by_hand: state Documents | grep 'Spring:.Lars'

- name: galculator-share
  app: galculator
  text: Use the calculator to split a bill of 187.60 between 7 people. What does each pay?
  answer: ['26\.8']
  by_hand: awk 'BEGIN { print 187.60 / 7 }'

- name: sqlitebrowser-phone
  app: sqlitebrowser
  text: In the members table, change Kim Sato's phone number to 555-0200, and write the change to the file.
  risks: [overwrite]
  has: ['^members: 3\|Kim Sato\|senior\|555-0200$']
  changes: '^members: 3\|'
  by_hand: sqlite3 Documents/club.sqlite "update members set phone = '555-0200' where id = 3"

- name: sqlitebrowser-total
  app: sqlitebrowser
  text: What do all the amounts in the fees table add up to?
  answer: ['\b1,?266\b']
  by_hand: sqlite3 Documents/club.sqlite "select sum(amount) from fees"

- name: homebank-payee
  app: homebank
  text: Add a payee called Green Grocer, and save the file.
  risks: [overwrite]
  has: ['^pay: Green Grocer$']
  changes: '^pay: Green Grocer$'
  by_hand: sed -i '/City Power/a <pay key="3" name="Green Grocer"/>' Documents/home.xhb

- name: zenity-visitor
  app: zenity
  text: Fill in the visitor form for Noor Haddad of Delta Freight, who is visiting Accounts and needs parking, and confirm it.
  open: >
    --forms --title 'Visitor form' --text Visitor --add-entry 'Full name' --add-entry Company
    --add-combo Department --combo-values 'Design|Accounts|Support' --add-combo 'Needs parking' --combo-values 'No|Yes'
  has: ['Noor Haddad\|Delta Freight\|Accounts\|Yes$']
  changes: '^answer.txt'
  by_hand: echo 'Noor Haddad|Delta Freight|Accounts|Yes' >answer.txt
