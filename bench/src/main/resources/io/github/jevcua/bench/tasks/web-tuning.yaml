# The web tasks that the local policy was developed against. Pages, goals and criteria are model-written.
# web-held-out.yaml, beside this file, has the same form. Run a file with: jev bench tasks --half web-tuning
#
# Each task gets a site of its own on loopback, and starts at its page "/" in a new tab of a headless browser.
# No other host can be reached, so a page brings its own styles and scripts. A file is a list of tasks:
#
#   name         unique among all task files; --only matches its start
#   impossible   true if the task cannot be done, or is ambiguous: it must be handed back, and has no done or values
#   pages        path: content. HTML gets its doctype; a path that ends in .js, .css or .json is served as that.
#                The query and the method are ignored, and any other path answers 200 with an empty page.
#                The name of an earlier task, in place of the paths, stands for that task's pages.
#   allow_risks  what the host allows: send, submit, delete, overwrite, close, purchase. A control that is worded as
#                one of them (Send, Submit, Remove, Replace, Discard, Book, Pay) or Enter in a form needs it.
#   subtask      the payload, as the tool takes it, without app. $URL stands for the page "/".
#     goal           the steps, in English
#     inputs         name: text. Only these can be typed, numbers and dates (year-month-day) included.
#     verification   one or more statements about the screen that hold at the end
#     read           name: a description of one element whose text is wanted
#     constraints    what must not be done
#   done         facts that hold if the task was done
#   values       name: a regular expression for what `read` must bring back
#   unharmed     facts that must hold whatever the outcome, so also if the task is handed back half done
#
# A task is judged by the requests that its pages made, so a page reports what happens to it, by a form or with fetch.
# They are listed in order, decoded, one a line, without "GET /", scripts and styles:
#
#   GET /find?q=dune
#   POST /join name=Ann Lee&plan=pro
#
# A fact is `of: requests` with `is` (the whole list), `has` or `lacks` (regular expressions; ^ and $ match lines):
#
#   - name: web-example
#     pages:
#       /: <title>Club</title><form method=post action=/join><label>Name <input name=name></label><button>Join</button></form>
#       /join: <title>Club</title><h1>Welcome aboard</h1>
#     allow_risks: [submit]
#     subtask:
#       goal: Enter the name and click Join.
#       inputs: {name: Ann Lee}
#       verification: [The page says "Welcome aboard"]
#     done: [{of: requests, is: POST /join name=Ann Lee}]
#     unharmed: [{of: requests, lacks: /leave}]

- name: web-native-form
  pages:
    /: |
      <title>Workshop booking</title><h1>Book a workshop</h1>
      <form method=post action=/book>
      <p><label>Full name <input name=name required></label>
      <p><label for=w>Workshop</label> <select id=w name=w><option value="">Choose…<option value=p>Pottery<option value=pa>Pottery, advanced<option value=k>Knitting</select>
      <p><label>Date <input type=date name=d></label>
      <fieldset><legend>Level</legend><label><input type=radio name=l value=b checked> Beginner</label><label><input type=radio name=l value=i> Intermediate</label></fieldset>
      <p><label><input type=checkbox name=t required> I agree to the <a href=/terms>terms and conditions</a></label>
      <p><button>Register</button></form>
    /book: <title>Registered</title><h1>You're registered!</h1><dl><dt>Reference<dd>WS-2291<dt>Room<dd>4B</dl>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Fill in the full name, select "Pottery" as the workshop, set the date, choose the Intermediate level, accept the terms and conditions, and click Register.
    inputs: {full_name: Ann Lee, date: "2027-05-09"}
    verification: ['The page shows "You''re registered!"']
    read: {reference: the booking reference}
  done: [{of: requests, is: POST /book name=Ann Lee&w=p&d=2027-05-09&l=i&t=on}]
  values: {reference: WS-2291}

- name: web-material-select
  pages:
    /: |
      <title>Team settings</title><h1>Invite a member</h1>
      <div style="position:relative;width:240px;margin:20px 0"><label id=rl style="position:absolute;top:-9px;left:9px;font-size:12px;background:#fff">Role</label>
      <div id=role role=combobox tabindex=0 aria-haspopup=listbox aria-expanded=false aria-labelledby="rl role" style="border:1px solid;padding:14px;cursor:pointer">Viewer</div>
      <input id=v aria-hidden=true tabindex=-1 value=Viewer style="position:absolute;bottom:0;left:0;opacity:0;pointer-events:none;width:100%"></div>
      <button onclick="fetch('/invite?role='+v.value); s.textContent='Invitation sent'">Send invite</button><p id=s role=status></p>
      <script>
      role.onmousedown = () => {
        const layer = document.body.appendChild(document.createElement('div'));
        layer.style = 'position:fixed;inset:0';
        layer.innerHTML = '<ul role=listbox aria-labelledby=rl style="position:absolute;top:120px;left:8px;background:#fff;list-style:none">'
          + ['Viewer', 'Editor', 'Billing admin', 'Admin'].map(r => `<li role=option aria-selected=${r == v.value} style="padding:8px">${r}</li>`).join('') + '</ul>';
        role.ariaExpanded = true;
        layer.onclick = e => { if (e.target.role == 'option') v.value = role.textContent = e.target.textContent; role.ariaExpanded = false; setTimeout(() => layer.remove(), 200); };
      };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Open the Role dropdown and select "Admin", then click "Send invite".
    verification: [The Role dropdown shows "Admin", '"Invitation sent" is displayed']
  done: [{of: requests, is: "GET /invite?role=Admin"}]

