# The apps of the trial, with the data that each job starts from. Scripts may call those of functions.sh.
dokuwiki:
  title: DokuWiki
  page: /doku.php
  setup: |
    mkdir -p data/{attic,cache,index,locks,log,media,media_attic,media_meta,meta,tmp}
    hash=$(php -r 'echo md5("tide-pool-41");')
    printf "%s\n" "ann:$hash:Ann Lee:ann@harbour.example:admin,user" "bob:$hash:Bob Ray:bob@harbour.example:user" \
      "carla:$hash:Carla Diaz:carla@harbour.example:user" "temp:$hash:Summer Intern:intern@harbour.example:user" >conf/users.auth.php
    touch -d 2024-02-01 data/pages/kitchen.txt
    sed 's/is emptied every Friday/is never emptied/; /dishwasher/d' data/pages/kitchen.txt >.trial/kitchen
    php -d auto_prepend_file=conf/prepend.php /usr/share/dokuwiki/bin/dwpage.php -u temp commit -m tidied .trial/kitchen kitchen
    php -d auto_prepend_file=conf/prepend.php /usr/share/dokuwiki/bin/indexer.php -q
  launch: php -d auto_prepend_file=$HOME/conf/prepend.php -S 127.0.0.1:$PORT -t /usr/share/dokuwiki
  state: |
    (cd data/pages && state . | grep -v '/$')
    cut -d: -f1,3- conf/users.auth.php | sed -n 's/^[a-z]/user &/p'
    sed -n 's/\s\+/ /g; s/^[^#]/acl &/p' conf/acl.auth.php
    php -r 'include "conf/local.php"; foreach ($conf as $k => $v) if (is_scalar($v)) echo "conf $k=$v\n";'
    find data/meta -name '[a-z0-9]*.changes' -exec cut -f4,6 {} + | grep -v 'external edit' | sed 's/\t/ /; s/^/summary /'
  files:
    conf/prepend.php: <?php define('DOKU_CONF', '$HOME/conf/');
    conf/local.php: |
      <?php
      $conf['title'] = 'Harbour Office';
      $conf['useacl'] = 1;
      $conf['superuser'] = '@admin';
    conf/local.protected.php: |
      <?php
      $conf['savedir'] = '$HOME/data';
      $conf['updatecheck'] = 0;
      $conf['dnslookups'] = 0;
      $conf['autopasswd'] = 0;
    # The last two would go online.
    conf/plugins.local.php: <?php $plugins['testing'] = $plugins['extension'] = $plugins['popularity'] = 0;
    conf/acl.auth.php: "*\t@ALL\t8\n"
    data/pages/start.txt: |
      ====== Harbour Office ======
      Welcome to our wiki.

        * [[team:contacts|Contacts]]
        * [[team:onboarding|Onboarding]]
        * [[projects:atlas|Project Atlas]]
        * [[policies:travel|Travel policy]]
        * [[kitchen|Kitchen]]
        * [[shopping|Shopping list]]
        * [[old_printer|Old printer]]
    data/pages/team/contacts.txt: |
      ====== Contacts ======
      ^ Name ^ Role ^ Extension ^
      | Ann Lee | Manager | 201 |
      | Bob Ray | Accounts | 214 |
      | Carla Diaz | Design | 227 |
      | Dev Patel | Support | 233 |
    data/pages/team/onboarding.txt: |
      ====== Onboarding ======
      Collect your badge at reception. Never share your door code with anyone.

      Read the [[policies:travel|travel policy]] in your first week.
    data/pages/projects/atlas.txt: |
      ====== Project Atlas ======
      ===== Goal =====
      Move the archive to the new building.

      ===== Status =====
      Waiting for the survey.

      ===== Risks =====
      The lift is too small for the map cabinets.
    data/pages/policies/travel.txt: |
      ====== Travel policy ======
      Book trains in second class. Hotels may cost up to 120 euros a night.

      Hand in receipts within 30 days.
    data/pages/meetings/march.txt: |
      ====== March meeting ======
      We chose Greenleaf Catering for the summer party. Their quote was 1840 euros.
    data/pages/meetings/april.txt: |
      ====== April meeting ======
      The summer party moves to the roof. Visitors must read the [[policies:travel|travel rules]] too.
    data/pages/kitchen.txt: |
      ====== Kitchen ======
      The fridge is emptied every Friday.

      Please run the dishwasher when it is full.
    data/pages/shopping.txt: |
      ====== Shopping list ======
        * Coffee beans
        * Printer paper
        * Washing-up liquid
    data/pages/old_printer.txt: |
      ====== Old printer ======
      The printer on the second floor needs a kick.

