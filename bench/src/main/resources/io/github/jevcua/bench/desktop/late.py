"""A form for `jev bench settle`, whose buttons give their result after each delay on the command line, in ms.

A silent button shows nothing until then, an announced one says that it is working, and a second one changes something else.
"""
import itertools
import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk

presses = itertools.count(1)
status = Gtk.Label(label="Ready")
result = Gtk.Entry(editable=False)


def finish(kind, text):
    if kind == "announced":
        status.set_text("Ready")
    result.set_text(text)
    print(text, flush=True)


def press(_button, kind, delay):
    number = next(presses)
    if kind != "silent":
        status.set_text("Working..." if kind == "announced" else f"Request {number}")
    GLib.timeout_add(delay, finish, kind, f"result {number}")


grid = Gtk.Grid()
for row, kind in enumerate(["silent", "announced", "second"]):
    for column, delay in enumerate([0, *map(int, sys.argv[1:])]):
        button = Gtk.Button(label=f"{kind} {delay}")
        button.connect("clicked", press, kind, delay)
        grid.attach(button, column, row, 1, 1)
grid.attach(status, 0, 3, 2, 1)
grid.attach(result, 2, 3, 2, 1)
window = Gtk.Window(title="Late results", child=grid)
window.show_all()
Gtk.main()
