# What a program needs in every task. One that is not listed is started as the task says.
chromium:
  arguments:
    - --force-renderer-accessibility
    - --disable-gpu
    - --disable-quic
    - --no-first-run
    - --no-default-browser-check
    - --disable-background-networking
    - --disable-component-update
    - --disable-sync
    - --password-store=basic
    - --host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1
    - --user-data-dir=$HOME/.chromium
  root_arguments: [--no-sandbox]

soffice:
  process: soffice.bin
  arguments: [--norestore, --nologo, "--infilter=CSV:44,34,76"]
  files:
    # As after a first use: no tip of the day, no welcome bars, and no question about keeping a file's format.
    .config/libreoffice/4/user/registrymodifications.xcu: |
      <?xml version="1.0" encoding="UTF-8"?>
      <oor:items xmlns:oor="http://openoffice.org/2001/registry">
      <item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
      <item oor:path="/org.openoffice.Office.Common/Save/Document"><prop oor:name="WarnAlienFormat"><value>false</value></prop></item>
      <item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>99.9</value></prop></item>
      </oor:items>