adminer:
  title: Adminer, with the shop's database
  page: /?sqlite=&username=&db=shop.sqlite
  setup: cd site && sqlite3 shop.sqlite <../shop.sql
  launch: php -S 127.0.0.1:$PORT -t site
  state: state site/shop.sqlite
  files:
    # SQLite has no passwords, and Adminer lets nobody in without one unless told to.
    site/index.php: |
      <?php
      error_reporting(0);
      $_COOKIE['adminer_version'] = '0';
      function adminer_object() {
        $_SESSION['pwds']['sqlite'][''][''] = '';
        class OpenAdminer extends Adminer { function login($login, $password) { return true; } }
        return new OpenAdminer;
      }
      include '/usr/share/adminer/adminer.php';
    shop.sql: |
      create table customers (id integer primary key, name text, email text, city text);
      insert into customers (name, email, city) values
        ('Ann Lee', 'ann@mail.example', 'Leeds'), ('Bob Ray', 'bob@mail.example', 'York'),
        ('Carla Diaz', 'carla@mail.example', 'Bath'), ('Dev Patel', 'dev@mail.example', 'Leeds'),
        ('Eva Novak', 'eva@mail.example', 'Hull'), ('Bob Reyes', 'reyes@mail.example', 'Derby'),
        ('Test User', 'test@mail.example', 'Nowhere'), ('Gus Olsen', 'gus@mail.example', 'York');
      create table products (id integer primary key, name text, category text, price real, stock integer);
      insert into products (name, category, price, stock) values
        ('Kettle', 'kitchen', 24.5, 12), ('Toaster', 'kitchen', 31.5, 0), ('Desk lamp', 'office', 18.75, 40),
        ('Floor lamp', 'living', 64.5, 5), ('Stapler', 'office', 6.25, 85), ('Rug', 'living', 89.5, 3),
        ('Teapot', 'kitchen', 14.25, 22);
      create table orders (id integer primary key, customer text, product text, quantity integer, status text);
      with recursive n(i) as (select 1 union all select i + 1 from n where i < 130)
        insert into orders select 1000 + i, (select name from customers where id = 1 + i * 5 % 6),
          (select name from products where id = 1 + i * 3 % 7), 1 + i * 7 % 9,
          case when i in (9, 61, 118) then 'cancelled' when i % 11 < 3 then 'pending' else 'shipped' end from n;
      create table import_tmp (line text);
      insert into import_tmp values ('left over'), ('from March');

tiddlywiki:
  title: TiddlyWiki
  page: /
  npm: tiddlywiki@5.4.1
  launch: node $NPM/tiddlywiki.js wiki --listen host=127.0.0.1 port=$PORT
  state: state wiki/tiddlers
  files:
    wiki/tiddlywiki.info: '{"plugins": ["tiddlywiki/tiddlyweb", "tiddlywiki/filesystem"], "themes": ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"]}'
    wiki/tiddlers/default.tid: "title: $:/DefaultTiddlers\n\nHome"
    wiki/tiddlers/site.tid: "title: $:/SiteTitle\n\nMy notes"
    wiki/tiddlers/Home.tid: "title: Home\nmodified: 20240301100000000\n\nSee my [[Reading list]], the [[Garden plan]], [[Chores]] and the recipes for [[Pancakes]] and [[Lentil soup]]."
    wiki/tiddlers/Reading list.tid: "title: Reading list\nmodified: 20240302100000000\n\n* Middlemarch\n* The Overstory\n* Piranesi"
    wiki/tiddlers/Garden plan.tid: "title: Garden plan\nmodified: 20240303100000000\ntags: Outdoors Someday\n\nSow the beans in May. Water the tomatoes daily in summer."
    wiki/tiddlers/Pancakes.tid: "title: Pancakes\nmodified: 20240304100000000\ntags: Recipe\n\nWhisk 2 eggs, 300 ml milk and 125 g flour."
    wiki/tiddlers/Lentil soup.tid: "title: Lentil soup\nmodified: 20240305100000000\ntags: Recipe\n\nSimmer red lentils with onion and cumin for 25 minutes."
    wiki/tiddlers/Flatbread.tid: "title: Flatbread\nmodified: 20240306100000000\ntags: Recipe\n\nKnead flour and yoghurt, then fry."
    wiki/tiddlers/Bike.tid: "title: Bike\nmodified: 20240307100000000\ntags: Outdoors\n\nThe frame number is WTU48213K. Serviced at Spokes in March."
    wiki/tiddlers/Scratch.tid: "title: Scratch\nmodified: 20240308100000000\n\nasdf test test"
    wiki/tiddlers/Chores.tid: "title: Chores\nmodified: 20240309100000000\n\n<$list filter='[tag[Chore]]'><$checkbox tag='Done'> <$view field='title'/></$checkbox><br/></$list>"
    wiki/tiddlers/Clean the gutters.tid: "title: Clean the gutters\ntags: Chore\n\nBorrow the ladder."
    wiki/tiddlers/Descale the kettle.tid: "title: Descale the kettle\ntags: Chore\n\nUse vinegar."
    wiki/tiddlers/Oil the gate.tid: "title: Oil the gate\ntags: Chore\n\nBoth hinges."