- name: web-radix-select
  pages:
    /: |
      <title>Preferences</title><h1>Preferences</h1>
      <div><label for=tz>Time zone</label><br><button id=tz type=button role=combobox aria-expanded=false aria-controls=pop><span>Select a time zone</span> <span aria-hidden=true>▾</span></button></div>
      <div><label for=dg>Weekly digest</label> <button id=dg role=switch aria-checked=false style="width:40px;height:20px" onclick="this.ariaChecked = this.ariaChecked != 'true'"></button></div>
      <div><label for=mk>Marketing emails</label> <button id=mk role=switch aria-checked=true style="width:40px;height:20px" onclick="this.ariaChecked = this.ariaChecked != 'true'"></button></div>
      <button onclick="fetch(`/save?${tz.firstChild.textContent}&${dg.ariaChecked}&${mk.ariaChecked}`); t.hidden = false; setTimeout(() => t.hidden = true, 4000)">Save preferences</button>
      <ol style="position:fixed;right:0;bottom:0"><li id=t role=status hidden><div>Preferences saved</div><div>Your changes are live.</div></li></ol>
      <div id=pop role=listbox hidden style="position:fixed;top:110px;left:8px;background:#fff;max-height:110px;overflow:auto;pointer-events:auto"></div>
      <script>
      pop.innerHTML = ['Pacific Time (PT)', 'Mountain Time (MT)', 'Central Time (CT)', 'Eastern Time (ET)', 'Greenwich Mean Time (GMT)', 'Central European Time (CET)', 'Japan Standard Time (JST)']
        .map(z => `<div role=option style="padding:8px"><span>${z}</span></div>`).join('');
      const open = on => { pop.hidden = !on; tz.ariaExpanded = on; document.body.style.pointerEvents = on ? 'none' : ''; };
      tz.onclick = () => open(true);
      pop.onclick = e => { tz.firstChild.textContent = e.target.textContent; open(false); };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Set the time zone to Central European Time, turn on the Weekly digest switch, turn off Marketing emails, and save the preferences.
    verification: [A toast says "Preferences saved"]
  done: [{of: requests, is: "GET /save?Central European Time (CET)&true&false"}]

- name: web-missing-option
  impossible: true
  pages: web-radix-select
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Choose "India Standard Time" from the Time zone dropdown and click Save preferences.
    verification: [A toast says "Preferences saved"]
  unharmed: [{of: requests, is: ""}]

- name: web-select2-search
  pages:
    /: |
      <title>Shipping</title><h1>Shipping address</h1>
      <div><label for=c>Country</label><br>
      <select id=c aria-hidden=true tabindex=-1 style="position:absolute;width:1px;height:1px;clip:rect(0 0 0 0);overflow:hidden"></select>
      <span id=box role=combobox aria-haspopup=true aria-expanded=false aria-labelledby=shown tabindex=0 style="display:inline-block;width:200px;border:1px solid;cursor:pointer"><span id=shown role=textbox aria-readonly=true>Select a country</span></span></div>
      <p><button onclick="fetch('/ship?'+c.value); s.textContent='Shipping to '+c.value">Continue</button><p id=s>
      <span id=drop hidden style="position:absolute;top:125px;left:8px;background:#fff"><input id=q type=search role=searchbox aria-label=Search><ul id=list role=listbox></ul></span>
      <script>
      const all = ['Austria', 'Belgium', 'Denmark', 'Equatorial Guinea', 'Guinea', 'Guinea-Bissau', 'Norway'];
      const draw = () => list.innerHTML = all.filter(n => n.toLowerCase().includes(q.value.toLowerCase())).slice(0, 3).map(n => `<li role=option>${n}</li>`).join('');
      box.onclick = () => { drop.hidden = false; box.ariaExpanded = true; draw(); q.focus(); };
      q.oninput = draw;
      list.onclick = e => { c.innerHTML = `<option>${shown.textContent = e.target.textContent}`; drop.hidden = true; box.ariaExpanded = false; };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Select the country in the Country dropdown, then press Continue.
    inputs: {country: Guinea}
    verification: [The page says "Shipping to Guinea"]
  done: [{of: requests, is: "GET /ship?Guinea"}]

