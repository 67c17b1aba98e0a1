package io.github.jevcua.atspi;

/** The AT-SPI calls that this back end makes. */
final class Atspi {
    static final String ACCESSIBLE = "org.a11y.atspi.Accessible";
    static final String ACTION = "org.a11y.atspi.Action";
    static final String APPLICATION = "org.a11y.atspi.Application";
    static final String COMPONENT = "org.a11y.atspi.Component";
    static final String EDITABLE_TEXT = "org.a11y.atspi.EditableText";
    static final String SELECTION = "org.a11y.atspi.Selection";
    static final String TABLE = "org.a11y.atspi.Table";
    static final String TEXT = "org.a11y.atspi.Text";
    static final String VALUE = "org.a11y.atspi.Value";

    static final Ref DESKTOP = new Ref("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
    static final int LABELLED_BY = 2;

    static final Call STATES = Call.method(ACCESSIBLE, "GetState");
    static final Call ROLE = Call.method(ACCESSIBLE, "GetRole");
    static final Call CHILDREN = Call.method(ACCESSIBLE, "GetChildren");
    static final Call INTERFACES = Call.method(ACCESSIBLE, "GetInterfaces");
    static final Call RELATIONS = Call.method(ACCESSIBLE, "GetRelationSet");
    static final Call ATTRIBUTES = Call.method(ACCESSIBLE, "GetAttributes");
    static final Call INDEX = Call.method(ACCESSIBLE, "GetIndexInParent");
    static final Call PROPERTIES = Call.getAll(ACCESSIBLE);
    static final Call NAME = Call.get(ACCESSIBLE, "Name");
    static final Call PARENT = Call.get(ACCESSIBLE, "Parent");
    static final Call DESCRIPTION = Call.get(ACCESSIBLE, "Description");
    static final Call CHILD_COUNT = Call.get(ACCESSIBLE, "ChildCount");
    static final Call ACTION_COUNT = Call.get(ACTION, "NActions");
    static final Call KEY_BINDING = Call.method(ACTION, "GetKeyBinding", 0);
    static final Call GRAB_FOCUS = Call.method(COMPONENT, "GrabFocus");
    static final Call SCROLL_INTO_VIEW = Call.method(COMPONENT, "ScrollTo", new Call.Unsigned(6));
    static final Call TEXT_LENGTH = Call.get(TEXT, "CharacterCount");
    static final Call FIRST_CHARACTER_DRAWN = Call.method(TEXT, "GetStringAtOffset", 0, new Call.Unsigned(0));
    static final Call NUMBER = Call.get(VALUE, "CurrentValue");
    static final Call MINIMUM = Call.get(VALUE, "MinimumValue");
    static final Call MAXIMUM = Call.get(VALUE, "MaximumValue");
    static final Call SELECTED_CHILD = Call.method(SELECTION, "GetSelectedChild", 0);

    private Atspi() {}

    static Call extents(Toolkit toolkit) {
        return Call.method(COMPONENT, "GetExtents", toolkit.coordinates());
    }

    static Call at(int x, int y, Toolkit toolkit) {
        return Call.method(COMPONENT, "GetAccessibleAtPoint", x, y, toolkit.coordinates());
    }

    static Call cell(int row, int column) {
        return Call.method(TABLE, "GetAccessibleAt", row, column);
    }

    static Call text(int from, int to) {
        return Call.method(TEXT, "GetText", from, to);
    }

    static Call caret(int offset) {
        return Call.method(TEXT, "SetCaretOffset", offset);
    }

    static Call actionName(int index) {
        return Call.method(ACTION, "GetName", index);
    }

    static Call selectChild(int index) {
        return Call.method(SELECTION, "SelectChild", index);
    }

    static Call setNumber(double number) {
        return Call.set(VALUE, "CurrentValue", number);
    }
}