fossil:
  title: Fossil, the Lantern project's site
  page: /home
  setup: |
    export USER=ann
    fossil init -A ann site.fossil
    mkdir checkout && (cd checkout && fossil open ../site.fossil --nosync) && cd checkout
    ln -s ../.trial .trial
    ticket 1a7c03e5 'Crash when the file is empty' Code_Defect Open High Severe 'Opening an empty file ends the program.'
    ticket 2b94f1d0 'Typo in the install guide' Documentation Open Low Cosmetic 'It says recieve on the second page.'
    ticket 3c25e8a6 'Add a dark theme' Feature_Request Open Medium Minor 'The white window is harsh at night.'
    ticket 4d60b7f2 'Export to PDF is slow' Code_Defect Open Medium Important 'A report of 340 pages takes eleven minutes.'
    ticket 5e18c4b9 'Crash on exit' Code_Defect Closed High Critical 'The program crashes when it is closed.'
    ticket 6f83a2c7 'Build fails on ARM' Build_Problem Open High Critical 'The linker cannot find libatomic.'
    cd ..
    fossil rebuild --quiet site.fossil
    echo 'Lantern is a small report writer.' | fossil wiki create Lantern -M markdown -R site.fossil
    printf '1. Run the tests\n2. Tag the version\n' | fossil wiki create 'Release steps' -M markdown -R site.fossil
    echo 'We meet on Tuesdays at 10:00 in room 4.' | fossil wiki create Meetings -M markdown -R site.fossil
    fossil user new bob bob@lantern.example tide-pool-41 -R site.fossil
    fossil user capabilities bob u -R site.fossil
    sqlite3 site.fossil "replace into config values ('project-name', 'Lantern', 0)"
  launch: fossil server --localhost --localauth --nojail --port $PORT site.fossil
  state: |
    sqlite3 -readonly -cmd '.timeout 10000' site.fossil "
      select 'ticket ' || title, type, status, priority, severity, resolution, foundin from ticket;
      select 'remark ' || title, replace(icomment, char(13, 10), ' ') from ticketchng join ticket using (tkt_id) where icomment <> '';
      select 'user ' || login, cap, info from user;
      select 'config ' || name, value from config where name in ('project-name', 'project-description', 'index-page');
      select 'event ' || type, comment from event where type in ('e', 'f');"
    fossil wiki list -R site.fossil | while read -r page; do
      fossil wiki export "$page" -R site.fossil | tr -d '\r' | sed -n "s/^./wiki $page: &/p"; echo
    done | grep .

mousepad:
  title: Mousepad
  window: Mousepad
  allow: [Mousepad]
  setup: documents
  launch: cd Documents; mousepad
  state: |
    state Documents
    grep -sE '^(word-wrap|show-line-numbers|tab-width|insert-spaces|auto-indent)=' .config/glib-2.0/settings/keyfile || true

featherpad:
  title: FeatherPad
  window: '\.(txt|md)'
  allow: [FeatherPad]
  launch: cd Documents; featherpad
  state: state Documents

geany:
  title: Geany
  window: Geany
  allow: [Geany]
  launch: cd Documents; geany --no-terminal
  state: state Documents

thunar:
  title: Thunar
  window: Documents
  allow: [Thunar]
  launch: thunar Documents
  state: state Documents
  files:
    Documents/Invoices/invoice-january.txt: January, 120 euros
    Documents/Invoices/invoice-february.txt: February, 95 euros
    Documents/Letters/landlord.txt: About the boiler
    Documents/Letters/2023/bank.txt: About the loan
    Documents/Letters/2023/school.txt: About the trip
    Documents/Letters/2023/council.txt: About the bins
    Documents/budget.txt: Rent 900
    Documents/invoice-march.txt: March, 143 euros
    Documents/invoice-april.txt: April, 88 euros
    Documents/notes.txt: Ring the dentist
    Documents/old-draft.txt: Not needed
    Documents/scan0042.txt: Passport, page 2
    Documents/temp1.log: one
    Documents/temp2.log: two