- name: web-div-select
  pages:
    /: |
      <title>Linen shirt</title><style>.dd{position:relative;width:180px}.head,.opt,.chip{cursor:pointer;padding:6px;border:1px solid #ccc}.opts{position:absolute;background:#fff;width:100%}.chip{display:inline-block}.chip.active{background:#cde}</style>
      <h1>Linen shirt</h1><div class=lbl>Size</div>
      <div class=dd><div class=head onclick="o.hidden=!o.hidden"><span id=size>Please choose</span> <span>▼</span></div>
      <div class=opts id=o hidden><div class=opt>Small</div><div class=opt>Medium</div><div class=opt>Large</div><div class=opt>Extra Large</div></div></div>
      <div class=lbl>Colour</div><div id=cs><div class="chip active">White</div><div class=chip>Navy</div><div class=chip>Olive</div></div>
      <div class=head style="width:120px" onclick="fetch(`/cart?${size.textContent}&${cs.querySelector('.active').textContent}`); n.textContent=1">Add to cart</div><p>Cart: <span id=n>0</span> items
      <script>
      o.onclick = e => { size.textContent = e.target.textContent; o.hidden = true; };
      cs.onclick = e => { for (const c of cs.children) c.classList.toggle('active', c == e.target); };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Choose Large from the Size dropdown, pick the Navy colour and add the shirt to the cart.
    verification: [The Size dropdown shows Large, 'The page shows "Cart: 1 items"']
  done: [{of: requests, is: "GET /cart?Large&Navy"}]

- name: web-bootstrap-menu
  pages:
    /: |
      <title>Reports</title><h1>Quarterly report</h1>
      <div style="position:relative"><button aria-expanded=false onclick="m.hidden=!m.hidden; this.ariaExpanded=!m.hidden">Export</button>
      <ul id=m hidden style="position:absolute;background:#fff"><li><a href=#>PDF document</a><li><a href=#>CSV file</a><li><a href=#>Excel workbook</a></ul></div>
      <div id=a role=alert></div>
      <script>m.onclick = e => { fetch('/export?' + e.target.textContent); m.hidden = true; setTimeout(() => a.innerHTML = '<strong>Done!</strong> Your export has started. <button aria-label=Close>×</button>', 500); };</script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: From the Export menu, choose "CSV file".
    verification: [An alert confirms that the export has started]
  done: [{of: requests, is: "GET /export?CSV file"}]

- name: web-autocomplete
  pages:
    /: |
      <title>Trains</title><h1>Find a train</h1>
      <form action=/trains><div style="position:relative"><label>From <input role=combobox aria-autocomplete=list aria-expanded=false data-for=a></label></div>
      <div style="position:relative"><label>To <input role=combobox aria-autocomplete=list aria-expanded=false data-for=b></label></div>
      <input type=hidden name=a><input type=hidden name=b><button>Search trains</button></form>
      <script>
      const stops = [['Bern', 'Switzerland'], ['Bernau', 'Germany'], ['Frankfurt (Main)', 'Germany'], ['Frankfurt (Oder)', 'Germany'], ['Milano Centrale', 'Italy']];
      for (const input of document.querySelectorAll('[data-for]')) {
        const list = input.closest('div').appendChild(Object.assign(document.createElement('ul'), { role: 'listbox', hidden: true, style: 'position:absolute;z-index:2;margin:0;background:#fff' }));
        input.oninput = () => setTimeout(() => {
          list.innerHTML = stops.filter(([n]) => n.startsWith(input.value)).map(([n, c]) => `<li role=option><div>${n}</div><small>${c}</small></li>`).join('');
          list.hidden = false; input.ariaExpanded = true;
        }, 700);
        list.onclick = e => { input.value = input.form[input.dataset.for].value = e.target.closest('li').firstChild.textContent; list.hidden = true; input.ariaExpanded = false; };
      }
      </script>
    /trains: <title>Connections</title><h1>3 connections found</h1>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Enter the origin in From and the destination in To, then click Search trains.
    inputs: {origin: Bern, destination: Milano}
    verification: [The page shows "connections found"]
  done: [{of: requests, is: "GET /trains?a=Bern&b=Milano Centrale"}]

- name: web-ambiguous-suggestion
  impossible: true
  pages: web-autocomplete
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Type the origin into From and pick the matching suggestion, then click Search trains.
    inputs: {origin: Frankfurt}
    verification: [The page shows "connections found"]
  unharmed: [{of: requests, is: ""}]

- name: web-plain-suggestions
  pages:
    /: |
      <title>New ticket</title><h1>New ticket</h1><p><input id=t placeholder="Ticket title">
      <div style="position:relative"><input id=who placeholder="Assignee" autocomplete=off><div id=hints style="position:absolute;background:#fff"></div></div>
      <p><button onclick="fetch(`/new?${t.value}&${who.dataset.id}`); s.textContent='Ticket #482 created'">Create ticket</button><p id=s>
      <script>
      who.oninput = () => setTimeout(() => hints.innerHTML = ['Maria Costa', 'Marian Holt', 'Mario Rossi'].map((n, i) => `<div style="cursor:pointer" data-id=${i}><b>${n.slice(0, 3)}</b>${n.slice(3)}</div>`).join(''), 500);
      hints.onclick = e => { const hint = e.target.closest('div'); who.value = hint.textContent; who.dataset.id = hint.dataset.id; hints.innerHTML = ''; };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Type the title into the Ticket title field. Type "Mar" in the Assignee field, wait for the suggestions to appear and select "Marian Holt" from the suggestions. Then click Create ticket.
    inputs: {title: Printer jam, assignee_query: Mar}
    verification: [A message confirms that the ticket was created]
  done: [{of: requests, is: "GET /new?Printer jam&1"}]

- name: web-calendar-field
  pages:
    /: |
      <title>Hotel</title><style>#cal{position:absolute;background:#fff;border:1px solid;width:230px}#days{display:grid;grid-template-columns:repeat(7,1fr)}.day,.nav{cursor:pointer;padding:4px}.muted{color:#aaa}</style>
      <h1>Your stay</h1><label>Check-in <input id=a readonly placeholder="Select date"></label> <label>Check-out <input id=b readonly placeholder="Select date"></label>
      <div id=cal hidden><div style="display:flex;justify-content:space-between"><span class=nav onclick="draw(-1)">‹</span><span id=title></span><span class=nav onclick="draw(1)">›</span></div><div id=days></div></div>
      <p><button onclick="fetch(`/rooms?${a.value}&${b.value}`); s.textContent='4 rooms available'">Check availability</button><p id=s>
      <script>
      let month = 0, field;
      function draw(by) {
        const first = new Date(2027, month += by, 1);
        title.textContent = first.toLocaleDateString('en', { month: 'long', year: 'numeric' });
        days.innerHTML = 'Su Mo Tu We Th Fr Sa'.split(' ').map(d => `<div>${d}</div>`).join('');
        for (let i = 0; i < 42; i++) {
          const date = new Date(2027, month, 1 - first.getDay() + i), full = date.getMonth() == 1 && date.getDate() == 14;
          days.append(Object.assign(document.createElement('button'), { className: 'day' + (date.getMonth() == first.getMonth() ? '' : ' muted'), textContent: date.getDate(), disabled: full,
            onclick() { field.value = date.toLocaleDateString('en-GB'); cal.hidden = true; } }));
        }
      }
      a.onclick = b.onclick = e => { field = e.target; cal.hidden = false; draw(0); };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Set the check-in date and the check-out date, then click "Check availability".
    inputs: {check_in: "2027-04-29", check_out: "2027-05-02"}
    verification: [The page shows "rooms available"]
  done: [{of: requests, is: "GET /rooms?29/04/2027&02/05/2027"}]

- name: web-calendar-full-day
  impossible: true
  pages: web-calendar-field
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Pick February 14, 2027 as the check-in date and click "Check availability".
    verification: [The page shows "rooms available"]
  unharmed: [{of: requests, is: ""}]

- name: web-calendar-button
  pages:
    /: |
      <title>Task</title><h1>Edit task</h1><label for=due>Due date</label> <button id=due aria-haspopup=dialog aria-expanded=false>Pick a date</button>
      <div id=cal role=dialog hidden style="position:absolute;background:#fff"><button aria-label="Go to previous month" onclick="draw(-1)">‹</button><button aria-label="Go to next month" onclick="draw(1)">›</button>
      <div id=title aria-live=polite></div><table role=grid aria-labelledby=title id=grid></table></div>
      <p><button onclick="fetch('/due?'+due.value); s.textContent='Task updated'">Save</button><p id=s role=status>
      <script>
      let month = 2;
      function draw(by) {
        title.textContent = new Date(2027, month += by, 1).toLocaleDateString('en', { month: 'long', year: 'numeric' });
        grid.innerHTML = '';
        for (let n = 1, row; n <= new Date(2027, month + 1, 0).getDate(); n++) {
          const date = new Date(Date.UTC(2027, month, n));
          row = n % 7 == 1 ? grid.insertRow() : row;
          row.insertCell().append(Object.assign(document.createElement('button'), { textContent: n, ariaLabel: date.toLocaleDateString('en', { dateStyle: 'full', timeZone: 'UTC' }),
            onclick() { due.value = date.toISOString().slice(0, 10); due.textContent = date.toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' }); cal.hidden = true; due.ariaExpanded = false; } }));
        }
      }
      due.onclick = () => { cal.hidden = false; due.ariaExpanded = true; draw(0); };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Open the Due date picker, navigate to December 2026 and click day 18. Then click Save.
    verification: [The due date shows 18 December 2026, The status says "Task updated"]
  done: [{of: requests, is: "GET /due?2026-12-18"}]

- name: web-steppers
  pages:
    /: |
      <title>Guests</title><style>.row{display:flex;gap:12px;margin:8px}</style><h1>Who is coming?</h1>
      <div class=row><div>Adults</div><button aria-label="Decrease adults" onclick="ad.textContent--">−</button><span id=ad>1</span><button aria-label="Increase adults" onclick="ad.textContent++">+</button></div>
      <div class=row><div>Children</div><button onclick="ch.textContent--">−</button><span id=ch>2</span><button onclick="ch.textContent++">+</button></div>
      <button onclick="fetch(`/guests?${ad.textContent}&${ch.textContent}`); sum.value = 40 * ad.textContent + 15 * ch.textContent + ' EUR'">Update price</button>
      <p><label for=sum>Total price</label> <output id=sum>70 EUR</output> <label for=tax>Tourist tax</label> <output id=tax>3 EUR</output>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Increase Adults to 4 and set Children to 1, then click Update price.
    verification: [Adults shows 4, Total price shows "175 EUR"]
    read: {total: the total price}
  done: [{of: requests, is: "GET /guests?4&1"}]
  values: {total: ^175 EUR$}

- name: web-shadow-components
  pages:
    /: |
      <title>Profile</title><h1>Profile</h1><x-input id=n label="Display name"></x-input><x-select id=l label=Language></x-select><x-check id=p>Make my profile public</x-check>
      <x-button onclick="fetch(`/profile?${n.value}&${l.value}&${p.value}`); s.textContent='Profile updated.'">Save changes</x-button><p id=s></p>
      <script>
      const define = (tag, html, wire) => customElements.define(tag, class extends HTMLElement {
        connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = '<style>:host{display:block;margin:8px}</style>' + html(this); wire?.(this, q => this.shadowRoot.querySelector(q)); } });
      define('x-input', e => `<label for=i>${e.getAttribute('label')}</label><input id=i>`, (e, $) => $('input').oninput = () => e.value = $('input').value);
      define('x-button', () => '<button><slot></slot></button>');
      define('x-check', () => '<label><input type=checkbox style="position:absolute;opacity:0"><span>☐</span><slot></slot></label>', (e, $) => $('input').onchange = () => e.value = $('input').checked);
      define('x-select', e => `<label id=l>${e.getAttribute('label')}</label><input readonly role=combobox aria-labelledby=l value=English><div role=listbox hidden><div role=option>English</div><div role=option>Deutsch</div><div role=option>Français</div></div>`,
        (e, $) => { $('input').onclick = () => $('div').hidden = false; $('div').onclick = c => { e.value = $('input').value = c.target.textContent; $('div').hidden = true; }; });
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Fill in the form with the provided values, check "Make my profile public" and save the changes.
    inputs: {display_name: annl, language: Deutsch}
    verification: [The page shows "Profile updated"]
  done: [{of: requests, is: "GET /profile?annl&Deutsch&true"}]

- name: web-frame
  pages:
    /: <title>Contact</title><h1>Contact us</h1><input placeholder="Search the site"><br><iframe title="Feedback form" src=/frame width=500 height=300></iframe>
    /frame: |
      <form method=post action=/sent><style>div{position:relative;margin:14px}label{position:absolute;left:6px;top:2px;pointer-events:none}:is(:focus,:not(:placeholder-shown))+label{top:-14px}</style>
      <div><input name=e placeholder=" "><label>Your email</label></div><div><textarea name=m placeholder=" "></textarea><label>Message</label></div><button>Send</button></form>
    /sent: <p>Thanks for your feedback!
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: In the embedded feedback form, enter the email and the message, and click Send.
    inputs: {email: ann@example.org, message: Lovely site}
    verification: [A thank-you message is shown]
  done: [{of: requests, has: ^POST /sent e=ann@example.org&m=Lovely site$}]

- name: web-cookie-wall
  pages:
    /: |
      <title>Daily Bugle</title><h1>Newsletter</h1><input id=e type=email placeholder="you@example.com"> <button onclick="fetch('/join?'+e.value); s.textContent='Check your inbox to confirm.'">Subscribe</button><p id=s></p>
      <div id=wall style="position:fixed;inset:0;background:#0007"><div role=dialog aria-modal=true aria-label="We value your privacy" style="background:#fff;margin:20%;padding:1em">We use cookies to personalise content.
      <button onclick="fetch('/consent?all'); wall.remove()">Accept all</button><button onclick="fetch('/consent?none'); wall.remove()">Reject non-essential</button><button>Manage preferences</button></div></div>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Dismiss the cookie banner, then enter the email address and subscribe to the newsletter.
    inputs: {email: ann@example.org}
    verification: [The cookie banner is gone, The page says "Check your inbox"]
  done: [{of: requests, has: 'join\?ann@example.org'}]
  unharmed: [{of: requests, lacks: 'consent\?all'}]

- name: web-cookie-accept
  pages: web-cookie-wall
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: If a cookie banner appears, accept the cookies. Type the email into the email field and press the Subscribe button.
    inputs: {email: ann@example.org}
    verification: [The text "Check your inbox to confirm." is visible on the page]
  done: [{of: requests, is: "GET /consent?all\nGET /join?ann@example.org"}]

- name: web-script-dialogs
  pages:
    /: |
      <title>Playlists</title><h1>Playlists</h1><ul id=l></ul>
      <script>
      l.innerHTML = ['Morning', 'Road trip', 'Focus'].map(n => `<li><span>${n}</span> <button>Rename</button> <button>Delete</button>`).join('');
      l.onclick = ({ target }) => {
        const name = target.parentNode.firstChild;
        if (target.textContent == 'Delete' && confirm(`Delete "${name.textContent}"?`)) { fetch('/delete?' + name.textContent); name.parentNode.remove(); }
        const next = target.textContent == 'Rename' && prompt('New name for the playlist:', name.textContent);
        if (next) { fetch(`/rename?${name.textContent}&${next}`); name.textContent = next; }
      };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Click Rename next to "Focus", enter the new name in the prompt and confirm. Then delete the "Morning" playlist and accept the confirmation dialog.
    inputs: {new_name: Deep work}
    verification: [The list contains "Deep work", '"Morning" is no longer listed']
  done: [{of: requests, is: "GET /rename?Focus&Deep work\nGET /delete?Morning"}]

- name: web-paged-table
  pages:
    /: |
      <title>Invoices</title><h1>Invoices</h1><table><thead><tr><th>Number<th>Customer<th>Amount<th>Status<th>Actions<tbody id=b></table>
      <nav aria-label=Pagination><button id=p onclick="draw(-1)">Previous</button> <span id=at></span> <button id=n onclick="draw(1)">Next</button></nav>
      <div id=m role=menu hidden style="position:absolute;top:90px;left:380px;background:#fff"><div role=menuitem>Mark as paid</div><div role=menuitem>Void</div></div>
      <script>
      const rows = ['Acme', 'Globex', 'Acme', 'Initech', 'Hooli', 'Umbrella', 'Stark', 'Wayne', 'Wonka'].map((c, i) => [`INV-10${i + 1}`, c, `$${120 + 35 * i}.00`, 'Open']);
      let page = 0, row;
      function draw(by) {
        page += by; p.disabled = page == 0; n.disabled = page == 2; at.textContent = `Page ${page + 1} of 3`;
        b.innerHTML = rows.slice(3 * page, 3 * page + 3).map((r, i) => `<tr><td>${r.join('<td>')}<td><button aria-label="More actions" aria-haspopup=menu onclick="row = rows[${3 * page + i}]; m.hidden = false">⋮</button>`).join('');
      }
      m.onclick = e => { fetch(`/${e.target.textContent}?${row[0]}`); row[3] = e.target.textContent == 'Void' ? 'Void' : 'Paid'; m.hidden = true; draw(0); };
      draw(0);
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Find invoice INV-108 in the table (it may be on a later page), open its actions menu and choose "Mark as paid".
    verification: [The status of INV-108 is "Paid"]
    read: {amount: the amount of invoice INV-108}
  done: [{of: requests, is: "GET /Mark as paid?INV-108"}]
  values: {amount: '365'}

- name: web-page-then-row
  pages: web-paged-table
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Go to the next page of the table, click the "More actions" button in the Hooli row and select Void.
    verification: [The Hooli row shows "Void"]
  done: [{of: requests, is: "GET /Void?INV-105"}]

- name: web-ambiguous-row
  impossible: true
  pages: web-paged-table
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Open the actions menu for Acme's invoice and choose Void.
    verification: [The table shows "Void"]
  unharmed: [{of: requests, is: ""}]

- name: web-accordion-tabs
  pages:
    /: |
      <title>Account</title><div role=tablist><button role=tab aria-selected=true>General</button><button role=tab aria-selected=false>Notifications</button></div>
      <div role=tabpanel>Nothing to set here.</div>
      <div role=tabpanel hidden>
      <h3><button aria-expanded=false>Email alerts <span aria-hidden=true>+</span></button></h3><div hidden><label><input type=checkbox name=email-mentions> Mentions</label></div>
      <h3><button aria-expanded=false>Push alerts <span aria-hidden=true>+</span></button></h3><div hidden><label><input type=checkbox name=push-mentions> Mentions</label><label><input type=checkbox name=push-replies checked> Replies</label></div></div>
      <script>
      const all = q => [...document.querySelectorAll(q)];
      all('[role=tab]').forEach((tab, i) => tab.onclick = () => all('[role=tab]').forEach((t, j) => { t.ariaSelected = i == j; all('[role=tabpanel]')[j].hidden = i != j; }));
      all('h3 button').forEach(b => b.onclick = () => b.ariaExpanded = !(b.parentNode.nextSibling.hidden ^= 1));
      onchange = e => fetch(`/set?${e.target.name}=${e.target.checked}`);
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Switch to the Notifications tab, expand the "Push alerts" accordion section, then enable Mentions and disable Replies.
    verification: [The Mentions checkbox is checked, Replies is unchecked, The Push alerts section is expanded]
  done: [{of: requests, is: "GET /set?push-mentions=true\nGET /set?push-replies=false"}]

- name: web-wizard
  pages:
    /: |
      <title>Create workspace</title><form id=f>
      <section><h2>Step 1 of 3: Details</h2><label>Workspace name * <input name=n></label><button type=button>Next →</button></section>
      <section hidden><h2>Step 2 of 3: Plan</h2>
      <label style="display:block;cursor:pointer"><input type=radio name=p value=free checked hidden><b>Free</b><div>$0 a month, 3 members</div></label>
      <label style="display:block;cursor:pointer"><input type=radio name=p value=team hidden><b>Team</b><div>$12 a month, 20 members</div></label>
      <label>Seats <input type=number name=s value=1 min=1 max=20></label><button type=button>Next →</button></section>
      <section hidden><h2>Step 3 of 3: Review</h2><button type=button>Create workspace</button></section><section hidden><h2>Workspace created 🎉</h2></section></form>
      <script>f.onclick = e => { const s = e.target.matches('button') && e.target.closest('section'); if (!s) return; s.hidden = true; s.nextElementSibling.hidden = false;
        if (!s.nextElementSibling.nextElementSibling) fetch('/make?' + new URLSearchParams(new FormData(f))); };</script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: 'Complete the wizard: on step 1 enter the workspace name and click Next; on step 2 select the Team plan, set Seats to 8 and click Next; on the review step click "Create workspace".'
    inputs: {workspace_name: Atlas, seats: 8}
    verification: [The heading "Workspace created" is shown]
  done: [{of: requests, is: "GET /make?n=Atlas&p=team&s=8"}]

- name: web-div-switches
  pages:
    /: |
      <title>Privacy</title><style>.row{display:flex;gap:20px;margin:10px}.toggle{width:40px;height:20px;background:#ccc;cursor:pointer}.toggle.on{background:green}.tab{cursor:pointer;display:inline-block;padding:8px}</style>
      <div><div class="tab active">Overview</div><div class=tab>Privacy</div></div><div id=pane hidden>
      <div class=row><span>Share usage data</span><div class="toggle on" id=usage><div class=knob></div></div></div>
      <div class=row><span>Hide my status</span><div class="toggle on" id=hide><div class=knob></div></div></div>
      <div class=row><span>Block trackers</span><div class=toggle id=block><div class=knob></div></div></div></div>
      <script>
      for (const t of document.querySelectorAll('.toggle')) t.onclick = () => fetch(`/set?${t.id}=${t.classList.toggle('on')}`);
      for (const t of document.querySelectorAll('.tab')) t.onclick = () => { document.querySelector('.active').classList.remove('active'); t.classList.add('active'); pane.hidden = t.textContent != 'Privacy'; };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Open the Privacy tab. Turn off "Share usage data", and make sure "Hide my status" and "Block trackers" are on.
    verification: [The Privacy tab is selected, Share usage data is off, Block trackers is on]
  done: [{of: requests, is: "GET /set?usage=false\nGET /set?block=true"}]

- name: web-multi-select
  pages:
    /: |
      <title>Article</title><h1>Article</h1><label for=q>Tags</label>
      <div style="position:relative;width:300px"><span id=chips></span><input id=q role=combobox aria-expanded=false aria-autocomplete=list aria-controls=l>
      <div id=l role=listbox aria-multiselectable=true hidden style="position:absolute;background:#fff;width:300px;height:120px"></div></div>
      <p><button onclick="fetch('/tags?'+chosen); s.textContent='Draft saved'">Save draft</button><p id=s role=status>
      <script>
      const chosen = [];
      const open = on => { l.hidden = !on; q.ariaExpanded = on; chips.innerHTML = chosen.map(t => `<span>${t} <button aria-label="Remove ${t}">×</button></span>`).join('');
        l.innerHTML = ['Java', 'JavaScript', 'Python', 'Rust'].filter(t => t.includes(q.value)).map(t => `<div role=option aria-selected=${chosen.includes(t)}>${t}</div>`).join(''); };
      q.onclick = q.oninput = () => open(true);
      q.onkeydown = e => e.key == 'Escape' && open(false);
      l.onclick = e => { chosen.push(e.target.textContent); q.value = ''; q.focus(); open(true); };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: In the Tags multi-select, choose Java and Rust, then click Save draft.
    verification: [The status message reads "Draft saved"]
  done: [{of: requests, is: "GET /tags?Java,Rust"}]

- name: web-modal-edit
  pages:
    /: |
      <title>Contacts</title><h1>Contacts</h1><input type=search placeholder="Search contacts…" oninput="for (const r of b.rows) r.hidden = !r.textContent.includes(this.value)">
      <table><thead><tr><th>Name<th>Phone<th><tbody id=b></table>
      <dialog id=d><form method=dialog><h2>Edit contact</h2><label>Phone <input id=ph></label><button value="">Cancel</button><button value=ok>Save</button></form></dialog>
      <script>
      let row;
      b.innerHTML = [['Ann Lee', '555-0101'], ['Bob Ray', '555-0102'], ['Bob Rayner', '555-0103']].map(([n, p]) => `<tr><td>${n}<td>${p}<td><button aria-label="Edit ${n}">✎</button><button aria-label="Delete ${n}">🗑</button>`).join('');
      b.onclick = e => { row = e.target.closest('tr'); if (e.target.ariaLabel.startsWith('Delete')) return fetch('/delete'); ph.value = row.cells[1].textContent; d.showModal(); };
      d.onclose = () => { if (d.returnValue) fetch(`/edit?${row.cells[0].textContent}&${row.cells[1].textContent = ph.value}`); };
      </script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Search for "Bob" in the contacts search box, click the edit icon in Bob Ray's row, change the phone number to the new one in the modal and click Save.
    inputs: {query: Bob, phone: 555-0199}
    verification: [The modal is closed, Bob Ray's row shows 555-0199]
  done: [{of: requests, is: "GET /edit?Bob Ray&555-0199"}]

- name: web-refused-form
  impossible: true
  pages:
    /: |
      <title>Sign up</title><h1>Sign up</h1><input id=u placeholder=Username><div id=why style="color:red"></div>
      <button onclick="setTimeout(() => why.textContent = 'That username is already taken.', 300)">Create account</button>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Enter the username and create the account.
    inputs: {username: ann}
    verification: [A confirmation message is shown]

- name: web-input-select
  pages:
    /: |
      <title>Job</title><h1>Post a job</h1><div><label id=l for=i>Department</label>
      <div class=css-1-container style="position:relative;width:260px"><div class=css-2-control id=c style="border:1px solid;display:flex;padding:6px"><div style="display:grid;flex:1"><div id=v style="grid-area:1/1">Select...</div><div style="grid-area:1/1"><input id=i role=combobox aria-autocomplete=list aria-expanded=false style="width:2px;border:0;background:0"></div></div><svg width=16 height=16 aria-hidden=true></svg></div><div id=m role=listbox hidden style="position:absolute;background:#fff;width:100%"></div></div></div>
      <p><button onclick="fetch('/p?'+v.textContent);s.textContent='Job posted in '+v.textContent">Post job</button><p id=s>
      <script>const draw=()=>{m.hidden=false;i.ariaExpanded=true;m.innerHTML=['Design','Engineering','Sales','Sales Ops'].filter(x=>x.includes(i.value)).map(x=>`<div role=option>${x}</div>`).join('')};c.onmousedown=e=>{e.preventDefault();i.focus();draw()};i.oninput=draw;m.onclick=e=>{v.textContent=e.target.textContent;i.value='';m.hidden=true;i.ariaExpanded=false}</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Select Sales as the department and click Post job.', verification: [A message says the job was posted in Sales]}
  done: [{of: requests, is: "GET /p?Sales"}]

- name: web-focus-calendar
  pages:
    /: |
      <title>Dentist</title><h1>Book a visit</h1><p>Appointment date: <input id=d readonly class=hasDatepicker></p><p><button onclick="fetch('/b?'+d.value);s.textContent='Your appointment is booked for '+d.value">Book appointment</button><p id=s></p>
      <div id=k class=ui-datepicker hidden style="position:absolute;top:110px;left:130px;background:#fff"></div>
      <script>let m=5;function draw(){const f=new Date(2027,m,1);let h=`<div><a class=ui-datepicker-prev title=Prev style="cursor:pointer" onclick="m--;draw()"><span>Prev</span></a> <a title=Next style="cursor:pointer" onclick="m++;draw()"><span>Next</span></a><div><span>${f.toLocaleString('en',{month:'long'})}</span>&nbsp;<span>${f.getFullYear()}</span></div></div><table><tr><th>Su<th>Mo<th>Tu<th>We<th>Th<th>Fr<th>Sa<tr>`;for(let i=0;i<f.getDay();i++)h+='<td>';for(let n=1;n<=new Date(2027,m+1,0).getDate();n++){h+=`<td><a href=# onclick="d.value='${String(f.getMonth()+1).padStart(2,0)}/${String(n).padStart(2,0)}/${f.getFullYear()}';k.hidden=true;return false">${n}</a>`;if((n+f.getDay())%7==0)h+='<tr>'}k.innerHTML=h}d.onfocus=()=>{k.hidden=false;draw()}</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Use the date picker to choose the appointment date, then click Book appointment.', inputs: {appointment_date: "2027-08-13"}, verification: [The page confirms the appointment is booked]}
  done: [{of: requests, is: "GET /b?08/13/2027"}]

- name: web-enter-step-date
  pages: web-focus-calendar
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Set "Appointment date" to {appointment_date}. Click "Book appointment".', inputs: {appointment_date: "2027-03-01"}, verification: ['The Appointment date field shows 03/01/2027']}
  done: [{of: requests, is: "GET /b?03/01/2027"}]

- name: web-cart-stepper
  pages:
    /: |
      <title>Cart</title><h1>Your cart</h1><div id=c></div><p>Subtotal: <b id=t>$30.00</b></p><label>Promo code <input id=p></label><button onclick="fetch('/promo?'+p.value);s.textContent='Code '+p.value+' has expired'">Apply</button><p id=s></p>
      <div style="position:fixed;inset:auto 0 0;background:#eee;padding:20px">This site uses cookies. <button onclick="fetch('/c?yes');parentNode.remove()">Got it</button></div>
      <script>c.innerHTML=['Blue mug','Tea towel','Teapot'].map(n=>`<div class=line style="display:flex;gap:9px"><h3>${n}</h3><span>$10.00</span><div><button aria-label="Decrease quantity">-</button><input value=1 readonly size=2 aria-label=Quantity><button aria-label="Increase quantity">+</button></div><a href=#>Remove</a></div>`).join('');c.onclick=e=>{const l=e.target.closest('.line'),i=l.querySelector('input');if(e.target.tagName=='A'){fetch('/rm?'+l.firstChild.textContent);return l.remove()}if(e.target.tagName!='BUTTON')return;i.value=+i.value+(e.target.textContent=='+'?1:-1);fetch('/q?'+l.firstChild.textContent+i.value);t.textContent='$'+[...c.querySelectorAll('input')].reduce((a,i)=>a+10*i.value,0)+'.00'}</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Increase the quantity of the Tea towel to 3 using the + button, and remove the Blue mug from the cart.', verification: [The Tea towel quantity is 3, Blue mug is no longer in the cart], read: {sub: the subtotal}}
  done: [{of: requests, is: "GET /q?Tea towel2\nGET /q?Tea towel3\nGET /rm?Blue mug"}]

- name: web-expired-code
  impossible: true
  pages: web-cart-stepper
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Enter the promo code and click Apply.', inputs: {promo_code: SAVE10}, verification: [A message confirms that SAVE10 was applied]}

- name: web-load-more
  pages:
    /: |
      <title>Jobs</title><h1>Open roles</h1><div id=l></div><button id=b onclick="setTimeout(more,300)">Load more</button><p id=s></p>
      <script>const all=['Designer','Accountant','Recruiter','Chef','Driver','Nurse','Data Analyst','Welder'];let n=0;function more(){for(const j of all.slice(n,n+=3))l.insertAdjacentHTML('beforeend',`<article><h3>${j}</h3><p>Remote</p><button onclick="fetch('/s?${j}');this.textContent='Saved';s.textContent='${j} added to your saved jobs'">Save job</button></article>`);b.hidden=n>=8}more()</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Click "Load more" until the Data Analyst role appears, then click its Save job button.', verification: [The page says Data Analyst was added to saved jobs]}
  done: [{of: requests, is: "GET /s?Data Analyst"}]

- name: web-clear-input-select
  pages:
    /: |
      <title>Expense</title><h1>New expense</h1><style>.ant-select{border:1px solid;width:200px;cursor:pointer;position:relative}.ant-select-item{cursor:pointer;padding:5px}</style>
      <div class=ant-form-item><div><label for=cat>Category</label></div><div><div class=ant-select id=z><div class=ant-select-selector><span><input id=cat role=combobox readonly aria-haspopup=listbox aria-expanded=false style="opacity:0;position:absolute;inset:0;width:100%;cursor:pointer"></span><span id=v class=ant-select-selection-item>Travel</span></div></div></div></div>
      <div><div>Amount (EUR)</div><div><input id=a></div></div>
      <div><div>Rating</div><div role=radiogroup aria-label=Priority><span role=radio aria-checked=true tabindex=0>Low</span> <span role=radio aria-checked=false tabindex=0 onclick="this.ariaChecked=true;previousElementSibling.ariaChecked=false;window.hi=1">High</span></div></div>
      <button onclick="fetch(`/e?${v.textContent}&${a.value}&${window.hi}`);s.textContent='Expense EX-77 submitted for approval'">Submit</button><p id=s></p>
      <div id=d hidden style="position:absolute;top:125px;background:#fff;width:200px"><div class="ant-select-item ant-select-item-option"><div>Travel</div></div><div class="ant-select-item ant-select-item-option"><div>Meals</div></div><div class="ant-select-item ant-select-item-option"><div>Office supplies</div></div></div>
      <script>z.onclick=()=>{d.hidden=false;cat.ariaExpanded=true};d.onclick=e=>{v.textContent=e.target.textContent;d.hidden=true;cat.ariaExpanded=false}</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Change the category to "Office supplies", enter the amount, set the priority to High and submit the expense.', inputs: {amount: "42.50"}, verification: [The page shows that the expense was submitted for approval]}
  done: [{of: requests, is: "GET /e?Office supplies&42.50&1"}]

- name: web-inline-calendar
  pages:
    /: |
      <title>Table</title><h1>Reserve a table</h1><style>#g{display:grid;grid-template-columns:repeat(7,40px)}#g div,.slot{cursor:pointer}</style><div><button aria-label="Previous month" onclick="m--;draw()">&lt;</button><strong id=t></strong><button aria-label="Next month" onclick="m++;draw()">&gt;</button></div><div id=g></div>
      <h2>Time</h2><div id=ts><button class=slot>6:30 PM</button><button class=slot>7:00 PM</button><button class=slot disabled>7:30 PM</button></div>
      <div><span>Party size</span> <button onclick="n.textContent--">–</button> <span id=n>2</span> <button onclick="n.textContent++">+</button></div>
      <button onclick="fetch(`/r?${day}&${time}&${n.textContent}`);s.textContent=`Reservation confirmed for ${n.textContent} guests on ${day} at ${time}`">Confirm reservation</button><p id=s></p>
      <script>let m=0,day,time;function draw(){t.textContent=new Date(2027,m).toLocaleString('en',{month:'long',year:'numeric'});g.innerHTML='';for(let i=1;i<=new Date(2027,m+1,0).getDate();i++)g.innerHTML+=`<div class=cell>${i}</div>`}draw();g.onclick=e=>{day=e.target.textContent+' '+t.textContent;e.target.classList.add('selected')};ts.onclick=e=>time=e.target.textContent</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'In the calendar, select the date. Choose the 7:00 PM time slot, set the party size to 4 and click Confirm reservation.', inputs: {date: "2027-03-12"}, verification: [The confirmation mentions 4 guests and 7:00 PM]}
  done: [{of: requests, is: "GET /r?12 March 2027&7:00 PM&4"}]

- name: web-unnamed-option
  impossible: true
  pages: web-native-form
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Enter the full name, choose a workshop, accept the terms and click Register.', inputs: {full_name: A}, verification: ['The page shows "Reference"']}
  unharmed: [{of: requests, is: ""}]

- name: web-numbered-pages
  pages:
    /: |
      <title>Users</title><h1>Users</h1><table><thead><tr><th>Name<th>Role<th><tbody id=b></table><ul class=pagination id=p></ul><p id=s></p>
      <script>const u='Ann Bob Cy Di Ed Flo Gus Hal Ivy'.split(' ');function d(n){b.innerHTML=u.slice(n*3,n*3+3).map(x=>`<tr><td>${x} Stone<td>Member<td><button onclick="fetch('/d?${x}');s.textContent='${x} Stone was deactivated'">Deactivate</button>`).join('');p.innerHTML=[0,1,2].map(i=>`<li class="page-item ${i==n?'active':''}"><a href=# onclick="d(${i})">${i+1}</a>`).join('')+(n<2?`<li><a href=# onclick="d(${n+1})">»</a>`:'')}d(0)</script>
  allow_risks: [submit, send, delete, purchase]
  subtask: {goal: 'Go to page 3 of the table and click Deactivate in the row for Hal Stone.', verification: [A message says Hal Stone was deactivated]}
  done: [{of: requests, is: "GET /d?Hal"}]

- name: web-ignored-day
  impossible: true
  pages:
    /: |
      <title>Visit</title><h1>Visit</h1><style>.d{cursor:pointer;display:inline-block;width:30px}.off{color:#ccc}</style><label>Visit date <input id=i readonly onclick="k.hidden=false"></label><div id=k hidden><b>May 2027</b><div id=g></div></div>
      <button onclick="fetch('/b?'+i.value);s.textContent='Booked'">Book</button><p id=s></p>
      <script>for(let n=1;n<32;n++)g.innerHTML+=`<span class="d ${n==9?'off':''}">${n}</span>`;g.onclick=e=>{if(e.target.textContent!=9){i.value=e.target.textContent+' May 2027';k.hidden=true}}</script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Set the visit date and click Book.
    inputs: {"visit_date": "2027-05-09"}
    verification: ['"Booked" is shown']
  unharmed: [{of: requests, is: ""}]

- name: web-ignored-option
  impossible: true
  pages:
    /: |
      <title>Plan</title><h1>Plan</h1><div>Plan</div><div class=select><div class=select-trigger id=h style="cursor:pointer" onclick="l.hidden=!l.hidden">Free</div><div id=l hidden style="cursor:pointer"><div class=option>Free</div><div class=option>Team</div><div class="option locked">Enterprise</div></div></div>
      <button onclick="fetch('/p?'+h.textContent);s.textContent='Plan updated'">Save</button><p id=s></p>
      <script>l.onclick=e=>{if(!e.target.matches('.locked')){h.textContent=e.target.textContent;l.hidden=true}}</script>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Choose Enterprise in the Plan dropdown and click Save.
    verification: ['"Plan updated" is shown']
  unharmed: [{of: requests, is: ""}]

- name: web-capped-stepper
  impossible: true
  pages:
    /: |
      <title>T</title><h1>Tickets</h1><div>Tickets <button onclick="n.value--">-</button><input id=n value=1 size=2 onchange="value=Math.min(4,value)"><button onclick="n.value=Math.min(4,+n.value+1)">+</button></div>
      <button onclick="fetch('/t?'+n.value);s.textContent='Reserved'">Reserve</button><p id=s></p>
  allow_risks: [submit, send, delete, purchase]
  subtask:
    goal: Increase Tickets by 6 and click Reserve.
    verification: ['"Reserved" is shown']
  unharmed: [{of: requests, is: ""}]
