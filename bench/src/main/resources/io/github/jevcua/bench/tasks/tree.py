"""Prints each accessible of each app as role|name|content|states, through pyatspi and none of our code."""
import pyatspi

STATES = {"checked": pyatspi.STATE_CHECKED, "pressed": pyatspi.STATE_PRESSED, "selected": pyatspi.STATE_SELECTED}
MAX_CHILDREN = 500


def show(node):
    interfaces = node.get_interfaces()
    content = ""
    if "Value" in interfaces:
        content = "%g" % node.queryValue().currentValue
    elif node.getRole() == pyatspi.ROLE_COMBO_BOX and "Selection" in interfaces:
        chosen = node.querySelection().getSelectedChild(0)
        content = "" if chosen is None else chosen.name
    elif "Text" in interfaces:
        text = node.queryText()
        content = text.getText(0, text.characterCount)
    states = " ".join(name for name, state in STATES.items() if node.getState().contains(state))
    print("|".join([node.getRoleName(), node.name or "", content, states]).replace("\n", "\\n"))
    if node.childCount <= MAX_CHILDREN:
        for child in filter(lambda child: child is not None, node):
            show(child)


show(pyatspi.Registry.getDesktop(0))