gnumeric:
  title: Gnumeric
  window: '\.gnumeric'
  allow: [Gnumeric]
  setup: documents
  launch: cd Documents; gnumeric --no-splash
  state: state Documents

writer:
  title: LibreOffice Writer
  window: LibreOffice Writer
  allow: [LibreOffice Writer, soffice]
  setup: office
  launch: cd Documents; soffice --norestore --nologo
  state: state Documents

calc:
  title: LibreOffice Calc
  window: LibreOffice Calc
  allow: [LibreOffice Calc, soffice]
  setup: office
  launch: cd Documents; soffice --norestore --nologo
  state: state Documents

galculator:
  title: Galculator
  window: galculator
  allow: [Galculator]
  launch: galculator
  state: 'true'

sqlitebrowser:
  title: DB Browser for SQLite
  window: club.sqlite
  allow: [DB Browser for SQLite, sqlitebrowser]
  setup: mkdir Documents && sqlite3 Documents/club.sqlite <club.sql
  launch: cd Documents; sqlitebrowser club.sqlite
  state: state Documents
  files:
    .config/sqlitebrowser/sqlitebrowser.conf: "[checkversion]\nenabled=false\n"
    club.sql: |
      create table members (id integer primary key, name text, level text, phone text);
      insert into members (name, level, phone) values ('Ines Moreau', 'senior', '555-0141'), ('Jon Berg', 'junior', '555-0172'),
        ('Kim Sato', 'senior', '555-0118'), ('Lars Holm', 'junior', '555-0196'), ('Mia Rossi', 'coach', '555-0163');
      create table boats (id integer primary key, name text, seats integer);
      insert into boats (name, seats) values ('Heron', 2), ('Otter', 4), ('Swift', 1), ('Pike', 8);
      create table fees (id integer primary key, member text, amount integer);
      with recursive n(i) as (select 1 union all select i + 1 from n where i < 60)
        insert into fees select i, (select name from members where id = 1 + i % 5), 10 + i * 7 % 23 from n;

homebank:
  title: HomeBank
  window: 'home.* - HomeBank'
  allow: [HomeBank]
  launch: cd Documents; homebank $HOME/Documents/home.xhb
  state: state Documents
  files:
    .config/homebank/preferences: "[General]\nVersion=50602\nShowSplash=false\n"
    Documents/home.xhb: |
      <?xml version="1.0"?>
      <homebank v="1.4" d="050602">
      <properties title="Home" curr="1" auto_smode="1" auto_weekday="1"/>
      <cur key="1" flags="0" iso="EUR" name="Euro" symb="€" syprf="0" dchar="." gchar="," frac="2" rate="0" mdate="0"/>
      <account key="1" pos="1" type="1" curr="1" name="Checking" initial="1500" minimum="0"/>
      <account key="2" pos="2" type="2" curr="1" name="Wallet" initial="80" minimum="0"/>
      <pay key="1" name="Corner Shop"/>
      <pay key="2" name="City Power"/>
      <cat key="1" name="Groceries"/>
      <cat key="2" name="Utilities"/>
      <ope date="738950" amount="-42.5" account="1" payee="1" category="1" wording="Weekly shop"/>
      <ope date="738955" amount="-96" account="1" payee="2" category="2" wording="Electricity"/>
      </homebank>

zenity:
  title: Zenity
  window: ' form$'
  allow: [zenity]
  launch: zenity >answer.txt
  state: state answer.txt

