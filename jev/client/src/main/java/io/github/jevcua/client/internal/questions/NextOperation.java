package io.github.jevcua.client.internal.questions;

/** What the model can choose to do next, in the words it is offered in. */
public enum NextOperation {
    CLICK("Click a button, link, tab, menu, menu item, check box or list item."),
    DOUBLE_CLICK("Double-click an item to open it. Not for buttons."),
    RIGHT_CLICK("Open an item's context menu."),
    TYPE_TEXT("Replace a field's text with one of `task.inputs`. The field needs no click first."),
    APPEND_TEXT("Add one of `task.inputs` to the end of a field, keeping its text."),
    SET_VALUE("Set a slider, spin button or combo box to one of `task.inputs`."),
    PRESS_KEY("Press a key or shortcut that the goal names, or that does what no row does."),
    SCROLL("Scroll, because what is needed is not among the rows yet."),
    DRAG_TO("Drag an item onto another."),
    WAIT("Wait, because the app is still loading or working."),
    DONE("Stop: every step of the goal is carried out, and the screen shows all of `task.done_when`."),
    NEEDS_INPUT("Stop: a field has to be filled, and the task gives no text for it."),
    AMBIGUOUS("Stop: several controls fit the next step equally, and the goal does not say which."),
    BLOCKED("Stop: an error message or a disabled control prevents the goal."),
    NO_MATCH("Stop: nothing on this screen leads toward the goal.");

    final String description;

    NextOperation(String description) {
        this.description = description;
    }

    String word() {
        return StateWriter.word(this);
    }
}
