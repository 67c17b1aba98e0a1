"""A form for `jev bench exact`. Save prints its fields, and clears it for the next round."""
import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

fields = {name: Gtk.Entry() for name in ["First name", "Last name", "Street", "City", "Phone"]}
country = Gtk.ComboBoxText()
for name in ["France", "Germany", "Ireland", "Portugal", "Spain"]:
    country.append_text(name)
country.set_active(0)
status = Gtk.Label(label="Ready")


def save(_button):
    print(*(field.get_text() for field in fields.values()), flush=True)
    for field in fields.values():
        field.set_text("")
    country.set_active(0)
    status.set_text("Details saved")


grid = Gtk.Grid()
for row, (name, control) in enumerate([*fields.items(), ("Country", country)]):
    grid.attach(Gtk.Label(label=name, mnemonic_widget=control), 0, row, 1, 1)
    grid.attach(control, 1, row, 1, 1)
check, keep = Gtk.Button(label="Check address"), Gtk.Button(label="Save")
check.connect("clicked", lambda _button: status.set_text("Address checked"))
keep.connect("clicked", save)
for row, control in enumerate([Gtk.CheckButton(label="Newsletter"), check, keep, status], 6):
    grid.attach(control, 1, row, 1, 1)
Gtk.Window(title="Your details", child=grid).show_all()
Gtk.main()
