# shellcheck shell=bash
# What the scripts of apps and jobs may call.

state() { /usr/bin/python3 "$HOME/.trial/state.py" "$@"; }

# Makes a file in Documents from each file in .seed, such as budget.ods from budget.ods/Sheet, or a.odt from a.odt.txt.
documents() {
  mkdir -p Documents
  for seed in .seed/*; do
    local name=${seed#.seed/}
    case $name in
      *.ods | *.gnumeric) workbook "$name" ;;
      *.odt.txt) odt "${name%.txt}" ;;
    esac
  done
}

# The documents, and LibreOffice as after a first use: no tip of the day, and no welcome bars.
office() {
  documents
  mkdir -p .config/libreoffice/4/user
  echo '<oor:items xmlns:oor="http://openoffice.org/2001/registry">
    <item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
    <item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>99.9</value></prop></item>
    </oor:items>' >.config/libreoffice/4/user/registrymodifications.xcu
}

# Each file of the seed folder is a sheet, as CSV.
workbook() (
  cd ".seed/$1" || exit
  set -- "$HOME/Documents/$1" *
  if (($# > 2)); then
    ssconvert -I Gnumeric_stf:stf_csvtab --merge-to "$@"
  else
    ssconvert -I Gnumeric_stf:stf_csvtab "$2" "$1"
  fi
)

# style FILE Bold|Italic TOP LEFT BOTTOM RIGHT, from 0, in the first sheet.
style() {
  ssconvert -T Gnumeric_XmlIO:sax:0 "$1" .trial/book.xml
  sed -i "0,\\#</gnm:Styles>#s##<gnm:StyleRegion startRow='$3' startCol='$4' endRow='$5' endCol='$6'><gnm:Style><gnm:Font $2='1'>Sans</gnm:Font></gnm:Style></gnm:StyleRegion>&#" .trial/book.xml
  ssconvert .trial/book.xml "$1"
}

# Each line is a paragraph. It may start with "# ", "- " or "^ " for a heading, an item or centring, and hold <b>, <i> and <u>.
odt() (
  rm -rf .trial/odt "Documents/$1" && mkdir -p .trial/odt/META-INF && cd .trial/odt || exit
  local type=application/vnd.oasis.opendocument.text ns=urn:oasis:names:tc:opendocument:xmlns
  printf %s $type >mimetype
  echo "<m:manifest xmlns:m='$ns:manifest:1.0' m:version='1.2'><m:file-entry m:full-path='/' m:version='1.2' m:media-type='$type'/>
    <m:file-entry m:full-path='content.xml' m:media-type='text/xml'/></m:manifest>" | sed 's/\bm\([:=]\)/manifest\1/g' >META-INF/manifest.xml
  {
    echo "<office:document-content xmlns:office='$ns:office:1.0' xmlns:text='$ns:text:1.0' xmlns:style='$ns:style:1.0'
      xmlns:fo='$ns:xsl-fo-compatible:1.0' office:version='1.2'><office:automatic-styles>
      <style:style style:name='b' style:family='text'><style:text-properties fo:font-weight='bold'/></style:style>
      <style:style style:name='i' style:family='text'><style:text-properties fo:font-style='italic'/></style:style>
      <style:style style:name='u' style:family='text'><style:text-properties style:text-underline-style='solid'/></style:style>
      <style:style style:name='c' style:family='paragraph'><style:paragraph-properties fo:text-align='center'/></style:style>
      </office:automatic-styles><office:body><office:text>"
    sed -E "s#<([biu])>#<text:span text:style-name='\1'>#g; s#</[biu]>#</text:span>#g; ta; :a
      s|^# (.*)|<text:h text:outline-level='1'>\1</text:h>|; t
      s|^- (.*)|<text:list><text:list-item><text:p>\1</text:p></text:list-item></text:list>|; t
      s|^\^ (.*)|<text:p text:style-name='c'>\1</text:p>|; t
      s|.*|<text:p>&</text:p>|" "$HOME/.seed/$1.txt"
    echo "</office:text></office:body></office:document-content>"
  } >content.xml
  /usr/bin/python3 -m zipfile -c "$HOME/Documents/$1" mimetype content.xml META-INF
)

# ticket ID TITLE TYPE STATUS PRIORITY SEVERITY TEXT. Fossil's own command would pick a random id, which could not replay.
ticket() {
  printf '%s\n' "D 2024-03-0${1:0:1}T10:00:00" "J icomment ${7// /\\s}" "J login ann" "J mimetype text/plain" "J priority $5" \
    "J resolution Open" "J severity $6" "J status $4" "J title ${2// /\\s}" "J type $3" "K $1$1$1$1$1" "U ann" >.trial/card
  echo "Z $(md5sum <.trial/card | cut -c1-32)" >>.trial/card
  fossil test-content-put "$HOME/.trial/card"
}

# Runs one of MediaWiki's maintenance scripts.
wiki() { MW_CONFIG_FILE=$HOME/LocalSettings.php php "/usr/share/mediawiki/maintenance/$1.php" "${@:2}"; }
