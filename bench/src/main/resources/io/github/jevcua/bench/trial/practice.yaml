# For trying the harness. These jobs count towards no figure.
- name: practice-web
  app: dokuwiki
  text: Log in as bob, with the secret wiki_password, and create a page called sandbox that says "Hello there".
  secrets: {wiki_password: tide-pool-41}
  has: ['^sandbox.txt: Hello there']
  changes: '^(summary )?sandbox'
  by_hand: echo Hello there >data/pages/sandbox.txt

- name: practice-desktop
  app: mousepad
  text: Add a last line that says "three" to count.txt, and save it.
  files: {Documents/count.txt: "one\ntwo\n"}
  open: count.txt
  has: ['two\n.*: three$']
  changes: ': three$'
  by_hand: echo three >>Documents/count.txt
