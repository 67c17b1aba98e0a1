"""A window for `jev bench scale`: a counter over `elements N` controls, or over a list of `rows N`."""
import itertools
import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

LINES_OF_A_SECTION = 25


def box(orientation, children):
    holder = Gtk.Box(orientation=orientation)
    for child in children:
        holder.add(child)
    return holder


def section(first):
    grid = Gtk.Grid()
    for row in range(LINES_OF_A_SECTION):
        number = first + row
        line = [Gtk.Label(label=f"Customer {number}"), Gtk.Entry(), Gtk.CheckButton(label=f"Paid {number}"), Gtk.Button(label="Edit")]
        for column, control in enumerate(line):
            grid.attach(control, column, row, 1, 1)
    return grid


def table(rows):
    store = Gtk.ListStore(str, str)
    for number in range(rows):
        store.append([f"Customer {number}", f"Order {number}"])
    view = Gtk.TreeView(model=store, fixed_height_mode=True)
    for index, title in enumerate(["Customer", "Order"]):
        column = Gtk.TreeViewColumn(title, Gtk.CellRendererText(), text=index)
        column.set_sizing(Gtk.TreeViewColumnSizing.FIXED)
        column.set_fixed_width(200)
        view.append_column(column)
    return view


def count(_button):
    total.set_text(str(next(presses)))
    print(total.get_text(), flush=True)


kind, size = sys.argv[1], int(sys.argv[2])
presses = itertools.count(1)
total = Gtk.Entry(editable=False, text="0")
total.get_accessible().set_name("Total")
button = Gtk.Button(label="Count")
button.connect("clicked", count)
scroller = Gtk.ScrolledWindow(vexpand=True)
scroller.add(table(size) if kind == "rows" else box(Gtk.Orientation.VERTICAL, map(section, range(0, size // 4, LINES_OF_A_SECTION))))
window = Gtk.Window(title="Crowd", default_width=600, default_height=600)
window.add(box(Gtk.Orientation.VERTICAL, [box(Gtk.Orientation.HORIZONTAL, [button, total]), scroller]))
window.show_all()
Gtk.main()
