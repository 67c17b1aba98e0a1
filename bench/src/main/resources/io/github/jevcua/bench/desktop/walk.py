"""The peer of `jev bench observe`: for each process id on standard input, one pyatspi walk and its time.

It reads the fields that the runtime reads, and goes where the runtime goes: into what is showing, and into closed menus.
"""
import json
import sys
import time

import pyatspi
from gi.repository import GLib

MENUS = {pyatspi.ROLE_MENU, pyatspi.ROLE_MENU_ITEM, pyatspi.ROLE_POPUP_MENU, pyatspi.ROLE_COMBO_BOX}
TEXTS = {pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY, pyatspi.ROLE_SPIN_BUTTON, pyatspi.ROLE_LABEL, pyatspi.ROLE_TABLE_CELL}
NUMBERS = {pyatspi.ROLE_SLIDER, pyatspi.ROLE_SPIN_BUTTON, pyatspi.ROLE_PROGRESS_BAR, pyatspi.ROLE_SCROLL_BAR}


def walk(node, in_menu, qt, found):
    states = node.getState()
    showing = states.contains(pyatspi.STATE_SHOWING)
    # Qt calls nothing in a closed menu visible.
    if not showing and not (in_menu and (qt or states.contains(pyatspi.STATE_VISIBLE))):
        return
    role = node.getRole()
    fields = [node.name, node.description]
    try:
        if showing:
            node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        if role in NUMBERS:
            fields.append(str(node.queryValue().currentValue))
        if role in TEXTS:
            fields.append(node.queryText().getText(0, -1))
    except NotImplementedError:
        pass
    found.append(fields)
    for child in node:
        if child is not None:
            try:
                walk(child, in_menu or role in MENUS, qt, found)
            except GLib.Error:
                pass  # It went away during the walk.


for line in sys.stdin:
    apps = [app for app in pyatspi.Registry.getDesktop(0) if app is not None and app.get_process_id() == int(line)]
    found = []
    start = time.perf_counter_ns()
    for app in apps:
        qt = app.toolkitName == "Qt"
        for window in app:
            walk(window, False, qt, found)
    nanos = time.perf_counter_ns() - start
    print(json.dumps({"nanos": nanos, "nodes": len(found), "texts": [text for fields in found for text in fields if text]}), flush=True)
