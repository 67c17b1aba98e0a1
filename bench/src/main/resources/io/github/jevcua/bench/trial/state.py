"""Prints what the files under the given paths hold, one thing a line, whatever program last saved them."""
import csv
import datetime
import json
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from xml.etree import ElementTree


def parse(xml):
    root = ElementTree.fromstring(xml)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
        node.attrib = {name.rpartition("}")[2]: value for name, value in node.attrib.items()}
    return root


def text(path):
    lines = [line.rstrip() for line in path.read_text(errors="replace").splitlines() if line.strip()]
    return [f"{path}: {line}" for line in lines] or [f"{path}:"]


def database(path):
    db = sqlite3.connect(f"file:{path}?mode=ro", uri=True, timeout=10)
    for kind, name, table in db.execute("select type, name, tbl_name from sqlite_master where name not like 'sqlite%'"):
        if kind == "index":
            yield f"index on {table}: " + ",".join(row[2] for row in db.execute(f'pragma index_info("{name}")'))
            continue
        columns = db.execute(f'pragma table_info("{name}")').fetchall()
        yield from (f"{kind} {name}: {column[1]} {column[2].lower()}" for column in columns)
        for row in db.execute(f'select * from "{name}"'):
            yield f"{name}: " + "|".join(str(value) for value in row if value is not None)


def tiddlers(path):
    if path.suffix == ".json":
        found = json.loads(path.read_text())
    else:
        head, _, body = path.read_text().partition("\n\n")
        found = [{**dict(line.partition(": ")[::2] for line in head.splitlines()), "text": body}]
    for fields in found:
        title = fields["title"]
        if "draft.of" in fields or title.startswith("$:/") and not title.startswith(("$:/Site", "$:/Default")):
            continue
        for name in sorted(fields.keys() - {"created", "creator", "modified", "modifier", "type", "revision", "bag"}):
            yield from (f"{title} | {name}: {line.rstrip()}" for line in fields[name].splitlines() if line.strip())


def document(path):
    root = parse(zipfile.ZipFile(path).read("content.xml"))
    styles = {s.get("name"): {k: v for part in s for k, v in part.items()} for s in root.iter("style")}
    marks = {"b": ("font-weight", "bold"), "i": ("font-style", "italic"), "u": ("text-underline-style", "solid")}

    def runs(node, inherited):
        style = {**inherited, **styles.get(node.get("style-name"), {})}
        mark = "".join(name for name, (key, value) in marks.items() if style.get(key) == value)
        yield mark, " " if node.tag in ("s", "tab", "line-break") else node.text
        for child in node:
            yield from runs(child, style)
            yield mark, child.tail

    def paragraphs(node, kinds):
        if node.tag not in ("p", "h"):
            for child in node:
                yield from paragraphs(child, kinds + [node.tag] * (node.tag in ("list", "table")))
            return
        line, last = "", ""
        for mark, words in [run for run in runs(node, {}) if run[1]] + [("", "")]:
            if mark != last:
                line += (f"</{last}>" if last else "") + (f"<{mark}>" if mark else "")
            line, last = line + words, mark
        centred = styles.get(node.get("style-name"), {}).get("text-align") == "center"
        kinds = kinds + ["heading"] * (node.tag == "h") + ["centred"] * centred
        if line.strip():
            yield f"{path}: " + "".join(f"[{kind}] " for kind in kinds) + line.strip().replace("\u2019", "'")

    return paragraphs(root.find("body"), [])


def workbook(path):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["ssconvert", "-T", "Gnumeric_XmlIO:sax:0", path, f"{folder}/all.xml"], check=True)
        subprocess.run(
            ["ssconvert", "--recalc", "-S", "-O", "format=raw", f"{folder}/all.xml", f"{folder}/%n.txt"], check=True)
        for number, sheet in enumerate(parse(Path(folder, "all.xml").read_bytes()).iter("Sheet")):
            name = f"{path.name} {sheet.findtext('Name')}"
            rows = list(csv.reader(Path(folder, f"{number}.txt").open()))
            yield f"{name} is a sheet"
            yield from (f"{name}: " + ",".join(row).rstrip(",") for row in rows if any(row))
            for cell in sheet.iter("Cell"):
                row, column = int(cell.get("Row")), int(cell.get("Col"))
                place = f"{chr(65 + column)}{row + 1}"
                if cell.get("ValueType") is None or cell.get("ExprID") or (cell.text or "").startswith("="):
                    yield f"{name} formula {place}"
                for region in sheet.iter("StyleRegion"):
                    top, bottom, left, right = (int(region.get(k)) for k in ("startRow", "endRow", "startCol", "endCol"))
                    if top <= row <= bottom and left <= column <= right:
                        font = region.find("Style/Font")
                        yield from (f"{name} {look} {place}" for look in ("Bold", "Italic") if font.get(look) == "1")


def ledger(path):
    root = parse(path.read_bytes())
    names = {(node.tag, node.get("key")): node.get("name") for node in root}
    yield from (f"{tag}: {name}" for (tag, _), name in names.items() if tag in ("account", "pay", "cat"))
    for entry in root.iter("ope"):
        parts = [names.get((tag, entry.get(key)), "") for tag, key in
                 (("account", "account"), ("pay", "payee"), ("cat", "category"))]
        day = datetime.date.fromordinal(int(entry.get("date")))
        yield f"entry: {day}|{float(entry.get('amount')):.2f}|{'|'.join(parts)}|{entry.get('wording', '')}"


READERS = {".sqlite": database, ".tid": tiddlers, ".json": tiddlers, ".odt": document,
           ".ods": workbook, ".gnumeric": workbook, ".xhb": ledger}

for top in map(Path, sys.argv[1:]):
    for file in sorted(top.rglob("*")) if top.is_dir() else [top]:
        if any(part.startswith(".") for part in file.parts):
            continue
        if file.is_dir():
            print(f"{file}/")
        elif not file.name.endswith(("~", ".bak", "-journal")):
            for found_line in READERS.get(file.suffix, text)(file):
                print(found_line)
