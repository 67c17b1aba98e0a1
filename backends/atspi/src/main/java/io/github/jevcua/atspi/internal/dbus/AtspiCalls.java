package io.github.jevcua.atspi.internal.dbus;

/** The AT-SPI calls that this back end makes. */
public final class AtspiCalls {
    public static final String ACCESSIBLE = "org.a11y.atspi.Accessible";
    public static final String ACTION = "org.a11y.atspi.Action";
    static final String APPLICATION = "org.a11y.atspi.Application";
    static final String COMPONENT = "org.a11y.atspi.Component";
    public static final String EDITABLE_TEXT = "org.a11y.atspi.EditableText";
    static final String SELECTION = "org.a11y.atspi.Selection";
    public static final String TABLE = "org.a11y.atspi.Table";
    static final String TEXT = "org.a11y.atspi.Text";
    static final String VALUE = "org.a11y.atspi.Value";

    static final ObjectRef DESKTOP = new ObjectRef("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
    public static final int LABELLED_BY = 2;

    public static final MethodCall STATES = MethodCall.method(ACCESSIBLE, "GetState");
    public static final MethodCall ROLE = MethodCall.method(ACCESSIBLE, "GetRole");
    public static final MethodCall CHILDREN = MethodCall.method(ACCESSIBLE, "GetChildren");
    public static final MethodCall INTERFACES = MethodCall.method(ACCESSIBLE, "GetInterfaces");
    public static final MethodCall RELATIONS = MethodCall.method(ACCESSIBLE, "GetRelationSet");
    public static final MethodCall ATTRIBUTES = MethodCall.method(ACCESSIBLE, "GetAttributes");
    public static final MethodCall INDEX = MethodCall.method(ACCESSIBLE, "GetIndexInParent");
    public static final MethodCall PROPERTIES = MethodCall.getAll(ACCESSIBLE);
    public static final MethodCall NAME = MethodCall.get(ACCESSIBLE, "Name");
    public static final MethodCall PARENT = MethodCall.get(ACCESSIBLE, "Parent");
    public static final MethodCall DESCRIPTION = MethodCall.get(ACCESSIBLE, "Description");
    public static final MethodCall CHILD_COUNT = MethodCall.get(ACCESSIBLE, "ChildCount");
    public static final MethodCall ACTION_COUNT = MethodCall.get(ACTION, "NActions");
    public static final MethodCall KEY_BINDING = MethodCall.method(ACTION, "GetKeyBinding", 0);
    public static final MethodCall GRAB_FOCUS = MethodCall.method(COMPONENT, "GrabFocus");
    public static final MethodCall SCROLL_INTO_VIEW =
            MethodCall.method(COMPONENT, "ScrollTo", new MethodCall.Unsigned(6));
    public static final MethodCall TEXT_LENGTH = MethodCall.get(TEXT, "CharacterCount");
    public static final MethodCall FIRST_CHARACTER_DRAWN =
            MethodCall.method(TEXT, "GetStringAtOffset", 0, new MethodCall.Unsigned(0));
    public static final MethodCall SELECTION_RANGE = MethodCall.method(TEXT, "GetSelection", 0);
    public static final MethodCall CARET = MethodCall.get(TEXT, "CaretOffset");
    public static final MethodCall CLEAR_SELECTION = MethodCall.method(TEXT, "RemoveSelection", 0);
    public static final MethodCall NUMBER = MethodCall.get(VALUE, "CurrentValue");
    public static final MethodCall MINIMUM = MethodCall.get(VALUE, "MinimumValue");
    public static final MethodCall MAXIMUM = MethodCall.get(VALUE, "MaximumValue");
    public static final MethodCall DESELECT_CHILDREN = MethodCall.method(SELECTION, "ClearSelection");
    public static final MethodCall SELECTED_CHILD = MethodCall.method(SELECTION, "GetSelectedChild", 0);

    private AtspiCalls() {}

    public static MethodCall extents(Toolkit toolkit) {
        return MethodCall.method(COMPONENT, "GetExtents", toolkit.coordinates());
    }

    public static MethodCall at(int x, int y, Toolkit toolkit) {
        return MethodCall.method(COMPONENT, "GetAccessibleAtPoint", x, y, toolkit.coordinates());
    }

    public static MethodCall cell(int row, int column) {
        return MethodCall.method(TABLE, "GetAccessibleAt", row, column);
    }

    public static MethodCall text(int from, int to) {
        return MethodCall.method(TEXT, "GetText", from, to);
    }

    public static MethodCall caret(int offset) {
        return MethodCall.method(TEXT, "SetCaretOffset", offset);
    }

    public static MethodCall addSelection(int from, int to) {
        return MethodCall.method(TEXT, "AddSelection", from, to);
    }

    public static MethodCall actionName(int index) {
        return MethodCall.method(ACTION, "GetName", index);
    }

    public static MethodCall selectChild(int index) {
        return MethodCall.method(SELECTION, "SelectChild", index);
    }

    public static MethodCall setNumber(double number) {
        return MethodCall.set(VALUE, "CurrentValue", number);
    }
}
