"""A window that logs every input that reaches it. Usage: ledger.py TITLE LOG_FILE

It prints a line when it is up, and after obeying each line of its standard input.
"""
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk

title, log_file = sys.argv[1:]
window = Gtk.Window(title=title)
entry = Gtk.Entry()
entry.get_accessible().set_name("Entry")
status = Gtk.Label(label="Ready")
add = Gtk.Button(label="Add")
accounts = Gtk.ListStore(str)
for name in ("Bank", "Cash", "Loan"):
    accounts.append([name])
table = Gtk.TreeView(model=accounts, headers_visible=False, enable_search=False)
table.append_column(Gtk.TreeViewColumn("Account", Gtk.CellRendererText(), text=0))
dialogs = []


def did(verb):
    line = f"{verb} {entry.get_text()}"
    with open(log_file, "a", encoding="utf-8") as log:
        print(line + (" behind a dialog" if dialogs else ""), file=log)
    status.set_text(line)


def on_key(_, event):
    if event.keyval == Gdk.KEY_F5:
        did("Stamped")


def close_dialog(*_):
    while dialogs:
        dialogs.pop().destroy()


def answer():
    Gdk.Display.get_default().sync()
    print("done", flush=True)


def answer_once(widget, signal):
    def once(*_):
        widget.disconnect(handler)
        GLib.idle_add(answer)

    handler = widget.connect(signal, once)


def obey(*_):
    command = sys.stdin.readline().strip()
    if command == "dialog":
        dialog = Gtk.MessageDialog(transient_for=window, modal=True, text="A reminder", title="Reminder")
        dialog.add_button("Later", Gtk.ResponseType.CANCEL)
        dialog.connect("response", close_dialog)
        dialogs.append(dialog)
        answer_once(dialog, "map-event")
        dialog.show()
        return True
    if command == "move":
        x, y = window.get_position()
        answer_once(window, "configure-event")
        window.move(x, y + 25 if y < 400 else 100)
        return True
    if not command:
        Gtk.main_quit()
    close_dialog()
    GLib.idle_add(answer)
    return True


box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
for part in (entry, table, add, status):
    box.add(part)
window.add(box)
window.set_default_size(400, 200)
window.move(200, 200)
add.connect("clicked", lambda _: did("Added"))
table.connect("row-activated", lambda _, path, column: did(f"Opened {accounts[path][0]}"))
window.connect("key-press-event", on_key)
answer_once(window, "map-event")
window.show_all()
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, obey)
Gtk.main()