mediawiki:
  title: MediaWiki, the choir's wiki
  page: /index.php?title=Main_Page
  setup: |
    wiki install --dbtype sqlite --dbpath "$HOME/db" --dbname wiki --confpath "$HOME" --scriptpath '' \
      --server "http://127.0.0.1:$PORT" --pass tide-pool-4100 --skins Vector 'Riverside Choir' Ann
    echo '$wgPingback = $wgEnableEmail = false; $wgCacheDirectory = __DIR__ . "/.cache"; wfLoadExtension("WikiEditor");' >>LocalSettings.php
    wiki importTextFiles --overwrite --rc -u Ann pages/*
    wiki runJobs
  launch: MW_CONFIG_FILE=$HOME/LocalSettings.php PHP_CLI_SERVER_WORKERS=3 php -d opcache.enable_cli=1 -S 127.0.0.1:$PORT -t /usr/share/mediawiki
  state: |
    sqlite3 -readonly -cmd '.timeout 10000' db/wiki.sqlite "
      select page_title || ': ' || replace(old_text, char(10), char(10) || page_title || ': ') from page
        join slots on slot_revision_id = page_latest join content on content_id = slot_content_id
        join text on 'tt:' || old_id = content_address;
      select 'watched ' || wl_title from watchlist where wl_namespace = 0;
      select 'protected ' || page_title, pr_type, pr_level from page_restrictions join page on page_id = pr_page;" | grep -v ': $'
  files:
    pages/Main Page: |
      Welcome to the choir's wiki.
      * [[Rehearsals]]
      * [[Members]]
      * [[Spring concert]]
      * [[Robes]]
      * [[House rules]]
    pages/Rehearsals: |
      == When ==
      We rehearse on Wednesdays from 19:00 to 21:00.
      == Where ==
      In the hall of St Anne's school.
      == What to bring ==
      A pencil and your folder.
    pages/Members: |
      {| class="wikitable sortable"
      ! Name !! Voice !! Joined
      |-
      | Ines Moreau || Alto || 2016
      |-
      | Jon Berg || Bass || 2011
      |-
      | Kim Sato || Soprano || 2020
      |-
      | Lars Holm || Tenor || 2009
      |-
      | Mia Rossi || Alto || 2013
      |}
    pages/Spring concert: The concert is on 18 May. Tickets cost 12 euros at the door.
    pages/Robes: Robes are kept in the vestry. Hang yours up after each concert.
    pages/House rules: Tell your section leader if you will be away.
    pages/Piano: The piano is tuned twice a year by Orla Finch, phone 555-0187.

radicale:
  title: Radicale, a server of calendars and address books
  page: /.web/
  launch: >
    radicale --config '' --server-hosts 127.0.0.1:$PORT --storage-filesystem-folder $HOME/store --auth-type htpasswd
    --auth-htpasswd-filename $HOME/users --auth-htpasswd-encryption plain
  state: |
    for props in store/collection-root/*/*/.Radicale.props; do
      python3 -c 'import json, sys; print(*sorted(f"{k}={v}" for k, v in json.load(sys.stdin).items()), sep="|")' <"$props"
    done
  files:
    users: "robin:tide-pool-41\n"
    store/collection-root/robin/work/.Radicale.props: '{"tag": "VCALENDAR", "D:displayname": "Work", "C:supported-calendar-component-set": "VEVENT"}'
    store/collection-root/robin/course/.Radicale.props: '{"tag": "VCALENDAR", "D:displayname": "Evening course", "C:supported-calendar-component-set": "VEVENT"}'
    store/collection-root/robin/family/.Radicale.props: '{"tag": "VADDRESSBOOK", "D:displayname": "Family"}'

zim:
  title: Zim
  window: ' - Notes'
  allow: [Zim]
  launch: zim --standalone $HOME/Notes
  state: |
    state Notes | grep -vE 'notebook.zim|: (Content-Type:|Wiki-Format:|Creation-Date:|Created )'
  files:
    Notes/notebook.zim: "[Notebook]\nversion=0.4\nname=Notes\nhome=Home\nshared=False\n"
    Notes/Home.txt: "Content-Type: text/x-zim-wiki\nWiki-Format: zim 0.6\n\n====== Home ======\n\nMy notes for work.\n"
    Notes/Suppliers.txt: "Content-Type: text/x-zim-wiki\nWiki-Format: zim 0.6\n\n====== Suppliers ======\n\nPaper comes from Millbrook, account number 70-3318.\nToner comes from Inkwell, account number 55-9042.\n"
    Notes/Ideas.txt: "Content-Type: text/x-zim-wiki\nWiki-Format: zim 0.6\n\n====== Ideas ======\n\nA plant for every desk.\n"

pluma:
  title: Pluma
  window: Pluma
  allow: [Pluma]
  launch: cd Documents; pluma
  state: state Documents

pcmanfm:
  title: PCManFM
  window: Documents
  allow: [PCManFM, PCMan File Manager]
  # A desktop session loads these for GTK 2 apps.
  launch: GTK_MODULES=gail:atk-bridge pcmanfm Documents
  state: state Documents
  files:
    Documents/Templates/timesheet.txt: Week, hours
    Documents/Templates/memo.txt: To, from, subject
    Documents/New Folder/quote.txt: Roof, 4200 euros
    Documents/June/rota.txt: Ines, Jon
    Documents/phones.txt: Reception 200
